/* Where the stand-in for the mask ROM's libraries lies: see chip.h. */
callbacks = 0x4005ff00;
SECTIONS {
  .text 0x40020000 : { *(.text .text.*) }
  ASSERT(. < callbacks, "The ROM's stand-in is too big.")
  .data 0x3ff00000 : { *(.rodata* .srodata* .data* .sdata* .sbss* .bss* COMMON) }
  /DISCARD/ : { *(.eh_frame) }
}

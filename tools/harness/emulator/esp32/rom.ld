/* Where the stand-in for the mask ROM's libraries lies: see chip.h. */
callbacks = 0x4006ff00;
SECTIONS {
  .data 0x3ff98000 : { *(.rodata* .data* .bss* COMMON) }
  .text 0x40066000 : { *(.literal .text .literal.* .text.*) }
  ASSERT(. < callbacks, "The ROM's stand-in is too big.")
  /DISCARD/ : { *(.eh_frame) }
}

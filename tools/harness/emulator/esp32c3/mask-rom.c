// What the mask ROM and the bootloader leave behind, and the ROM's calls that touch the hardware.

#include "bus.h"
#include "core.h"
#include "gpio.h"
#include "interrupts.h"
#include "memory.h"
#include "rom.h"

// ---- Starting

static void put_word(u32 address, u32 value) { memcpy(locate(address), &value, 4); }

void reset_chip(void) {
  enum { CRYSTAL_MHZ = RTC + 0xb8, CPU_CLOCK = SYSTEM + 8, SYSTEM_CLOCK = SYSTEM + 0x58 };
  REG(CRYSTAL_MHZ) = 40 << 16 | 40, REG(SYSTEM_CLOCK) = 1 << 10 | 40 << 12, REG(CPU_CLOCK) = 4;
  REG(EXTMEM) = 1, REG(SYSTIMER) = 0x46000000;
  for (int page = 0; page < PAGES; page++) REG(MMU + 4 * page) = PAGE_INVALID;
  for (int pin = 0; pin < PINS; pin++) REG(GPIO_OUT_SELECT + 4 * pin) = SIGNAL_GPIO;
  switch_cache(true);
}

void start_app(u32 entry) {
  // The ROM's layout starts with the bounds of the RAM that it shares, and says what it keeps for itself.
  enum { LAYOUT_POINTER = 0x3ff1fffc, LAYOUT = 0x3ff1f000, SHARED_RAM = 0x3fccae00, RESERVED_RAM = 0x3fcdf060 };
  enum { FLASH_POINTER = 0x3fcdfff0, FLASH_DESCRIPTION = 0x3fcdf800, STACK_TOP = 0x3fcde700 };
  put_word(LAYOUT_POINTER, LAYOUT), put_word(LAYOUT, SHARED_RAM), put_word(LAYOUT + 4, RESERVED_RAM);
  put_word(FLASH_POINTER, FLASH_DESCRIPTION);
  describe_flash(locate(FLASH_DESCRIPTION));
  pc = entry, x[SP] = STACK_TOP;
}

// ---- Calls

static u32 ticks_per_us = 80;

static void write_and_return(u32 address, u32 value) {
  write_io(address, value);
  return_to_caller(0);
}

// In steps, so that interrupts still come.
static void delay(void) {
  enum { STEP_US = 10 };
  u32 step = sooner(x[A0], STEP_US);
  if (step) now += step * MHZ - ROM_CALL_CYCLES;
  if (!(x[A0] -= step)) return_to_caller(0);
}

static void get_ticks_per_us(void) { return_to_caller(ticks_per_us); }
static void set_ticks_per_us(void) { ticks_per_us = argument(0), return_to_caller(0); }
static void route_interrupt(void) { write_and_return(MATRIX + 4 * (argument(1) % 64), argument(2)); }
static void enable_lines(void) { write_and_return(INT_ENABLE, REG(INT_ENABLE) | argument(0)); }
static void disable_lines(void) { write_and_return(INT_ENABLE, REG(INT_ENABLE) & ~argument(0)); }
static void set_priority(void) { write_and_return(INT_PRIORITY + 4 * (argument(0) % 32), argument(1)); }
static void set_threshold(void) { write_and_return(INT_THRESHOLD, argument(0)); }
static void get_line_size(void) { return_to_caller(LINE_SIZE); }
static void suspend_cache(void) { switch_cache(false), return_to_caller(0); }
static void resume_cache(void) { switch_cache(true), return_to_caller(0); }
static void connect_input(void) {
  write_and_return(GPIO_IN_SELECT + 4 * (argument(1) % 128), THROUGH_MATRIX | argument(0));
}

static void connect_output(void) {
  u32 pin = argument(0) % PINS;
  write_io(GPIO_OUT_SELECT + 4 * pin, argument(1));
  write_and_return(GPIO_ENABLE_SET, 1 << pin);
}

const RomCall ROM_CALLS[] = {
    {"esp_rom_delay_us", delay},
    {"esp_rom_get_cpu_ticks_per_us", get_ticks_per_us},
    {"esp_rom_set_cpu_ticks_per_us", set_ticks_per_us},
    {"esp_rom_get_reset_reason", rom_reset_reason},
    {"esp_rom_printf", rom_printf},
    {"esp_rom_route_intr_matrix", route_interrupt},
    {"esprv_int_enable", enable_lines},
    {"esprv_int_disable", disable_lines},
    {"esprv_int_set_priority", set_priority},
    {"esprv_int_set_threshold", set_threshold},
    {"Cache_Get_ICache_Line_Size", get_line_size},
    {"Cache_Suspend_ICache", suspend_cache},
    {"Cache_Resume_ICache", resume_cache},
    {"esp_rom_gpio_connect_in_signal", connect_input},
    {"rom_gpio_matrix_in", connect_input},
    {"esp_rom_gpio_connect_out_signal", connect_output},
    {"gpio_matrix_out", connect_output},
    {"rom_gpio_matrix_out", connect_output},
    {"crc32_le", rom_crc32},
    {"MD5Final", rom_md5_final},
    {"esp_rom_software_reset_cpu", rom_reset},
    {"esp_rom_software_reset_system", rom_reset},
    {NULL, NULL},
};

void call_rom(void) {
  RomTarget target = rom_target(pc);
  // The ROM's table has a jump for each routine.
  if (target.address) pc = target.address, now++;
  else now += ROM_CALL_CYCLES, target.run();
}

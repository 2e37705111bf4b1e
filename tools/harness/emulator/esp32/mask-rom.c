// What the mask ROM and the bootloader leave behind, and the ROM's calls that touch the hardware.

#include "bus.h"
#include "gpio.h"
#include "interrupts.h"
#include "memory.h"
#include "rom.h"
#include "settings.h"

// In the ROM's part of DRAM.
enum { TICKS_PER_US = 0x3ffe01e0, FLASH_DESCRIPTION = 0x3ffae270, ROM_VARIABLES_SIZE = 0x700 };

// ---- Starting

// A chip's RAM does not start as zeros.
static void scramble_memory(void) {
  u32 state = 1;
  for (u32 i = ROM_VARIABLES_SIZE; i < DRAM_SIZE; i++) dram[i] = next_random(&state);
}

// A revision 3 chip with a 40 MHz crystal.
void reset_chip(void) {
  enum { CRYSTAL_MHZ = RTC + 0xb0, APB_HZ = RTC + 0xb4, CLOCK_CONFIG = RTC + 0x70, UNUSED_LINE = 16 };
  enum {
    REVISION_1 = EFUSE + 0xc,
    ADC_REFERENCE = EFUSE + 0x10,
    REVISION_2 = EFUSE + 0x14,
    REVISION_3 = SYSCON + 0x7c
  };
  scramble_memory();
  REG(CRYSTAL_MHZ) = 40 << 16 | 40, REG(APB_HZ) = 0x4c4b4c4b, REG(CLOCK_CONFIG) = 1 << 27, REG(CLOCKS_ON) = 0xf9c1e06f;
  REG(REVISION_1) = 1 << 15, REG(REVISION_2) = 1 << 20, REG(REVISION_3) = 1u << 31;
  REG(ADC_REFERENCE) = settings.adc_calibrated << 8;
  for (int source = 0; source < SOURCES; source++)
    REG(PRO_MATRIX + 4 * source) = REG(APP_MATRIX + 4 * source) = UNUSED_LINE;
  for (int number = 0; number < CORES; number++) {
    cores[number].pages = &REG(MMU + MMU_SIZE * number);
    for (int page = 0; page < PAGES; page++) cores[number].pages[page] = PAGE_INVALID;
  }
  reset_pads();
  switch_cache(0, true);
}

static void put_ticks_per_us(u32 ticks) { memcpy(locate(TICKS_PER_US), &ticks, sizeof ticks); }

void start_app(u32 entry) {
  enum { STACK_TOP = 0x3ffe3f20, CHARACTER_CLASSES = 257 };
  // The app reads the ROM's table of character classes for itself.
  u32 classes = find_in_app("_ctype_").address, stand_in = find_in_rom("_ctype_").address;
  for (u32 i = 0; i < CHARACTER_CLASSES && locate(classes + i) && locate(stand_in + i); i++)
    *locate(classes + i) = *locate(stand_in + i);
  describe_flash(locate(FLASH_DESCRIPTION));
  put_ticks_per_us(80);
  start_core(cores, entry, STACK_TOP);
}

// ---- Calls

static void write_and_return(u32 address, u32 value) {
  write_io(address, value);
  return_to_caller(0);
}

// A microsecond at a time, so that interrupts still come.
static void delay(void) {
  u32 *left = &CALLEE(2);
  if (*left) core->cycle += MHZ - ROM_CALL_CYCLES, --*left;
  if (!*left) return_to_caller(0);
}

static void set_interrupt_level(void) {
  u32 before = SR(PS);
  SR(PS) = (before & ~PS_LEVEL) | (argument(0) & PS_LEVEL);
  return_to_caller(before);
}

static void route_interrupt(void) {
  write_and_return((argument(0) ? APP_MATRIX : PRO_MATRIX) + 4 * (argument(1) % SOURCES), argument(2));
}

static void connect_input(void) {
  REG(GPIO_IN_SELECT + 4 * (argument(1) & 255)) = THROUGH_MATRIX | argument(0);
  return_to_caller(0);
}

static Core *named_core(void) { return cores + (argument(0) & 1); }
static void get_ticks_per_us(void) { return_to_caller(word_at(TICKS_PER_US)); }
static void set_ticks_per_us(void) { put_ticks_per_us(argument(0)), return_to_caller(0); }
static void boot_second_core(void) { write_and_return(APP_BOOT_ADDRESS, argument(0)); }
static void enable_cache(void) { switch_cache(named_core() - cores, true), return_to_caller(0); }
static void disable_cache(void) { switch_cache(named_core() - cores, false), return_to_caller(0); }
static void clear_pages(void) { memset(named_core()->pages, 0, MMU_SIZE), return_to_caller(0); }
static void select_pad(void) { give_pad_to_matrix(argument(0)), return_to_caller(0); }

static void flush_cache(void) {
  memset(named_core()->cache_tags, 0, sizeof core->cache_tags);
  named_core()->span = 0;
  return_to_caller(0);
}

const RomCall ROM_CALLS[] = {
    {"ets_delay_us", delay},
    {"ets_get_cpu_frequency", get_ticks_per_us},
    {"ets_update_cpu_frequency_rom", set_ticks_per_us},
    {"rtc_get_reset_reason", rom_reset_reason},
    {"ets_printf", rom_printf},
    {"intr_matrix_set", route_interrupt},
    {"ets_set_appcpu_boot_addr", boot_second_core},
    {"_xtos_set_intlevel", set_interrupt_level},
    {"Cache_Read_Enable_rom", enable_cache},
    {"Cache_Read_Disable_rom", disable_cache},
    {"Cache_Flush_rom", flush_cache},
    {"mmu_init", clear_pages},
    {"rom_gpio_pad_select_gpio", select_pad},
    {"rom_gpio_matrix_in", connect_input},
    {"crc32_le", rom_crc32},
    {"esp_rom_md5_final", rom_md5_final},
    {"software_reset", rom_reset},
    {"software_reset_cpu", rom_reset},
    {NULL, NULL},
};

void call_rom(void) {
  RomTarget target = rom_target(core->pc);
  if (target.address) core->pc = target.address;
  else core->cycle += ROM_CALL_CYCLES, catch_up(), target.run();
}

#include "memory.h"

#include "bus.h"
#include "report.h"
#include "settings.h"

enum { PERIPHERAL_STALL = 6 };

u8 sram[IRAM_SIZE];
static u8 rom[ROM_SIZE], rom_data[0x20000], rtc_ram[0x2000];

bool cache_on;
u64 line_used_at[LINES], cache_uses;

OUT_OF_LINE u32 fill_line(u32 line, u32 address) {
  static u32 sets[CACHE_SETS][CACHE_WAYS], filled[CACHE_SETS];
  u32 set = line % CACHE_SETS, *ways = sets[set], *oldest = ways;
  if (filled[set] < CACHE_WAYS) oldest += filled[set]++;
  else {
    for (u32 *way = ways + 1; way < ways + CACHE_WAYS; way++)
      oldest = line_used_at[*way] < line_used_at[*oldest] ? way : oldest;
    line_used_at[*oldest] = 0;
  }
  *oldest = line;
  line_used_at[line] = ++cache_uses;
  count_miss(address);
  return settings.miss_cycles;
}

void switch_cache(bool on) {
  if (on && now < flash_busy_until) crash("the cache was resumed while the flash was busy");
  note_caches(cache_on = on);
}

void set_page(u32 page, u32 entry) {
  if (REG(MMU + 4 * page) != entry && REG(MMU + 4 * page) != PAGE_INVALID)
    for (u32 offset = 0; offset < PAGE_SIZE; offset += 2)
      forget_instruction(place_of(IROM + page * PAGE_SIZE + offset));
  REG(MMU + 4 * page) = entry;
}

bool map_flash(u32 address, u32 flash_page) {
  if (!in_flash(address)) return false;
  REG(MMU + 4 * (address / PAGE_SIZE % PAGES)) = flash_page;
  // The bootloader leaves the first page of constants in the last entry too.
  u32 *last = &REG(MMU + 4 * (PAGES - 1));
  if (address < IROM && *last == PAGE_INVALID) *last = flash_page;
  return true;
}

u8 *locate(u32 address) {
  if (address - DRAM < DRAM_SIZE) return in_dram(address);
  if (in_flash(address))
    return page_entry(address) & PAGE_INVALID || !flash ? NULL : in_page(page_entry(address), address);
  if (address - IRAM < IRAM_SIZE) return sram + (address - IRAM);
  if (address - ROM < sizeof rom) return rom + (address - ROM);
  if (address - ROM_DATA < sizeof rom_data) return rom_data + (address - ROM_DATA);
  if (address - RTC_RAM < sizeof rtc_ram) return rtc_ram + (address - RTC_RAM);
  return NULL;
}

u32 fetch_halfword(u32 address) {
  if (address < ROM || !locate(address)) fault("fetch from", address);
  return read_bytes(locate(address), 2);
}

static u32 mask_of(int size) { return ~0u >> (32 - 8 * size); }

OUT_OF_LINE u32 load(u32 address, int size) {
  if (address - IO_START >= IO_SIZE) {
    const u8 *bytes = address % size ? range_at(address, size) : locate(address);
    if (!bytes) fault("load from", address);
    wait_for_memory(address);
    return size == 4 ? read_bytes(bytes, 4) : size == 2 ? read_bytes(bytes, 2) : *bytes;
  }
  now += PERIPHERAL_STALL * settings.pipeline;
  return read_io(address & ~3) >> address % 4 * 8 & mask_of(size);
}

OUT_OF_LINE void store(u32 address, u32 value, int size) {
  if (address - IO_START < IO_SIZE) {
    now += PERIPHERAL_STALL * settings.pipeline;
    u32 shift = address % 4 * 8, mask = mask_of(size) << shift;
    return write_io(address & ~3, (REG(address & ~3) & ~mask) | (value << shift & mask));
  }
  if (!locate(address) || in_flash(address) || address - ROM < ROM_SIZE) fault("store to", address);
  memcpy(range_at(address, size), &value, size);
  for (int offset = -2; offset < size; offset++) forget_instruction(place_of(address + offset));
}

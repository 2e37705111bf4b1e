#include "memory.h"

#include "bus.h"
#include "report.h"
#include "settings.h"

enum { RTC_FAST_DATA = 0x3ff80000, RTC_FAST_CODE = 0x400c0000, RTC_SLOW = 0x50000000, RTC_MEMORY_SIZE = 0x2000 };
enum { TOP_OF_DRAM_AS_CODE = 0x400a0000, TOP_OF_DRAM_SIZE = 0x20000, AHB_SIZE = 0x40000, PERIPHERAL_STALL = 12 };

u8 dram[DRAM_SIZE], iram[IRAM_SIZE];
static u8 rom[ROM_SIZE], rom_data[0x10000], rtc_fast[RTC_MEMORY_SIZE], rtc_slow[RTC_MEMORY_SIZE];

// ---- The caches

OUT_OF_LINE void reach_past_newest_line(u32 address) {
  // The two caches share one flash chip.
  static u64 flash_free_at;
  if (!core->cache_on) fault("flash used with the cache off:", address);
  u32 line = address / LINE_SIZE, *set = core->cache_tags[line % CACHE_SETS];
  if (set[1] != line) {
    if (core->cycle < flash_busy_until) fault("flash read while it is being written:", address);
    count_miss(address);
    core->cycle = flash_free_at = later(core->cycle, flash_free_at) + settings.miss_cycles;
  }
  set[1] = set[0], set[0] = line;
  core->span = 0;
}

void switch_cache(int number, bool on) {
  u32 *control = &REG(number ? APP_CACHE : PRO_CACHE);
  *control = (*control & ~CACHE_ENABLED) | on * CACHE_ENABLED;
  cores[number].cache_on = on, cores[number].span = 0;
  note_caches(cores[0].cache_on && cores[1].cache_on);
}

void set_page(u32 address, u32 entry) {
  u32 offset = (address - MMU) % MMU_SIZE / 4 * PAGE_SIZE, first = ROM + offset - FLASH_WINDOW;
  // Only the first core's table is trusted here, since the second's is emptied and copied from it at start-up.
  if (address - MMU < MMU_SIZE && REG(address) != entry && first >= ROM && in_flash(first))
    for (u32 i = 0; i < PAGE_SIZE; i++) forget_instruction(place_of(first + i));
  REG(address) = entry;
}

bool map_flash(u32 address, u32 flash_page) {
  if (!in_flash(address)) return false;
  for (Core *c = cores; c < cores + CORES; c++) c->pages[page_index(address)] = flash_page;
  return true;
}

// ---- Addresses

u8 *locate(u32 address) {
  if (address - DRAM < DRAM_SIZE) return dram + (address - DRAM);
  if (in_flash(address)) {
    u32 entry = core->pages[page_index(address)];
    return entry & PAGE_INVALID || !flash ? NULL : in_page(entry, address);
  }
  if (address - IRAM < IRAM_SIZE) return iram + (address - IRAM);
  if (address - ROM < ROM_SIZE) return rom + (address - ROM);
  if (address - ROM_DATA < sizeof rom_data) return rom_data + (address - ROM_DATA);
  // Its words are in reverse order there.
  if (address - TOP_OF_DRAM_AS_CODE < TOP_OF_DRAM_SIZE)
    return dram + DRAM_SIZE - 4 - ((address & ~3) - TOP_OF_DRAM_AS_CODE) + address % 4;
  if (core == cores && (address - RTC_FAST_DATA < RTC_MEMORY_SIZE || address - RTC_FAST_CODE < RTC_MEMORY_SIZE))
    return rtc_fast + address % RTC_MEMORY_SIZE;
  return address - RTC_SLOW < RTC_MEMORY_SIZE ? rtc_slow + (address - RTC_SLOW) : NULL;
}

u32 fetch_byte(u32 address) {
  if (address < ROM || !locate(address)) fault("fetch from", address);
  return *locate(address);
}

// A peripheral register's usual address, or 0.
static u32 peripheral(u32 address) {
  return address - IO_START < IO_SIZE ? address : address - AHB < AHB_SIZE ? address - AHB + UART0 : 0;
}

// The core does these in hardware, so they are only counted.
static void note_unaligned(u32 address) {
  static u32 shown[64], count;
  unaligned_accesses++;
  if (!settings.verbose || count == COUNT(shown)) return;
  for (u32 i = 0; i < count; i++)
    if (shown[i] == core->pc) return;
  shown[count++] = core->pc;
  report_text("note", "An unaligned access to 0x%08x in %s.", address, function_at(core->pc));
}

static void check_access(u32 address, int size) {
  if (address >= ROM && address < RTC_SLOW && (size < 4 || address % 4))
    fault("narrow or unaligned access to instruction memory:", address);
  if (address % size) note_unaligned(address);
}

OUT_OF_LINE u32 load(u32 address, int size) {
  if (peripheral(address)) {
    core->cycle += PERIPHERAL_STALL * settings.pipeline;
    catch_up();
    return read_io(peripheral(address) & ~3) >> address % 4 * 8 & ~0u >> (32 - 8 * size);
  }
  check_access(address, size);
  const u8 *bytes = address % size ? range_at(address, size) : locate(address);
  if (!bytes) fault("load from", address);
  wait_for_memory(address, size);
  return size == 4 ? read_bytes(bytes, 4) : size == 2 ? read_bytes(bytes, 2) : *bytes;
}

OUT_OF_LINE void store(u32 address, u32 value, int size) {
  if (peripheral(address)) {
    if (size < 4 || address % 4) fault("narrow or unaligned write to a peripheral:", address);
    core->cycle += PERIPHERAL_STALL * settings.pipeline;
    return write_io(peripheral(address), value);
  }
  check_access(address, size);
  bool read_only = in_flash(address) || address - ROM < ROM_SIZE || (address >= ROM_DATA && address < ROM_LIBRARY_DATA);
  if (read_only || !locate(address)) fault("store to", address);
  memcpy(range_at(address, size), &value, size);
  for (int offset = -2; offset < size; offset++) forget_instruction(place_of(address + offset));
}

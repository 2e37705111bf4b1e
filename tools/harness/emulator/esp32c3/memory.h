// Memory, and the 16 KB eight-way flash cache that code and constants share.

#pragma once

#include "flash.h"
#include "machine.h"
#include "profile.h"
#include "report.h"

enum { LINE_SIZE = 32, CACHE_SETS = 64, CACHE_WAYS = 8, LINES = 2 * FLASH_WINDOW / LINE_SIZE };
enum { PAGE_SIZE = 0x10000, PAGES = FLASH_WINDOW / PAGE_SIZE, PAGE_INVALID = 256 };

extern u8 sram[IRAM_SIZE];
extern bool cache_on;
// For each line of either bus: when it was last used, or 0 if it is not in the cache.
extern u64 line_used_at[LINES], cache_uses;

ALWAYS_INLINE u8 *in_dram(u32 address) { return sram + (IRAM_SIZE - DRAM_SIZE) + (address - DRAM); }
ALWAYS_INLINE u32 page_entry(u32 address) { return REG(MMU + 4 * (address / PAGE_SIZE % PAGES)); }
ALWAYS_INLINE u8 *in_page(u32 entry, u32 address) {
  return flash + (entry * PAGE_SIZE + address % PAGE_SIZE) % FLASH_SIZE;
}

// Both return the cycles of waiting.
u32 fill_line(u32 line, u32 address);

ALWAYS_INLINE u32 use_cache(u32 address) {
  u32 line = (address % FLASH_WINDOW + (address >= IROM) * FLASH_WINDOW) / LINE_SIZE;
  if (UNLIKELY(!line_used_at[line])) return fill_line(line, address);
  line_used_at[line] = ++cache_uses;
  return 0;
}

ALWAYS_INLINE void wait_for_memory(u32 address) {
  if (!is_cached(address)) return;
  if (!cache_on) fault("flash used with the cache off:", address);
  now += use_cache(address);
}

void switch_cache(bool on);
void set_page(u32 page, u32 entry);
// It takes no time.
u32 fetch_halfword(u32 address);
void store(u32 address, u32 value, int size);

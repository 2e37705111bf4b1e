// Memory, and each core's 32 KB two-way flash cache.

#pragma once

#include "flash.h"
#include "hooks.h"
#include "profile.h"

enum { LINE_SIZE = 32, PAGE_SIZE = 0x10000, PAGES = 256, PAGE_INVALID = 256, MMU_SIZE = 0x2000 };
enum { PRO_CACHE = DPORT + 0x40, APP_CACHE = DPORT + 0x58, CACHE_ENABLED = 1 << 3 };

extern u8 dram[DRAM_SIZE], iram[IRAM_SIZE];

void switch_cache(int core_number, bool on);
void set_page(u32 address, u32 entry);
void reach_past_newest_line(u32 address);

ALWAYS_INLINE void use_cache(u32 address) {
  u32 line = address / LINE_SIZE;
  if (core->cache_tags[line % CACHE_SETS][0] != line || !core->cache_on) reach_past_newest_line(address);
}

ALWAYS_INLINE void wait_for_memory(u32 address, u32 length) {
  if (!is_cached(address)) return;
  use_cache(address);
  if (address % LINE_SIZE + length > LINE_SIZE) use_cache(address + length - 1);
}

// The constants' window comes first in a core's table.
ALWAYS_INLINE u32 page_index(u32 address) {
  return (address % FLASH_WINDOW + (address >= ROM) * FLASH_WINDOW) / PAGE_SIZE;
}

ALWAYS_INLINE u8 *in_page(u32 entry, u32 address) {
  return flash + (entry * PAGE_SIZE + address % PAGE_SIZE) % FLASH_SIZE;
}

// It takes no time.
u32 fetch_byte(u32 address);
void store(u32 address, u32 value, int size);

// These take the common cases in line, and leave the rest to `load` and `store`.
ALWAYS_INLINE u32 quick_load(u32 address, int size) {
  if (size == 4) count_bytecode(address);
  if (UNLIKELY(address % size)) return load(address, size);
  if (LIKELY(address - DRAM < DRAM_SIZE)) return read_bytes(dram + (address - DRAM), size);
  if (size == 4 && address - IRAM < IRAM_SIZE) return read_bytes(iram + (address - IRAM), size);
  if (!(size == 4 ? in_flash(address) : address - DROM < FLASH_WINDOW) || inspecting) return load(address, size);
  u32 entry = core->pages[page_index(address)];
  if (entry & PAGE_INVALID) return load(address, size);
  use_cache(address);
  return read_bytes(in_page(entry, address), size);
}

ALWAYS_INLINE void quick_store(u32 address, u32 value, int size) {
  if (LIKELY(address - DRAM < DRAM_SIZE && !(address % size))) memcpy(dram + (address - DRAM), &value, size);
  else store(address, value, size);
}

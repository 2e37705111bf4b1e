// Instructions and cache misses by symbol, and the question of what would be gained with some symbols in RAM.

#pragma once

#include "machine.h"

// True if the settings need to see every instruction, so that none may take the quick way.
extern bool inspecting;
// By place, or NULL if no symbol is taken to be in RAM.
extern bool *bypasses_cache;

static inline bool is_cached(u32 address) {
  return in_flash(address) && !(bypasses_cache && bypasses_cache[place_of(address)]);
}

void open_profile(void);
void count_instruction(u32 place);
void count_miss(u32 address);

// The recent tallies are started afresh, or added to the profile.
void restart_tallies(void);
void keep_tallies(void);
// Prints the profile, and empties it.
void print_profile(void);

// The watchdog that each of the two timer groups has. Its first stage is taken as fatal.

#pragma once

#include "base.h"

extern u64 longest_unfed[2];

// `registers` is the group's base, and `clock_cycles` the period of the clock that it divides.
void check_watchdog(int group, u32 registers, u32 clock_cycles);
void feed_watchdog(int group);

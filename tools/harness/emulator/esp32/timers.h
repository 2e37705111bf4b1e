// The two timer groups.

#pragma once

#include "machine.h"

enum { SLOW_CLOCK_HZ = 150000 };

// Raises the alarms that are due, and expects the next.
void update_timers(void);
// Four bits for each group, in the order of the interrupt sources.
u32 timers_pending(void);
u32 read_timer_group(u32 address);
void write_timer_group(u32 address, u32 value);

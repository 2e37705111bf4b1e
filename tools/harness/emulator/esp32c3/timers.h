// The system timer, which ticks FreeRTOS, and the two timer groups.

#pragma once

#include "machine.h"

enum { SLOW_CLOCK_HZ = 136000 };

// Raises the alarms that are due, and expects the next.
void update_timers(void);

u32 read_systimer(u32 address);
void write_systimer(u32 address, u32 value);
u32 systimer_pending(void);

u32 read_timer_group(u32 address);
void write_timer_group(u32 address, u32 value);
u32 group_pending(u32 base);

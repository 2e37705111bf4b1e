// The interrupt matrix, which takes the peripherals' sources to each core's lines.

#pragma once

#include "machine.h"

enum { PRO_MATRIX = DPORT + 0x104, APP_MATRIX = DPORT + 0x218, SOURCES = 69 };

static const u32 LEVEL_LINES = 0x8fbe333f, EDGE_LINES = 0x50404400, SOFTWARE_LINES = 0x20000080;
static const int COMPARE_LINES[3] = {6, 15, 16};

static inline u32 raised_lines(const Core *c) { return (c->lines & LEVEL_LINES) | c->sr[INTERRUPT]; }
static inline void update_pending(Core *c) {
  c->pending = raised_lines(c) & c->sr[INTENABLE];
  if (c->pending) c->span = 0;
}

// The level of the interrupt that a core would take now, or 0.
u32 interrupt_level(const Core *c);
// A bit for each source that is raised.
u64 interrupt_sources(int core_number);
// Brings a core's lines and its own timers up to date, and wakes it if it is waiting.
void update_core(int core_number);

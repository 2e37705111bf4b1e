// The interrupt matrix, which takes the peripherals' sources to the core's lines.

#pragma once

#include "machine.h"

enum {
  INT_SOURCES = MATRIX + 0xf8,
  INT_ENABLE = MATRIX + 0x104,
  INT_PRIORITY = MATRIX + 0x114,
  INT_THRESHOLD = MATRIX + 0x194
};

// To be set whenever a source or the matrix may have changed.
extern bool interrupts_changed;

// A bit for each source that is raised.
u64 interrupt_sources(void);
// The line that would be taken if interrupts were enabled, or 0.
u32 pending_line(void);

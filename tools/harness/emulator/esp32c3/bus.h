// The peripheral bus, and the peripherals that are too small for a file.

#pragma once

#include "machine.h"

u32 read_io(u32 address);
void write_io(u32 address, u32 value);
// Does all that is due, and finds `next_event`.
void update_events(void);

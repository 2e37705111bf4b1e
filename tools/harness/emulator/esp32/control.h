// Special registers, exceptions, and the instructions that control the core.

#pragma once

#include "base.h"

// Those that can jump return the next address.
u32 raise_exception(u32 cause);
u32 take_interrupt(u32 level);
u32 execute_control(u32 op);
u32 read_special(u32 number);
void write_special(u32 number, u32 value);

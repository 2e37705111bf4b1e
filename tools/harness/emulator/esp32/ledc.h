// The LEDC, which drives the piezo and the backlight. Channels 0 to 7 are high-speed, and 8 to 15 low-speed.

#pragma once

#include "machine.h"

u32 read_ledc(u32 address);
void write_ledc(u32 address, u32 value);

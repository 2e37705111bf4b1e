// The LEDC, which drives the piezo and the backlight.

#pragma once

#include "machine.h"

void write_ledc(u32 address, u32 value);

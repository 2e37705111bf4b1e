// The GPIO matrix and the pads, with the RTC's holds and its deep sleep.

#pragma once

#include "machine.h"

enum { GPIO_ENABLE_SET = GPIO + 0x24 };

u32 read_gpio(u32 address);
// Also for IO_MUX.
void write_gpio(u32 address, u32 value);
void write_rtc(u32 address, u32 value);
u32 gpio_pending(void);

// The GPIO matrix and the pads, with the RTC's holds and its deep sleep.

#pragma once

#include "machine.h"

// The matrix's signals for the clock and data of SPI2 and SPI3.
enum { SIGNAL_SPI2_SCK = 8, SIGNAL_SPI2_MOSI = 10, SIGNAL_SPI3_SCK = 63, SIGNAL_SPI3_MOSI = 65 };

void reset_pads(void);
void give_pad_to_matrix(u32 pin);
u32 read_gpio(u32 address);
// Also for IO_MUX.
void write_gpio(u32 address, u32 value);
// Also for RTC_IO.
void write_rtc(u32 address, u32 value);
u64 gpio_pending(int core_number);
// The pin of one of ADC1's channels.
int adc_pin(u32 channel);

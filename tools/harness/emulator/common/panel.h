// An ILI9341, ST7789 or ST7735, and the transfers that reach it.

#pragma once

#include "base.h"

enum { LONGEST_TRANSFER = 65536, SPI_BUFFER_SIZE = 64 };

// RGB565, row by row, in the picture's own coordinates.
extern u16 *pixels;
// When the transfer under way ends, or 0.
extern u64 transfer_end;
extern u64 whole_picture_at;
extern u32 panel_errors, spi_clock_cycles;

void open_panel(void);
bool panel_showing(void);
// Whether the latest window still lacks pixels.
bool window_is_open(void);
extern bool run_ends_with_window;

// Defined by each chip: copies what the SPI controller would send, and returns its length.
u32 gather_transfer(u8 *bytes);
// Copies from a chain of DMA descriptors.
void gather_by_dma(u8 *bytes, u32 length, u32 descriptor);
// Stops the chip unless DMA can reach the whole range.
u8 *dma_memory(u32 address, u32 length);

// The signals are those that the controller has in the GPIO matrix.
void start_transfer(u32 clock_cycles, int sck_signal, int mosi_signal);
// Expects the transfer's end, or returns true if that has come.
bool transfer_has_ended(void);
// To be called when the outputs have changed.
void check_panel_pins(void);

// Transfers from now on are this wake-up's.
void draw_for_wake(u32 wake);
// Reports when the latest transfer ends, unless that has been done.
void report_sent(void);

// SPI2 with its DMA, which drives the panel, and SPI1, which sends commands to the flash.

#pragma once

#include "machine.h"

// Ends the transfer if it is due.
void update_spi(void);
u32 spi_pending(void);
u32 read_spi2(u32 address);
void write_spi2(u32 address, u32 value);
void write_dma(u32 address, u32 value);
void write_spi1(u32 address, u32 value);

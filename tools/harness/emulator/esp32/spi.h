// The SPI controller that drives the panel, with its DMA, and SPI1, which sends commands to the flash.

#pragma once

#include "machine.h"

// Ends the transfer if it is due.
void update_spi(void);
bool spi_pending(void);
// For SPI2 and SPI3.
void write_spi(u32 address, u32 value);
void write_spi1(u32 address, u32 value);

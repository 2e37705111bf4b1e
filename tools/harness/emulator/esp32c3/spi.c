#include "spi.h"

#include "bus.h"
#include "flash.h"
#include "panel.h"
#include "report.h"

// ---- SPI2

enum {
  SPI_COMMAND = SPI2,
  SPI_CLOCK = SPI2 + 0xc,
  SPI_USER = SPI2 + 0x10,
  SPI_BITS = SPI2 + 0x1c,
  SPI_DMA = SPI2 + 0x30,
  SPI_ENABLED = SPI2 + 0x34,
  SPI_CLEAR = SPI2 + 0x38,
  SPI_RAISED = SPI2 + 0x3c,
  SPI_PENDING = SPI2 + 0x40,
  SPI_RAISE = SPI2 + 0x44,
  SPI_BUFFER = SPI2 + 0x98,
};
enum { SPI_UPDATE = 1 << 23, SPI_START = 1 << 24, SPI_SENDS = 1 << 27, SPI_SENDS_BY_DMA = 1 << 28, SPI_DONE = 1 << 12 };
enum { DMA_CHANNELS = 3, DMA_CHANNEL_SIZE = 0xc0, DMA_OUT_LINK_AT = 0xe0, DMA_START = 1 << 21, DMA_ADDRESS = 0xfffff };

static u32 dma_descriptor;

u32 gather_transfer(u8 *bytes) {
  u32 length = REG(SPI_USER) & SPI_SENDS ? ((REG(SPI_BITS) & 0x3ffff) + 1) / 8 : 0;
  if (REG(SPI_DMA) & SPI_SENDS_BY_DMA) gather_by_dma(bytes, length, dma_descriptor);
  else if (length > SPI_BUFFER_SIZE) fault("SPI transfer too long:", length);
  else memcpy(bytes, &REG(SPI_BUFFER), length);
  return length;
}

void update_spi(void) {
  if (!transfer_has_ended()) return;
  REG(SPI_COMMAND) &= ~SPI_START;
  REG(SPI_RAISED) |= SPI_DONE;
}

u32 spi_pending(void) { return REG(SPI_RAISED) & REG(SPI_ENABLED); }

u32 read_spi2(u32 address) { return address == SPI_PENDING ? spi_pending() : REG(address); }

void write_spi2(u32 address, u32 value) {
  switch (address) {
    case SPI_CLEAR: REG(SPI_RAISED) &= ~value; return;
    case SPI_RAISE: REG(SPI_RAISED) |= value; return;
    case SPI_COMMAND: {
      u32 clock = REG(SPI_CLOCK), divider = clock >> 31 ? 1 : ((clock >> 18 & 15) + 1) * ((clock >> 12 & 63) + 1);
      if (value & SPI_START && !transfer_end) start_transfer(APB_CYCLES * divider, SIGNAL_SCK, SIGNAL_MOSI);
      REG(address) = value & ~SPI_UPDATE;
      return update_events();
    }
    default: REG(address) = value;
  }
}

void write_dma(u32 address, u32 value) {
  u32 offset = address - GDMA - DMA_OUT_LINK_AT;
  if (offset % DMA_CHANNEL_SIZE == 0 && offset / DMA_CHANNEL_SIZE < DMA_CHANNELS) {
    if (value & DMA_START) dma_descriptor = (DRAM & ~DMA_ADDRESS) | (value & DMA_ADDRESS);
    value &= DMA_ADDRESS;
  }
  REG(address) = value;
}

// ---- SPI1

enum {
  FLASH_ADDRESS = SPI1 + 4,
  FLASH_OPCODE = SPI1 + 0x20,
  FLASH_BITS_OUT = SPI1 + 0x24,
  FLASH_BITS_IN = SPI1 + 0x28,
  FLASH_STATUS = SPI1 + 0x2c,
  FLASH_BUFFER = SPI1 + 0x58,
};

void write_spi1(u32 address, u32 value) {
  if (address != SPI1) {
    REG(address) = value;
    return;
  }
  bool custom = value & FLASH_USER_COMMAND;
  FlashOpcode opcode = custom ? REG(FLASH_OPCODE) & 255 : built_in_opcode(value);
  u32 bytes_out = custom ? ((REG(FLASH_BITS_OUT) & 1023) + 1) / 8 : REG(FLASH_ADDRESS) >> 24;
  flash_command(opcode, REG(FLASH_ADDRESS), &REG(FLASH_BUFFER), bytes_out, ((REG(FLASH_BITS_IN) & 1023) + 1) / 8);
  if (opcode == FLASH_READ_STATUS) REG(FLASH_STATUS) = REG(FLASH_BUFFER);
}

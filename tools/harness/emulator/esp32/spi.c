#include "spi.h"

#include "flash.h"
#include "gpio.h"
#include "panel.h"
#include "report.h"
#include "settings.h"

// All the controllers have these registers.
enum {
  COMMAND_AT = 0,
  ADDRESS_AT = 4,
  FLASH_STATUS_AT = 0x10,
  CLOCK_AT = 0x18,
  USER_AT = 0x1c,
  OPCODE_AT = 0x24,
  BITS_OUT_AT = 0x28,
  BITS_IN_AT = 0x2c,
  INTERRUPTS_AT = 0x38,
  BUFFER_AT = 0x80,
  DMA_OUT_AT = 0x104,
  DMA_IN_AT = 0x108,
};
enum {
  SPI_START = 1 << 18,
  SPI_DONE = 1 << 4,
  SPI_DONE_INTERRUPT = 1 << 9,
  SPI_SENDS = 1 << 27,
  SPI_RECEIVES = 1 << 28
};
enum { DMA_CHANNELS = DPORT + 0x5a8, DMA_CLOCK_ON = 1 << 22, DMA_START = 1 << 29, DMA_ADDRESS = 0xfffff };

static u32 bytes_in(u32 length_register) { return ((REG(length_register) & 0xffffff) + 1) / 8; }

// ---- The panel's controller

typedef struct {
  u32 base, clock_on, dma_channel;
  int sck_signal, mosi_signal;
} Host;

static const Host HOSTS[] = {
    [2] = {SPI2, 1 << 6, 3 << 2, SIGNAL_SPI2_SCK, SIGNAL_SPI2_MOSI},
    [3] = {SPI3, 1 << 16, 3 << 4, SIGNAL_SPI3_SCK, SIGNAL_SPI3_MOSI},
};
#define HOST HOSTS[board.spi_host]

static u32 out_descriptor, in_descriptor;

u32 gather_transfer(u8 *bytes) {
  u32 length = REG(HOST.base + USER_AT) & SPI_SENDS ? bytes_in(HOST.base + BITS_OUT_AT) : 0;
  if (out_descriptor) {
    if (!(REG(DMA_CHANNELS) & HOST.dma_channel && REG(CLOCKS_ON) & DMA_CLOCK_ON)) crash("the SPI has no DMA channel");
    gather_by_dma(bytes, length, out_descriptor);
  } else if (length > SPI_BUFFER_SIZE) fault("SPI transfer too long:", length);
  else memcpy(bytes, &REG(HOST.base + BUFFER_AT), length);
  return length;
}

// Nothing drives MISO. The DMA writes whole words, so it can spill past the end of a buffer.
static void receive_transfer(void) {
  if (!in_descriptor || !(REG(HOST.base + USER_AT) & SPI_RECEIVES)) return;
  const u8 *words = dma_memory(in_descriptor, 12);
  u32 length = (bytes_in(HOST.base + BITS_IN_AT) + 3) & ~3;
  if (length > (read_bytes(words, 4) & 4095)) fault("reception longer than one DMA descriptor:", length);
  memset(dma_memory(read_bytes(words + 4, 4), length), 255, length);
}

void update_spi(void) {
  if (!transfer_has_ended()) return;
  receive_transfer();
  out_descriptor = in_descriptor = 0;
  REG(HOST.base + COMMAND_AT) &= ~SPI_START;
  REG(HOST.base + INTERRUPTS_AT) |= SPI_DONE;
}

bool spi_pending(void) {
  u32 bits = REG(HOST.base + INTERRUPTS_AT);
  return bits & SPI_DONE && bits & SPI_DONE_INTERRUPT;
}

static void start(void) {
  if (!(REG(CLOCKS_ON) & HOST.clock_on)) crash("the SPI's clock is off");
  u32 clock = REG(HOST.base + CLOCK_AT),
      divider = clock >> 31 ? 1 : ((clock >> 18 & 8191) + 1) * ((clock >> 12 & 63) + 1);
  start_transfer(APB_CYCLES * divider, HOST.sck_signal, HOST.mosi_signal);
}

void write_spi(u32 address, u32 value) {
  u32 offset = address - HOST.base;
  if (offset == DMA_OUT_AT || offset == DMA_IN_AT) {
    u32 *descriptor = offset == DMA_OUT_AT ? &out_descriptor : &in_descriptor;
    if (value & DMA_START) *descriptor = (DRAM & ~DMA_ADDRESS) | (value & DMA_ADDRESS);
    value &= DMA_ADDRESS;
  } else if (offset == COMMAND_AT && value & SPI_START && !transfer_end) start();
  REG(address) = value;
}

// ---- SPI1

void write_spi1(u32 address, u32 value) {
  if (address != SPI1 + COMMAND_AT || !value) {
    REG(address) = value;
    return;
  }
  // A built-in command has its length above its address. Another's address is at the top.
  bool custom = value & FLASH_USER_COMMAND;
  u32 at = REG(SPI1 + ADDRESS_AT);
  FlashOpcode opcode = custom ? REG(SPI1 + OPCODE_AT) & 255 : built_in_opcode(value);
  flash_command(opcode, custom ? at >> 8 : at, &REG(SPI1 + BUFFER_AT), custom ? bytes_in(SPI1 + BITS_OUT_AT) : at >> 24,
                bytes_in(SPI1 + BITS_IN_AT));
  if (opcode == FLASH_READ_STATUS) REG(SPI1 + FLASH_STATUS_AT) = REG(SPI1 + BUFFER_AT);
}

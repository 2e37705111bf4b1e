// The classic ESP32: two Xtensa LX6 cores.

#pragma once

#include "base.h"
#include "core.h"

#define CHIP_NAME "ESP32"
enum { CHIP_ID = 0, ELF_MACHINE = 94, MHZ = 240, PINS = 40, LAST_SPI_HOST = 3 };
enum { BOOTLOADER = 0x1000, BOOTS_IN_QUAD_MODE = true, DMA_ALIGNMENT = 4, TASK_STACK_END_AT = 72 };
// QIO at 80 MHz, which is 85 clocks a line. DIO would be 456.
enum { MISS_CYCLES = 255 };

// Each core has its own clock. The peripherals' is the latest time at which either has looked at them.
#define CORE_CYCLE (core->cycle)

enum {
  DROM = 0x3f400000,
  ROM_DATA = 0x3ff90000,
  ROM_LIBRARY_DATA = 0x3ff98000,  // The stand-in's, which unlike the real ROM's is written to.
  DRAM = 0x3ffae000,
  ROM = 0x40000000,
  ROM_LIBRARY = 0x40066000,
  ROM_CALLBACKS = 0x4006ff00,
  ROM_SIZE = 0x70000,
  DRAM_SIZE = ROM - DRAM,
  IRAM = 0x40080000,
  IRAM_SIZE = 0x20000,
  IROM = 0x400d0000,
  FLASH_WINDOW = 0x400000,
};

enum {
  DPORT = 0x3ff00000,
  MMU = 0x3ff10000,
  UART0 = 0x3ff40000,
  SPI1 = 0x3ff42000,
  GPIO = 0x3ff44000,
  RTC = 0x3ff48000,
  RTC_IO = 0x3ff48400,
  SENS = 0x3ff48800,
  IO_MUX = 0x3ff49000,
  UART1 = 0x3ff50000,
  LEDC = 0x3ff59000,
  EFUSE = 0x3ff5a000,
  TIMG0 = 0x3ff5f000,
  TIMG1 = 0x3ff60000,
  SPI2 = 0x3ff64000,
  SPI3 = 0x3ff65000,
  SYSCON = 0x3ff66000,
  IO_START = DPORT,
  IO_SIZE = 0x80000,
  AHB = 0x60000000,  // The peripherals from UART0 on, again.
  APP_BOOT_ADDRESS = DPORT + 0x38,
  CLOCKS_ON = DPORT + 0xc0,
  GPIO_PIN = GPIO + 0x88,
  GPIO_IN_SELECT = GPIO + 0x130,
  GPIO_OUT_SELECT = GPIO + 0x530,
};

enum { SIGNAL_UART1 = 17, SIGNAL_LEDC = 71, SIGNAL_GPIO = 256, THROUGH_MATRIX = 128 };

static inline bool in_flash(u32 address) {
  return address - IROM < ROM + FLASH_WINDOW - IROM || address - DROM < FLASH_WINDOW;
}

// A place is a dense index for each byte of ROM, instruction RAM and mapped flash.
enum { NO_PLACE = 2 * FLASH_WINDOW };

static inline u32 place_of(u32 address) {
  if (address - ROM < FLASH_WINDOW) return address - ROM;
  return address - DROM < FLASH_WINDOW ? FLASH_WINDOW + address - DROM : NO_PLACE;
}

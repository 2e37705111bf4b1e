// The ESP32-C3: one RV32IMC core.

#pragma once

#include "base.h"

#define CHIP_NAME "ESP32-C3"
enum { CHIP_ID = 5, ELF_MACHINE = 243, MHZ = 160, CORES = 1, PINS = 22, LAST_SPI_HOST = 2 };
enum { BOOTLOADER = 0, BOOTS_IN_QUAD_MODE = false, DMA_ALIGNMENT = 1, TASK_STACK_END_AT = 68 };
// DIO at 80 MHz, which is 152 clocks a line. QIO would be 170.
enum { MISS_CYCLES = 300 };

// The core and the peripherals keep one time.
#define CORE_CYCLE now

// The internal RAM is on both buses, but its first 16 KB only on that for instructions.
enum {
  DROM = 0x3c000000,
  DRAM = 0x3fc80000,
  DRAM_SIZE = 0x60000,
  ROM_DATA = 0x3ff00000,
  ROM = 0x40000000,
  ROM_LIBRARY = 0x40020000,
  ROM_CALLBACKS = 0x4005ff00,
  ROM_SIZE = 0x60000,
  IRAM = 0x4037c000,
  IRAM_SIZE = 0x64000,
  IROM = 0x42000000,
  FLASH_WINDOW = 0x800000,
  RTC_RAM = 0x50000000,
};

enum {
  UART0 = 0x60000000,
  SPI1 = 0x60002000,
  GPIO = 0x60004000,
  RTC = 0x60008000,
  EFUSE = 0x60008800,
  IO_MUX = 0x60009000,
  ANALOG_I2C = 0x6000e000,
  UART1 = 0x60010000,
  LEDC = 0x60019000,
  TIMG0 = 0x6001f000,
  TIMG1 = 0x60020000,
  SYSTIMER = 0x60023000,
  SPI2 = 0x60024000,
  GDMA = 0x6003f000,
  ADC = 0x60040000,
  USB = 0x60043000,
  SYSTEM = 0x600c0000,
  MATRIX = 0x600c2000,
  EXTMEM = 0x600c4000,
  MMU = 0x600c5000,
  IO_START = UART0,
  IO_SIZE = 0xd1000,
  GPIO_PIN = GPIO + 0x74,
  GPIO_IN_SELECT = GPIO + 0x154,
  GPIO_OUT_SELECT = GPIO + 0x554,
};

enum { SIGNAL_UART1 = 9, SIGNAL_LEDC = 45, SIGNAL_SCK = 63, SIGNAL_MOSI = 65, SIGNAL_GPIO = 128, THROUGH_MATRIX = 64 };

static inline bool in_flash(u32 address) { return address - IROM < FLASH_WINDOW || address - DROM < FLASH_WINDOW; }

// A place is a dense index for each halfword of mapped flash, instruction RAM and ROM.
enum { RAM_PLACES = FLASH_WINDOW / 2, ROM_PLACES = RAM_PLACES + IRAM_SIZE / 2, NO_PLACE = ROM_PLACES + ROM_SIZE / 2 };

static inline u32 place_of(u32 address) {
  if (in_flash(address)) return address % FLASH_WINDOW / 2;
  if (address - IRAM < IRAM_SIZE) return RAM_PLACES + (address - IRAM) / 2;
  return address - ROM < ROM_SIZE ? ROM_PLACES + (address - ROM) / 2 : NO_PLACE;
}

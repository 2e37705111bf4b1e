// A 4 MB NOR flash chip.

#pragma once

#include "base.h"

enum { FLASH_SIZE = 4 << 20, FLASH_BUFFER_SIZE = 64 };

typedef enum {
  FLASH_WRITE_STATUS = 0x01,
  FLASH_PROGRAM = 0x02,
  FLASH_READ = 0x03,
  FLASH_WRITE_DISABLE = 0x04,
  FLASH_READ_STATUS = 0x05,
  FLASH_WRITE_ENABLE = 0x06,
  FLASH_FAST_READ = 0x0b,
  FLASH_ERASE_SECTOR = 0x20,
  FLASH_WRITE_STATUS_2 = 0x31,
  FLASH_READ_STATUS_2 = 0x35,
  FLASH_DUAL_READ = 0x3b,
  FLASH_QUAD_READ = 0x6b,
  FLASH_READ_ID = 0x9f,
  FLASH_DUAL_IO_READ = 0xbb,
  FLASH_ERASE_BLOCK = 0xd8,
  FLASH_QUAD_IO_READ = 0xeb,
} FlashOpcode;

// SPI1's command register has this bit for a command whose opcode and lengths are in other registers.
enum { FLASH_USER_COMMAND = 1 << 18 };

extern u8 *flash;
extern u64 flash_busy_until, longest_cache_off;
extern u32 flash_programs, flash_erases;

// Maps the file that the settings name, so that every write is kept however the run ends.
void open_flash(void);
// Writes the ROM's description of the chip.
void describe_flash(u8 *description);
// The opcode that another bit of SPI1's command register stands for.
FlashOpcode built_in_opcode(u32 command_register);
// `buffer` is the controller's, and holds the bytes going out or coming in.
void flash_command(FlashOpcode opcode, u32 address, u32 *buffer, u32 bytes_out, u32 bytes_in);
// To be called when the caches go off, or are all on again.
void note_caches(bool all_on);

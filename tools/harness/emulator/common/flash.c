#include "flash.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "report.h"
#include "settings.h"

// Typical figures, in microseconds.
enum { PROGRAM_FIRST_BYTE_US = 30, PROGRAM_NEXT_TWO_BYTES_US = 5, ERASE_SECTOR_US = 45000, ERASE_BLOCK_US = 150000 };
enum { PAGE_BYTES = 256, SECTOR_BYTES = 4096, BLOCK_BYTES = 65536, ERASED = 0xff, COMMAND_CLOCKS = 32 };
enum { STATUS_BUSY = 1, STATUS_WRITABLE = 2, STATUS_2_QUAD = 2, JEDEC_ID = 0xc84016 };

u8 *flash;
u64 flash_busy_until, longest_cache_off;
u32 flash_programs, flash_erases;
static bool writable, quad_enabled = BOOTS_IN_QUAD_MODE;

void open_flash(void) {
  if (!settings.flash) {
    flash = memset(malloc(FLASH_SIZE), ERASED, FLASH_SIZE);
    return;
  }
  int file = open(settings.flash, O_RDWR | O_CREAT, 0666);
  off_t size = file < 0 ? 0 : lseek(file, 0, SEEK_END);
  if (size && size != FLASH_SIZE) refuse("%s is not a flash of %d bytes.", settings.flash, FLASH_SIZE);
  if (file < 0 || ftruncate(file, FLASH_SIZE) ||
      (flash = mmap(NULL, FLASH_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)) == MAP_FAILED)
    refuse("%s cannot keep the flash: %s.", settings.flash, strerror(errno));
  if (!size) memset(flash, ERASED, FLASH_SIZE);
}

void describe_flash(u8 *description) {
  const u32 words[] = {JEDEC_ID, FLASH_SIZE, BLOCK_BYTES, SECTOR_BYTES, PAGE_BYTES, 0xffff};
  memcpy(description, words, sizeof words);
}

FlashOpcode built_in_opcode(u32 command_register) {
  static const u8 BY_BIT[32] = {
      [23] = FLASH_ERASE_BLOCK,   [24] = FLASH_ERASE_SECTOR, [25] = FLASH_PROGRAM,
      [26] = FLASH_WRITE_STATUS,  [27] = FLASH_READ_STATUS,  [28] = FLASH_READ_ID,
      [29] = FLASH_WRITE_DISABLE, [30] = FLASH_WRITE_ENABLE, [31] = FLASH_READ,
  };
  return BY_BIT[31 - __builtin_clz(command_register | 1)];
}

static void begin_write(const char *kind, u32 address, u32 bytes, u32 microseconds) {
  if (!writable) fault("flash written while it is protected:", address);
  writable = false;
  flash_busy_until = CORE_CYCLE + MHZ * microseconds;
  report(kind, now, "\"address\":%u,\"bytes\":%u", address, bytes);
}

// It can only clear bits, and wraps round within a page.
static void program(u32 address, const u8 *bytes, u32 length) {
  if (length > FLASH_BUFFER_SIZE) fault("flash write longer than the controller's buffer:", length);
  CORE_CYCLE += APB_CYCLES * 8 * length;
  begin_write("program", address, length, PROGRAM_FIRST_BYTE_US + length * PROGRAM_NEXT_TWO_BYTES_US / 2);
  for (u32 i = 0; i < length; i++) flash[(address & -PAGE_BYTES) | (address + i) % PAGE_BYTES] &= bytes[i];
  flash_programs++;
}

static void erase(u32 address, u32 size, u32 microseconds) {
  begin_write("erase", address & -size, size, microseconds);
  memset(flash + (address & -size), ERASED, size);
  flash_erases++;
}

static void read_out(u32 address, u8 *bytes, u32 length, u32 lanes) {
  for (u32 i = 0; i < length && i < FLASH_BUFFER_SIZE; i++) bytes[i] = flash[(address + i) % FLASH_SIZE];
  CORE_CYCLE += APB_CYCLES * length * 8 / lanes;
}

void flash_command(FlashOpcode opcode, u32 address, u32 *buffer, u32 bytes_out, u32 bytes_in) {
  if (now < flash_busy_until && opcode != FLASH_READ_STATUS) fault("flash command while it is busy:", opcode);
  address %= FLASH_SIZE;
  // The driver spins until the command is over.
  CORE_CYCLE += APB_CYCLES * COMMAND_CLOCKS;
  switch (opcode) {
    case FLASH_READ_ID: *buffer = __builtin_bswap32(JEDEC_ID) >> 8; break;
    case FLASH_READ_STATUS:
      *buffer = now < flash_busy_until ? STATUS_BUSY | STATUS_WRITABLE : writable * STATUS_WRITABLE;
      break;
    case FLASH_READ_STATUS_2: *buffer = quad_enabled * STATUS_2_QUAD; break;
    case FLASH_WRITE_ENABLE: writable = true; break;
    case FLASH_WRITE_DISABLE: writable = false; break;
    case FLASH_WRITE_STATUS:
    case FLASH_WRITE_STATUS_2: quad_enabled = true, writable = false; break;
    case FLASH_PROGRAM: program(address, (u8 *)buffer, bytes_out); break;
    case FLASH_ERASE_SECTOR: erase(address, SECTOR_BYTES, ERASE_SECTOR_US); break;
    case FLASH_ERASE_BLOCK: erase(address, BLOCK_BYTES, ERASE_BLOCK_US); break;
    case FLASH_READ:
    case FLASH_FAST_READ: read_out(address, (u8 *)buffer, bytes_in, 1); break;
    case FLASH_DUAL_READ:
    case FLASH_DUAL_IO_READ: read_out(address, (u8 *)buffer, bytes_in, 2); break;
    case FLASH_QUAD_READ:
    case FLASH_QUAD_IO_READ: read_out(address, (u8 *)buffer, bytes_in, 4); break;
    default: *buffer = 0;
  }
}

void note_caches(bool all_on) {
  static bool were_on;
  static u64 off_since;
  if (were_on && !all_on) off_since = now;
  if (!were_on && all_on && off_since) longest_cache_off = later(longest_cache_off, now - off_since);
  were_on = all_on;
}

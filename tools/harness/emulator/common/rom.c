#include "rom.h"

#include "console.h"
#include "flash.h"
#include "image.h"
#include "report.h"
#include "settings.h"
#include "symbols.h"

enum { RESET_POWER_ON = 1, RESET_DEEP_SLEEP = 5, CRC_CYCLES_PER_BYTE = 9 };
enum { PARTITION_ENTRY_SIZE = 32, PARTITION_DIGEST_MAGIC = 0xebeb, DIGEST_SIZE = 16 };

static void ignore(void) { return_to_caller(0); }

static RomTarget resolve(u32 entry) {
  const char *name = NULL;
  EACH_SYMBOL(symbol) {
    if (symbol->address != entry) continue;
    name = symbol->name;
    if (!symbol->in_app && find_in_app(name).address) return (RomTarget){.address = find_in_app(name).address};
    for (const RomCall *call = ROM_CALLS; call->name; call++)
      if (!strcmp(name, call->name)) return (RomTarget){.run = call->run};
    u32 routine = find_in_rom(name).address;
    if (routine >= ROM_LIBRARY && routine < ROM_CALLBACKS) return (RomTarget){.address = routine};
  }
  if (name) {
    if (settings.verbose) report_text("note", "The ROM's %s is ignored.", name);
    return (RomTarget){.run = ignore};
  }
  // On the ESP32, ESP-IDF does the start of longjmp itself, and then jumps into the ROM's.
  enum { LONGJMP_START = 20 };
  if (entry - LONGJMP_START != find_in_app("longjmp").address) fault("jump into the ROM at", entry);
  return (RomTarget){.address = resolve(entry - LONGJMP_START).address + LONGJMP_START};
}

RomTarget rom_target(u32 entry) {
  static RomTarget targets[ROM_SIZE];
  RomTarget *target = targets + (entry - ROM);
  if (!target->run && !target->address) *target = resolve(entry);
  return *target;
}

void rom_printf(void) {
  for (const char *text = format_for_guest(0); *text; text++) console_put(CONSOLE_UART, *text);
  return_to_caller(0);
}

void rom_reset_reason(void) { return_to_caller(settings.woken ? RESET_DEEP_SLEEP : RESET_POWER_ON); }

void rom_reset(void) { crash("the firmware reset the chip"); }

void rom_crc32(void) {
  u32 crc = ~argument(0);
  for (u32 i = 0; i < argument(2); i++, CORE_CYCLE += CRC_CYCLES_PER_BYTE) {
    crc ^= load(argument(1) + i, 1);
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return_to_caller(~crc);
}

// Only the partition table is hashed, and the digest in its last entry is taken on trust.
void rom_md5_final(void) {
  u8 *table = flash + PARTITION_TABLE;
  for (u8 *entry = table; entry < table + PARTITION_TABLE_SIZE; entry += PARTITION_ENTRY_SIZE)
    if (read_bytes(entry, 2) == PARTITION_DIGEST_MAGIC)
      memcpy(range_at(argument(0), DIGEST_SIZE), entry + PARTITION_ENTRY_SIZE - DIGEST_SIZE, DIGEST_SIZE);
  return_to_caller(0);
}

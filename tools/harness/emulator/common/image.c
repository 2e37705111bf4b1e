#include "image.h"

#include <errno.h>

#include "flash.h"
#include "report.h"
#include "settings.h"
#include "symbols.h"

enum { APP = 0x10000, APP_HEADER_SIZE = 24, APP_MAGIC = 0xe9, PAGE_SIZE = 0x10000 };
enum { ELF_MAGIC = 0x464c457f, ELF_SYMBOL_TABLE = 2, ELF_FUNCTION = 2, ELF_LOADED = 1 };
enum { ELF_SECTION_SIZE = 40, ELF_SYMBOL_SIZE = 16, ELF_SEGMENT_SIZE = 32 };

typedef struct {
  const char *path;
  u8 *bytes;
  u64 size;
} File;

static File read_file(const char *path) {
  FILE *stream = fopen(path, "rb");
  if (!stream) refuse("%s cannot be read: %s.", path, strerror(errno));
  File file = {.path = path};
  // Ends with a zero, so that no name can run past the end.
  for (size_t length = 1; length; file.size += length) {
    file.bytes = realloc(file.bytes, 2 * file.size + PAGE_SIZE + 1);
    length = fread(file.bytes + file.size, 1, file.size + PAGE_SIZE, stream);
  }
  file.bytes[file.size] = 0;
  fclose(stream);
  return file;
}

static File read_part(const char *name) {
  char *path = malloc(strlen(settings.image) + strlen(name) + 2);
  sprintf(path, "%s/%s", settings.image, name);
  return read_file(path);
}

static u8 *part_of(File file, u64 offset, u64 length) {
  if (offset + length > file.size) refuse("%s is cut short.", file.path);
  return file.bytes + offset;
}

static u32 field(File file, u64 offset, int size) { return read_bytes(part_of(file, offset, size), size); }

static void copy_segment(File file, u32 offset, u32 length, u32 address) {
  u8 *bytes = part_of(file, offset, length);
  for (u32 i = 0; i < length; i++) {
    if (!locate(address + i))
      refuse("%s loads at 0x%08x, where the " CHIP_NAME " has no memory.", file.path, address + i);
    *locate(address + i) = bytes[i];
  }
}

static void read_symbols(File elf, bool in_app) {
  if (field(elf, 0, 4) != ELF_MAGIC || field(elf, 18, 2) != ELF_MACHINE)
    refuse("%s is not an ELF file for the " CHIP_NAME ".", elf.path);
  u64 sections = field(elf, 32, 4);
  for (u32 i = 0; i < field(elf, 48, 2); i++) {
    u64 section = sections + i * ELF_SECTION_SIZE;
    if (field(elf, section + 4, 4) != ELF_SYMBOL_TABLE) continue;
    u64 table = field(elf, section + 16, 4), end = table + field(elf, section + 20, 4);
    u64 names = field(elf, sections + (u64)field(elf, section + 24, 4) * ELF_SECTION_SIZE + 16, 4);
    for (u64 entry = table; entry < end; entry += ELF_SYMBOL_SIZE) {
      const char *name = (char *)part_of(elf, names + field(elf, entry, 4), 1);
      // Those with `$` only mark the kind of code, and those with no section are undefined.
      if (!*name || *name == '$' || !field(elf, entry + 14, 2)) continue;
      bool is_function = (field(elf, entry + 12, 1) & 15) == ELF_FUNCTION;
      add_symbol((Symbol){name, field(elf, entry + 4, 4), field(elf, entry + 8, 4), is_function, in_app});
    }
  }
}

static void load_rom(File elf) {
  read_symbols(elf, false);
  for (u32 i = 0; i < field(elf, 44, 2); i++) {
    u64 segment = (u64)field(elf, 28, 4) + i * ELF_SEGMENT_SIZE;
    if (field(elf, segment, 4) == ELF_LOADED)
      copy_segment(elf, field(elf, segment + 4, 4), field(elf, segment + 16, 4), field(elf, segment + 8, 4));
  }
}

static void load_segments(File app) {
  for (u32 offset = APP_HEADER_SIZE, segment = 0; segment < field(app, 1, 1); segment++) {
    u32 address = field(app, offset, 4), length = field(app, offset + 4, 4);
    offset += 8;
    part_of(app, offset, length);
    if (map_flash(address, (APP + offset) / PAGE_SIZE))
      for (u32 page = (address & -PAGE_SIZE) + PAGE_SIZE; page < address + length; page += PAGE_SIZE)
        map_flash(page, (APP + offset + (page - address)) / PAGE_SIZE);
    else if (address)  // One at 0 is only padding.
      copy_segment(app, offset, length, address);
    offset += length;
  }
}

u32 load_image(void) {
  File app = read_part("xs_esp32.bin"), table = read_part("partition-table.bin");
  if (field(app, 0, 1) != APP_MAGIC) refuse("%s is not an app's image.", app.path);
  if (field(app, 12, 2) != CHIP_ID) refuse("%s was not built for the " CHIP_NAME ".", app.path);
  if (app.size > FLASH_SIZE - APP) refuse("%s does not fit the flash.", app.path);
  if (table.size > PARTITION_TABLE_SIZE) refuse("%s is too long for a partition table.", table.path);
  read_symbols(read_part("xs_esp32.elf"), true);
  load_rom(read_file(settings.rom));
  load_segments(app);

  // Last, so that a bad image leaves a kept flash as it was.
  open_flash();
  // ESP-IDF reads the flash's mode and size from the bootloader's header, which is like the app's.
  memcpy(flash + BOOTLOADER, part_of(app, 0, APP_HEADER_SIZE), APP_HEADER_SIZE);
  memcpy(flash + PARTITION_TABLE, table.bytes, table.size);
  memcpy(flash + APP, app.bytes, app.size);
  return field(app, 4, 4);
}

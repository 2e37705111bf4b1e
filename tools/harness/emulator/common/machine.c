#include "machine.h"

#include "report.h"

u64 now, next_event, run_until, unaligned_accesses;
Work total;
u32 io[IO_SIZE / 4];

const char *text_at(u32 address) { return (char *)locate(address) ?: "(bad pointer)"; }

u32 word_at(u32 address) { return address % 4 || !locate(address) ? 0 : read_bytes(locate(address), 4); }

u8 *range_at(u32 address, u32 length) {
  u8 *first = locate(address);
  if (!first || (length && locate(address + length - 1) != first + length - 1)) fault("no memory at", address);
  return first;
}

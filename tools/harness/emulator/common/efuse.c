#include "efuse.h"

#include "report.h"

u32 efuse_writes;

void burn_efuses(u32 block, const u32 *staged, u32 *fuses, u32 words) {
  for (u32 word = 0; word < words; word++) {
    if (!staged[word]) continue;
    efuse_writes++;
    report("efuse", now, "\"block\":%u,\"word\":%u,\"bits\":%u", block, word, staged[word]);
    if (fuses) fuses[word] |= staged[word];
  }
}

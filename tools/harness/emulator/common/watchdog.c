#include "watchdog.h"

#include "report.h"

enum { CONFIG_AT = 0x48, PRESCALER_AT = 0x4c, FIRST_STAGE_AT = 0x50 };

u64 longest_unfed[2];
static u64 fed_at[2];

void check_watchdog(int group, u32 registers, u32 clock_cycles) {
  if (!(REG(registers + CONFIG_AT) >> 31)) return feed_watchdog(group);
  u64 limit = (u64)REG(registers + FIRST_STAGE_AT) * (REG(registers + PRESCALER_AT) >> 16) * clock_cycles;
  u64 unfed = now - fed_at[group];
  longest_unfed[group] = later(longest_unfed[group], unfed);
  if (limit && unfed > limit) crash("the watchdog of timer group %d expired", group);
}

void feed_watchdog(int group) { fed_at[group] = now; }

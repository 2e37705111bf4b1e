#include "timers.h"

#include "watchdog.h"

enum { TIMER_ALARM = 1 << 10, TIMER_INTERRUPT = 1 << 11, TIMER_RELOAD = 1 << 29 };
// From a timer's `registers`, and from its group.
enum { COUNT_AT = 4, LATCH_AT = 0xc, ALARM_AT = 0x10, RELOAD_AT = 0x18, LOAD_AT = 0x20 };
enum { FEED_AT = 0x60, CALIBRATION_AT = 0x68, CALIBRATION_RESULT_AT = 0x6c, CALIBRATED = 1 << 15 };
enum { ENABLED_AT = 0x98, RAISED_AT = 0x9c, PENDING_AT = 0xa0, CLEAR_AT = 0xa4, GROUP_SIZE = TIMG1 - TIMG0 };

typedef struct {
  u32 group, config, registers, bit;
  u64 base, since;
} Timer;

// Two general timers in each group, and the first group's third, which esp_timer uses.
static Timer timers[] = {{TIMG0, TIMG0, TIMG0, 0, 0, 0},
                         {TIMG0, TIMG0 + 0x24, TIMG0 + 0x24, 1, 0, 0},
                         {TIMG0, TIMG0 + 0x70, TIMG0 + 0x74, 3, 0, 0},
                         {TIMG1, TIMG1, TIMG1, 0, 0, 0},
                         {TIMG1, TIMG1 + 0x24, TIMG1 + 0x24, 1, 0, 0}};

static u64 pair_at(u32 address) { return REG(address) | (u64)REG(address + 4) << 32; }
static u32 tick_cycles(const Timer *timer) { return ((REG(timer->config) >> 13 & 0xffff) ?: 65536) * APB_CYCLES; }

static u64 timer_count(const Timer *timer) {
  return timer->base + (REG(timer->config) >> 31 ? (now - timer->since) / tick_cycles(timer) : 0);
}

static void reload_timer(Timer *timer) { timer->base = pair_at(timer->registers + RELOAD_AT), timer->since = now; }

static void update_timer(Timer *timer) {
  u32 config = REG(timer->config);
  if (!(config >> 31 && config & TIMER_ALARM)) return;
  u64 alarm = pair_at(timer->registers + ALARM_AT), ticks = alarm - timer->base;
  if (timer_count(timer) < alarm) return expect_event(ticks >> 44 ? NEVER : timer->since + ticks * tick_cycles(timer));
  REG(timer->group + RAISED_AT) |= 1 << timer->bit;
  REG(timer->config) &= ~TIMER_ALARM;
  if (config & TIMER_RELOAD) reload_timer(timer);
}

void update_timers(void) {
  for (u32 i = 0; i < COUNT(timers); i++) update_timer(timers + i);
  for (int group = 0; group < 2; group++) check_watchdog(group, TIMG0 + group * GROUP_SIZE, APB_CYCLES);
}

static u32 group_pending(u32 group) { return REG(group + RAISED_AT) & REG(group + ENABLED_AT); }

u32 timers_pending(void) {
  u32 pending = 0;
  if (!group_pending(TIMG0) && !group_pending(TIMG1)) return 0;
  for (Timer *timer = timers; timer < timers + COUNT(timers); timer++)
    if (group_pending(timer->group) >> timer->bit & 1 && REG(timer->config) & TIMER_INTERRUPT)
      pending |= 1 << (4 * (timer->group == TIMG1) + timer->bit);
  return pending;
}

u32 read_timer_group(u32 address) {
  static const u32 CALIBRATED_HZ[] = {SLOW_CLOCK_HZ, 33203, 32768, 1};
  u32 group = address & -GROUP_SIZE, calibration = REG(group + CALIBRATION_AT);
  switch (address - group) {
    case CALIBRATION_AT: return calibration | CALIBRATED;
    case CALIBRATION_RESULT_AT:
      return (u64)(calibration >> 16 & 0x7fff) * CRYSTAL_HZ / CALIBRATED_HZ[calibration >> 13 & 3] << 7;
    case PENDING_AT: return group_pending(group);
    default: return REG(address);
  }
}

void write_timer_group(u32 address, u32 value) {
  u32 group = address & -GROUP_SIZE;
  if (address - group == FEED_AT) check_watchdog(group == TIMG1, group, APB_CYCLES), feed_watchdog(group == TIMG1);
  if (address - group == CLEAR_AT) REG(group + RAISED_AT) &= ~value;
  for (Timer *timer = timers; timer < timers + COUNT(timers); timer++) {
    if (address == timer->config && (REG(address) ^ value) & ~(TIMER_ALARM | TIMER_INTERRUPT | TIMER_RELOAD))
      timer->base = timer_count(timer), timer->since = now;
    if (address == timer->registers + LOAD_AT) reload_timer(timer);
    if (address == timer->registers + LATCH_AT) {
      REG(timer->registers + COUNT_AT) = timer_count(timer);
      REG(timer->registers + COUNT_AT + 4) = timer_count(timer) >> 32;
      return;
    }
  }
  REG(address) = value;
}

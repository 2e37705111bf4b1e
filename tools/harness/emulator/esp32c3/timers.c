#include "timers.h"

#include "bus.h"
#include "watchdog.h"

enum { CRYSTAL_CYCLES = MHZ / 40 };

// ---- The system timer: two counters at 16 MHz, and three alarms

enum {
  TICK_CYCLES = MHZ / 16,
  UNIT_LATCH = SYSTIMER + 4,
  UNIT_LOAD_VALUE = SYSTIMER + 0xc,
  ALARM_VALUE = SYSTIMER + 0x1c,
  ALARM_CONFIG = SYSTIMER + 0x34,
  UNIT_VALUE = SYSTIMER + 0x40,
  ALARM_LOAD = SYSTIMER + 0x50,
  UNIT_LOAD = SYSTIMER + 0x5c,
  ALARMS_ENABLED = SYSTIMER + 0x64,
  ALARMS_RAISED = SYSTIMER + 0x68,
  ALARMS_CLEAR = SYSTIMER + 0x6c,
  ALARMS_PENDING = SYSTIMER + 0x70,
};
enum { UNITS = 2, ALARMS = 3, LATCHED = 1 << 29, PERIOD_MASK = 0x3ffffff, PERIODIC = 1 << 30 };

static s64 unit_offset[UNITS];
static u64 alarm_target[ALARMS];
static bool alarm_armed[ALARMS];

static u64 unit_count(int unit) { return now / TICK_CYCLES + unit_offset[unit]; }
static u64 high_then_low(u32 address) { return (u64)REG(address) << 32 | REG(address + 4); }

static void update_alarm(int alarm) {
  if (!alarm_armed[alarm] || !(REG(SYSTIMER) >> (24 - alarm) & 1)) return;
  u32 config = REG(ALARM_CONFIG + 4 * alarm), period = config & PERIOD_MASK;
  u64 count = unit_count(config >> 31);
  if (count >= alarm_target[alarm]) {
    REG(ALARMS_RAISED) |= 1 << alarm;
    alarm_armed[alarm] = config & PERIODIC && period;
    if (!alarm_armed[alarm]) return;
    while (alarm_target[alarm] <= count) alarm_target[alarm] += period;
  }
  expect_event(now + (alarm_target[alarm] - count) * TICK_CYCLES);
}

u32 systimer_pending(void) { return REG(ALARMS_RAISED) & REG(ALARMS_ENABLED) & 7; }

u32 read_systimer(u32 address) {
  if (address - UNIT_LATCH < 4 * UNITS) return LATCHED;
  return address == ALARMS_PENDING ? systimer_pending() : REG(address);
}

void write_systimer(u32 address, u32 value) {
  if (address - UNIT_LATCH < 4 * UNITS) {
    int unit = (address - UNIT_LATCH) / 4;
    REG(UNIT_VALUE + 8 * unit) = unit_count(unit) >> 32;
    REG(UNIT_VALUE + 8 * unit + 4) = unit_count(unit);
  } else if (address - UNIT_LOAD < 4 * UNITS) {
    int unit = (address - UNIT_LOAD) / 4;
    unit_offset[unit] += high_then_low(UNIT_LOAD_VALUE + 8 * unit) - unit_count(unit);
    update_events();
  } else if (address - ALARM_LOAD < 4 * ALARMS) {
    int alarm = (address - ALARM_LOAD) / 4;
    u32 config = REG(ALARM_CONFIG + 4 * alarm), period = config & PERIOD_MASK;
    alarm_target[alarm] = period ? unit_count(config >> 31) + period : high_then_low(ALARM_VALUE + 8 * alarm);
    alarm_armed[alarm] = true;
    update_events();
  } else if (address == ALARMS_CLEAR) REG(ALARMS_RAISED) &= ~value;
  else {
    REG(address) = value;
    if (address == SYSTIMER) update_events();
  }
}

// ---- The timer groups: each has one timer and a watchdog

enum {
  CONFIG_AT = 0,
  COUNT_AT = 4,
  LATCH_AT = 0xc,
  ALARM_AT = 0x10,
  RELOAD_AT = 0x18,
  LOAD_AT = 0x20,
  WATCHDOG_AT = 0x48,
  FEED_AT = 0x60,
  CALIBRATION_AT = 0x68,
  CALIBRATION_RESULT_AT = 0x6c,
  ENABLED_AT = 0x70,
  RAISED_AT = 0x74,
  PENDING_AT = 0x78,
  CLEAR_AT = 0x7c,
};
enum { TIMER_ON_CRYSTAL = 1 << 9, TIMER_ALARM = 1 << 10, TIMER_DIVIDER_RESET = 1 << 12, TIMER_RELOAD = 1 << 29 };
enum { WATCHDOG_ON_CRYSTAL = 1 << 21, CALIBRATED = 1 << 15 };

typedef struct {
  u32 base;
  // It had this count at the cycle `since`.
  u64 count, since;
} Timer;

static Timer timers[] = {{.base = TIMG0}, {.base = TIMG1}};

static u64 low_then_high(u32 address) { return REG(address) | (u64)REG(address + 4) << 32; }

static u32 tick_cycles(const Timer *timer) {
  u32 config = REG(timer->base);
  return ((config >> 13 & 0xffff) ?: 65536) * (config & TIMER_ON_CRYSTAL ? CRYSTAL_CYCLES : APB_CYCLES);
}

static u64 timer_count(const Timer *timer) {
  return timer->count + (REG(timer->base) >> 31 ? (now - timer->since) / tick_cycles(timer) : 0);
}

static void reload(Timer *timer) { timer->count = low_then_high(timer->base + RELOAD_AT), timer->since = now; }

static void update_group(Timer *timer) {
  u32 base = timer->base, config = REG(base);
  check_watchdog(timer - timers, base, REG(base + WATCHDOG_AT) & WATCHDOG_ON_CRYSTAL ? CRYSTAL_CYCLES : APB_CYCLES);
  if (!(config >> 31 && config & TIMER_ALARM)) return;
  u64 alarm = low_then_high(base + ALARM_AT);
  if (timer_count(timer) < alarm) return expect_event(timer->since + (alarm - timer->count) * tick_cycles(timer));
  REG(base + RAISED_AT) |= 1;
  REG(base) &= ~TIMER_ALARM;
  if (config & TIMER_RELOAD) reload(timer);
}

u32 group_pending(u32 base) { return REG(base + RAISED_AT) & REG(base + ENABLED_AT); }

u32 read_timer_group(u32 address) {
  static const u32 CALIBRATED_HZ[] = {SLOW_CLOCK_HZ, 68359, 32768, 1};
  u32 base = address & -4096, calibration = REG(base + CALIBRATION_AT);
  switch (address - base) {
    case CALIBRATION_AT: return calibration | CALIBRATED;
    case CALIBRATION_RESULT_AT:
      return (u64)(calibration >> 16 & 0x7fff) * CRYSTAL_HZ / CALIBRATED_HZ[calibration >> 13 & 3] << 7;
    case PENDING_AT: return group_pending(base);
    default: return REG(address);
  }
}

void write_timer_group(u32 address, u32 value) {
  Timer *timer = timers + (address >= TIMG1);
  switch (address - timer->base) {
    case CONFIG_AT:
      if ((REG(address) ^ value) & ~(TIMER_ALARM | TIMER_DIVIDER_RESET | TIMER_RELOAD))
        timer->count = timer_count(timer), timer->since = now;
      REG(address) = value & ~TIMER_DIVIDER_RESET;
      return update_events();
    case LATCH_AT:
      REG(timer->base + COUNT_AT) = timer_count(timer), REG(timer->base + COUNT_AT + 4) = timer_count(timer) >> 32;
      return;
    case ALARM_AT: REG(address) = value; return update_events();
    case LOAD_AT: reload(timer); return update_events();
    case FEED_AT: update_group(timer); return feed_watchdog(timer - timers);
    case CLEAR_AT: REG(timer->base + RAISED_AT) &= ~value; return;
    default: REG(address) = value;
  }
}

void update_timers(void) {
  for (int alarm = 0; alarm < ALARMS; alarm++) update_alarm(alarm);
  for (u32 group = 0; group < COUNT(timers); group++) update_group(timers + group);
}

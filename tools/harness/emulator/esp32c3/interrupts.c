#include "interrupts.h"

#include "gpio.h"
#include "spi.h"
#include "timers.h"

enum {
  SOURCE_GPIO = 16,
  SOURCE_SPI2 = 19,
  SOURCE_TIMG0 = 32,
  SOURCE_TIMG1 = 34,
  SOURCE_SYSTIMER = 37,
  SOURCE_FROM_CPU = 50
};
enum { FROM_CPU = SYSTEM + 0x28 };

bool interrupts_changed;

u64 interrupt_sources(void) {
  u64 sources = (u64)systimer_pending() << SOURCE_SYSTIMER;
  for (int i = 0; i < 4; i++) sources |= (u64)(REG(FROM_CPU + 4 * i) & 1) << (SOURCE_FROM_CPU + i);
  if (gpio_pending()) sources |= 1 << SOURCE_GPIO;
  if (spi_pending()) sources |= 1 << SOURCE_SPI2;
  return sources | (u64)(group_pending(TIMG0) & 1) << SOURCE_TIMG0 | (u64)(group_pending(TIMG1) & 1) << SOURCE_TIMG1;
}

u32 pending_line(void) {
  static u32 best;
  if (!interrupts_changed) return best;
  interrupts_changed = false, best = 0;
  u32 best_priority = 0;
  for (u64 sources = interrupt_sources(); sources; sources &= sources - 1) {
    u32 line = REG(MATRIX + 4 * __builtin_ctzll(sources)) & 31, priority = REG(INT_PRIORITY + 4 * line);
    if (!line || !(REG(INT_ENABLE) >> line & 1) || priority < REG(INT_THRESHOLD)) continue;
    if (priority > best_priority || (priority == best_priority && line < best)) best = line, best_priority = priority;
  }
  return best;
}

#include "interrupts.h"

#include "bus.h"
#include "gpio.h"
#include "settings.h"
#include "spi.h"
#include "timers.h"

enum { SOURCE_TIMERS = 14, SOURCE_GPIO = 22, SOURCE_FROM_CPU = 24, SOURCE_SPI0 = 28, SOURCE_UART1 = 35 };
enum { FROM_CPU = DPORT + 0xdc, EXCEPTION_LEVEL = 3 };

static const u32 LINES_AT_LEVEL[8] = {0, 0x000637ff, 0x00380000, 0x28c08800, 0x53000000, 0x84010000, 0, 0x00004000};

u32 interrupt_level(const Core *c) {
  u32 masked = later(c->sr[PS] & PS_LEVEL, c->sr[PS] & PS_EXCM ? EXCEPTION_LEVEL : 0);
  for (u32 level = COUNT(LINES_AT_LEVEL) - 1; c->pending && level > masked; level--)
    if (c->pending & LINES_AT_LEVEL[level]) return level;
  return 0;
}

u64 interrupt_sources(int number) {
  u64 sources = timers_pending() << SOURCE_TIMERS;
  for (int i = 0; i < 4; i++) sources |= (REG(FROM_CPU + 4 * i) & 1) << (SOURCE_FROM_CPU + i);
  if (gpio_pending(number)) sources |= 1 << SOURCE_GPIO;
  if (spi_pending()) sources |= 1ull << (SOURCE_SPI0 + board.spi_host);
  if (uart1_pending()) sources |= 1ull << SOURCE_UART1;
  return sources;
}

void update_core(int number) {
  Core *c = cores + number;
  u32 lines = 0;
  for (u64 sources = interrupt_sources(number); sources; sources &= sources - 1)
    lines |= 1u << (REG((number ? APP_MATRIX : PRO_MATRIX) + 4 * __builtin_ctzll(sources)) & 31);
  c->sr[INTERRUPT] |= lines & ~c->lines & EDGE_LINES;
  c->lines = lines;
  for (int i = 0; i < 3; i++) {
    if (!c->compare_due[i]) continue;
    if (now >= c->compare_due[i]) c->sr[INTERRUPT] |= 1 << COMPARE_LINES[i], c->compare_due[i] += 1ull << 32;
    expect_event(c->compare_due[i]);
  }
  update_pending(c);
  if (!c->waiting || !interrupt_level(c)) return;
  c->idle += later(now, c->cycle) - c->cycle;
  c->waiting = false, c->cycle = later(now, c->cycle);
}

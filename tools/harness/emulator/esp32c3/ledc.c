#include "ledc.h"

#include "waves.h"

enum { CHANNELS = 6, CHANNEL_SIZE = 0x14, DUTY_AT = 8, DUTY_START_AT = 0xc, OUTPUT_ON = 1 << 2, IDLE_HIGH = 1 << 3 };
enum { TIMERS = LEDC + 0xa0, TIMER_COUNT = 4, TIMER_SIZE = 8, TIMER_UPDATE = 1 << 25, CLOCK_SOURCE = LEDC + 0xd0 };

// A channel's duty and a timer's settings take effect only when they are told to.
static u32 duties[CHANNELS], timers[TIMER_COUNT];

Wave pwm_wave(int signal) {
  static const double SOURCE_HZ[] = {0, 80e6, 17.5e6, 40e6};
  u32 channel = signal - SIGNAL_LEDC;
  if (channel >= CHANNELS) return (Wave){0, 0};
  u32 config = REG(LEDC + CHANNEL_SIZE * channel), timer = timers[config & 3], divider = timer >> 4 & 0x3ffff;
  if (!(config & OUTPUT_ON) || !divider) return (Wave){0, !!(config & IDLE_HIGH)};
  double steps = 1 << (timer & 15);
  return (Wave){SOURCE_HZ[REG(CLOCK_SOURCE) & 3] * 256 / divider / steps, duties[channel] / steps};
}

void write_ledc(u32 address, u32 value) {
  u32 channel = (address - LEDC) / CHANNEL_SIZE, timer = (address - TIMERS) / TIMER_SIZE;
  if (channel < CHANNELS && (address - LEDC) % CHANNEL_SIZE == DUTY_START_AT && value >> 31) {
    duties[channel] = REG(address - DUTY_START_AT + DUTY_AT) >> 4;
    value &= ~(1u << 31);
  }
  if (timer < TIMER_COUNT && address % TIMER_SIZE == 0 && value & TIMER_UPDATE) timers[timer] = value &= ~TIMER_UPDATE;
  REG(address) = value;
  update_waves();
}

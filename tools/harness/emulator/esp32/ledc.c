#include "ledc.h"

#include <math.h>

#include "waves.h"

enum { CHANNELS = 16, LOW_SPEED = 8, CHANNEL_SIZE = 0x14, DUTY_AT = 8, DUTY_START_AT = 0xc, DUTY_READ_AT = 0x10 };
enum { OUTPUT_ON = 1 << 2, IDLE_HIGH = 1 << 3, LEDC_CLOCK_ON = 1 << 11, SLOW_CLOCK_IS_APB = LEDC + 0x190 };
enum { TIMERS = LEDC + 0x140, TIMER_SIZE = 8, TIMER_STOPPED = 3 << 23, TIMER_ON_APB = 1 << 25, TIMER_UPDATE = 1 << 26 };

static u64 duty_taken_at[CHANNELS];

static u32 channel_at(u32 channel) { return LEDC + CHANNEL_SIZE * channel; }

static u32 timer_of(u32 channel) {
  return REG(TIMERS + TIMER_SIZE * (channel / LOW_SPEED * 4 + (REG(channel_at(channel)) & 3)));
}

// In cycles, or 0 if its timer is stopped.
static double period_of(u32 channel) {
  u32 timer = timer_of(channel), source = timer & TIMER_ON_APB ? APB_CYCLES : MHZ;
  if (channel >= LOW_SPEED && source == APB_CYCLES && !(REG(SLOW_CLOCK_IS_APB) & 1)) source = MHZ / 8;
  if (timer & TIMER_STOPPED || !(REG(CLOCKS_ON) & LEDC_CLOCK_ON)) return 0;
  return (timer >> 5 & 0x3ffff) / 256.0 * (1u << (timer & 31)) * source;
}

Wave pwm_wave(int signal) {
  u32 channel = signal - SIGNAL_LEDC;
  if (channel >= CHANNELS) return (Wave){0, 0};
  u32 config = REG(channel_at(channel)), duty = REG(channel_at(channel) + DUTY_READ_AT) >> 4;
  if (!(config & OUTPUT_ON) || !period_of(channel)) return (Wave){0, !!(config & IDLE_HIGH)};
  return (Wave){MHZ * 1e6 / period_of(channel), ldexp(duty, -(int)(timer_of(channel) & 31))};
}

// The channel whose duty this register starts, or CHANNELS.
static u32 started_channel(u32 address) {
  return (address - LEDC) % CHANNEL_SIZE == DUTY_START_AT ? sooner((address - LEDC) / CHANNEL_SIZE, CHANNELS)
                                                          : CHANNELS;
}

u32 read_ledc(u32 address) {
  u32 channel = started_channel(address);
  return REG(address) | (u32)(channel < CHANNELS && now < duty_taken_at[channel]) << 31;
}

void write_ledc(u32 address, u32 value) {
  u32 channel = started_channel(address);
  if (address - TIMERS < 8 * TIMER_SIZE) {
    REG(address) = value & ~TIMER_UPDATE;
    if (value & TIMER_UPDATE) update_waves();
    return;
  }
  if (channel < CHANNELS && value >> 31) {
    // The bit stays set, and the driver's next change spins on it, for up to one period. Here it is always a whole one.
    duty_taken_at[channel] = period_of(channel) ? now + (u64)period_of(channel) : NEVER;
    REG(channel_at(channel) + DUTY_READ_AT) = REG(channel_at(channel) + DUTY_AT);
    value &= ~(1u << 31);
  }
  REG(address) = value;
  update_waves();
}

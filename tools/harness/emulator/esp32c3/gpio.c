#include "gpio.h"

#include "inputs.h"
#include "pads.h"
#include "panel.h"
#include "waves.h"

enum {
  GPIO_OUT = GPIO + 4,
  GPIO_OUT_SET = GPIO + 8,
  GPIO_OUT_CLEAR = GPIO + 0xc,
  GPIO_ENABLE = GPIO + 0x20,
  GPIO_ENABLE_CLEAR = GPIO + 0x28,
  GPIO_IN = GPIO + 0x3c,
  GPIO_STATUS = GPIO + 0x44,
  GPIO_STATUS_CLEAR = GPIO + 0x4c,
  GPIO_PENDING = GPIO + 0x5c,
  PIN_INTERRUPTS_CORE = 1 << 13,
};
enum {
  MUX_PULL_DOWN = 1 << 7,
  MUX_PULL_UP = 1 << 8,
  MUX_INPUT = 1 << 9,
  FUNCTION_SPI2 = 2,
  SPI2_SCK_PIN = 6,
  SPI2_MOSI_PIN = 7
};
enum {
  RTC_STATE = RTC + 0x18,
  RTC_WAKE_SOURCES = RTC + 0x3c,
  RTC_ISOLATION = RTC + 0x8c,
  RTC_HOLDS = RTC + 0xd0,
  DIGITAL_HOLDS = RTC + 0xd4,
  RTC_WAKE_PINS = RTC + 0x110,
};
// Only the first six pins are the RTC's.
enum { RTC_PINS = 6, DIGITAL_HOLDS_IN_SLEEP = 1 << 11, WAKE_BY_PINS = 1 << 17, WAKE_LOW = 4, WAKE_HIGH = 5 };

Pad configured_pad(int pin) {
  u32 mux = REG(IO_MUX + 4 + 4 * pin);
  int signal = REG(GPIO_ENABLE) >> pin & 1 ? (int)(REG(GPIO_OUT_SELECT + 4 * pin) & 255) : NO_SIGNAL;
  if ((mux >> 12 & 7) == FUNCTION_SPI2)
    signal = pin == SPI2_SCK_PIN ? SIGNAL_SCK : pin == SPI2_MOSI_PIN ? SIGNAL_MOSI : NO_SIGNAL;
  return (Pad){signal, REG(GPIO_OUT) >> pin & 1, mux & MUX_INPUT, mux & MUX_PULL_UP, mux & MUX_PULL_DOWN};
}

static u32 *holds_of(int pin) { return &REG(pin < RTC_PINS ? RTC_HOLDS : DIGITAL_HOLDS); }
bool hold_is_on(int pin) { return *holds_of(pin) >> pin & 1; }
bool hold_lasts_in_sleep(int pin) { return pin < RTC_PINS || REG(RTC_ISOLATION) & DIGITAL_HOLDS_IN_SLEEP; }
void turn_hold_on(int pin) { *holds_of(pin) |= 1 << pin; }

void raise_pin_interrupt(int pin) { REG(GPIO_STATUS) |= 1 << pin; }

u32 gpio_pending(void) {
  u32 pending = 0;
  for (u32 status = REG(GPIO_STATUS); status; status &= status - 1)
    if (REG(GPIO_PIN + 4 * __builtin_ctz(status)) & PIN_INTERRUPTS_CORE) pending |= status & -status;
  return pending;
}

u32 read_gpio(u32 address) {
  return address == GPIO_IN ? input_levels() : address == GPIO_PENDING ? gpio_pending() : REG(address);
}

void write_gpio(u32 address, u32 value) {
  switch (address) {
    case GPIO_OUT_SET: REG(GPIO_OUT) |= value; break;
    case GPIO_OUT_CLEAR: REG(GPIO_OUT) &= ~value; break;
    case GPIO_ENABLE_SET: REG(GPIO_ENABLE) |= value; break;
    case GPIO_ENABLE_CLEAR: REG(GPIO_ENABLE) &= ~value; break;
    case GPIO_STATUS_CLEAR: REG(GPIO_STATUS) &= ~value; break;
    default: REG(address) = value;
  }
  check_panel_pins();
  update_waves();
}

static u64 pins_that_wake(u32 trigger) {
  u32 pins = 0, config = REG(RTC_WAKE_SOURCES) & WAKE_BY_PINS ? REG(RTC_WAKE_PINS) : 0;
  for (int pin = 0; pin < RTC_PINS; pin++)
    if (config >> (31 - pin) & 1 && (config >> (23 - 3 * pin) & 7) == trigger) pins |= 1 << pin;
  return pins;
}

void write_rtc(u32 address, u32 value) {
  REG(address) = value;
  if (address == RTC_HOLDS || address == DIGITAL_HOLDS) update_holds(), update_waves();
  if (address == RTC_STATE && value >> 31) fall_asleep(pins_that_wake(WAKE_LOW), pins_that_wake(WAKE_HIGH));
}

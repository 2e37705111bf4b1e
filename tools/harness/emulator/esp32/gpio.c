#include "gpio.h"

#include "inputs.h"
#include "pads.h"
#include "panel.h"
#include "report.h"
#include "waves.h"

// Each of the first three is followed by registers that set and clear its bits, and then by three for pins 32 to 39.
enum {
  GPIO_OUT = GPIO + 4,
  GPIO_ENABLE = GPIO + 0x20,
  GPIO_STATUS = GPIO + 0x44,
  SET_AT = 4,
  CLEAR_AT = 8,
  HIGH_AT = 0xc
};
enum { GPIO_IN = GPIO + 0x3c, GPIO_IN_HIGH = GPIO + 0x40, APP_PENDING = GPIO + 0x60, PRO_PENDING = GPIO + 0x68 };
enum { APP_PENDING_HIGH = GPIO + 0x74, PRO_PENDING_HIGH = GPIO + 0x7c };
enum { PIN_INTERRUPTS_APP = 1 << 13, PIN_INTERRUPTS_PRO = 1 << 15 };
enum {
  MUX_PULL_DOWN = 1 << 7,
  MUX_PULL_UP = 1 << 8,
  MUX_INPUT = 1 << 9,
  FUNCTION_AT = 12,
  FUNCTION_SPI = 1,
  FUNCTION_GPIO = 2
};

enum {
  RTC_OPTIONS = RTC,
  RTC_STATE = RTC + 0x18,
  RTC_WAKE_SOURCES = RTC + 0x38,
  RTC_WAKE_LEVELS = RTC + 0x60,
  RTC_ISOLATION = RTC + 0x88,
  RTC_HOLDS = RTC + 0xc8,
  EXT1_PADS = RTC + 0xcc,
  RTC_OUT = RTC_IO,
  RTC_ENABLE = RTC_IO + 0xc,
  DIGITAL_HOLDS = RTC_IO + 0x74,
  EXT0_PAD = RTC_IO + 0xbc,
};
enum {
  RTC_FIRST_BIT = 14,
  RESET_PRO_CORE = 1 << 5,
  DIGITAL_HOLDS_IN_SLEEP = 1 << 11,
  WAKE_BY_EXT0 = 1 << 11,
  WAKE_BY_EXT1 = 1 << 12
};

// Each pin's register in IO_MUX.
static const u8 MUX_OFFSETS[PINS] = {0x44, 0x88, 0x40, 0x84, 0x48, 0x6c, 0x60, 0x64, 0x68, 0x54, 0x58, 0x5c, 0x34, 0x38,
                                     0x30, 0x3c, 0x4c, 0x50, 0x70, 0x74, 0x78, 0x7c, 0x80, 0x8c, 0x90, 0x24, 0x28, 0x2c,
                                     0,    0,    0,    0,    0x1c, 0x20, 0x14, 0x18, 0x04, 0x08, 0x0c, 0x10};
static const int SPI_SIGNALS[PINS] = {
    [14] = SIGNAL_SPI2_SCK, [13] = SIGNAL_SPI2_MOSI, [18] = SIGNAL_SPI3_SCK, [23] = SIGNAL_SPI3_MOSI};
// Each digital pad's bit in DIGITAL_HOLDS, plus one.
static const u8 HOLD_BITS[PINS] = {[1] = 2,   [3] = 1,   [5] = 9,   [6] = 3,   [7] = 4,   [8] = 5,
                                   [9] = 6,   [10] = 7,  [11] = 8,  [16] = 10, [17] = 11, [18] = 12,
                                   [19] = 13, [21] = 15, [22] = 16, [23] = 17};

// The RTC owns its pads' resistors and holds, and the whole pad while the bit `owned` is set. A pull-up's bit is
// followed by the pull-down's.
typedef struct {
  // The rest are bits, and `hold` is in RTC_HOLDS. An input-only pad has no `pull_up`.
  u8 number, offset, owned, pull_up, hold;
} RtcPad;

static const RtcPad RTC_PADS[PINS] = {
    [36] = {0, 0x7c, 27, 0, 4},    [37] = {1, 0x7c, 26, 0, 5},    [38] = {2, 0x7c, 25, 0, 6},
    [39] = {3, 0x7c, 24, 0, 7},    [34] = {4, 0x80, 29, 0, 0},    [35] = {5, 0x80, 28, 0, 1},
    [25] = {6, 0x84, 17, 27, 2},   [26] = {7, 0x88, 17, 27, 3},   [33] = {8, 0x8c, 18, 27, 17},
    [32] = {9, 0x8c, 17, 22, 16},  [4] = {10, 0x94, 19, 27, 8},   [0] = {11, 0x98, 19, 27, 9},
    [2] = {12, 0x9c, 19, 27, 10},  [15] = {13, 0xa0, 19, 27, 11}, [13] = {14, 0xa4, 19, 27, 12},
    [12] = {15, 0xa8, 19, 27, 13}, [14] = {16, 0xac, 19, 27, 14}, [27] = {17, 0xb0, 19, 27, 15},
};

static bool is_rtc(int pin) { return RTC_PADS[pin].offset; }
static bool bit_of(u32 address, int bit) { return REG(address) >> bit & 1; }
static bool pin_bit(u32 address, int pin) { return bit_of(address + pin / 32 * HIGH_AT, pin % 32); }
static u32 *mux_of(int pin) { return &REG(IO_MUX + MUX_OFFSETS[pin]); }

// ---- Pads

void reset_pads(void) {
  static const int PULLED_DOWN[] = {2, 4, 12, 13};
  for (int pin = 0; pin < PINS; pin++) REG(GPIO_OUT_SELECT + 4 * pin) = SIGNAL_GPIO;
  for (const int *pin = PULLED_DOWN; pin < PULLED_DOWN + COUNT(PULLED_DOWN); pin++)
    REG(RTC_IO + RTC_PADS[*pin].offset) = 2 << RTC_PADS[*pin].pull_up;
}

void give_pad_to_matrix(u32 pin) {
  if (pin < PINS)
    write_gpio(IO_MUX + MUX_OFFSETS[pin], (*mux_of(pin) & ~(7 << FUNCTION_AT)) | FUNCTION_GPIO << FUNCTION_AT);
}

Pad configured_pad(int pin) {
  u32 mux = *mux_of(pin), function = mux >> FUNCTION_AT & 7;
  Pad pad = {NO_SIGNAL, pin_bit(GPIO_OUT, pin), mux & MUX_INPUT, mux & MUX_PULL_UP, mux & MUX_PULL_DOWN};
  if (function == FUNCTION_SPI && SPI_SIGNALS[pin]) pad.signal = SPI_SIGNALS[pin];
  if (function == FUNCTION_GPIO && pin_bit(GPIO_ENABLE, pin)) pad.signal = REG(GPIO_OUT_SELECT + 4 * pin) & 511;
  if (!is_rtc(pin)) return pad;

  RtcPad rtc = RTC_PADS[pin];
  pad.pull_up = rtc.pull_up && bit_of(RTC_IO + rtc.offset, rtc.pull_up);
  pad.pull_down = rtc.pull_up && bit_of(RTC_IO + rtc.offset, rtc.pull_up + 1);
  if (bit_of(RTC_IO + rtc.offset, rtc.owned)) {
    pad.signal = bit_of(RTC_ENABLE, RTC_FIRST_BIT + rtc.number) ? SIGNAL_GPIO : NO_SIGNAL;
    pad.level = bit_of(RTC_OUT, RTC_FIRST_BIT + rtc.number), pad.input = false;
  }
  return pad;
}

static u32 *holds_of(int pin) { return &REG(is_rtc(pin) ? RTC_HOLDS : DIGITAL_HOLDS); }
static u32 hold_mask(int pin) { return is_rtc(pin) ? 1 << RTC_PADS[pin].hold : 1 << HOLD_BITS[pin] >> 1; }
bool hold_is_on(int pin) { return *holds_of(pin) & hold_mask(pin); }
bool hold_lasts_in_sleep(int pin) { return is_rtc(pin) || REG(RTC_ISOLATION) & DIGITAL_HOLDS_IN_SLEEP; }
void turn_hold_on(int pin) { *holds_of(pin) |= hold_mask(pin); }

int adc_pin(u32 channel) { return channel < 4 ? 36 + channel : 28 + channel; }

// ---- Interrupts

void raise_pin_interrupt(int pin) { REG(GPIO_STATUS + pin / 32 * HIGH_AT) |= 1u << pin % 32; }

u64 gpio_pending(int number) {
  u64 pending = 0, status = REG(GPIO_STATUS) | (u64)(REG(GPIO_STATUS + HIGH_AT) & 255) << 32;
  for (; status; status &= status - 1)
    if (REG(GPIO_PIN + 4 * __builtin_ctzll(status)) & (number ? PIN_INTERRUPTS_APP : PIN_INTERRUPTS_PRO))
      pending |= status & -status;
  return pending;
}

// ---- Registers

u32 read_gpio(u32 address) {
  switch (address) {
    case GPIO_IN: return input_levels();
    case GPIO_IN_HIGH: return input_levels() >> 32;
    case APP_PENDING: return gpio_pending(1);
    case APP_PENDING_HIGH: return gpio_pending(1) >> 32;
    case PRO_PENDING: return gpio_pending(0);
    case PRO_PENDING_HIGH: return gpio_pending(0) >> 32;
    default: return REG(address);
  }
}

void write_gpio(u32 address, u32 value) {
  switch (address) {
    case GPIO_OUT + SET_AT:
    case GPIO_OUT + HIGH_AT + SET_AT:
    case GPIO_ENABLE + SET_AT:
    case GPIO_ENABLE + HIGH_AT + SET_AT:
    case RTC_OUT + SET_AT:
    case RTC_ENABLE + SET_AT: REG(address - SET_AT) |= value; break;
    case GPIO_OUT + CLEAR_AT:
    case GPIO_OUT + HIGH_AT + CLEAR_AT:
    case GPIO_ENABLE + CLEAR_AT:
    case GPIO_ENABLE + HIGH_AT + CLEAR_AT:
    case GPIO_STATUS + CLEAR_AT:
    case GPIO_STATUS + HIGH_AT + CLEAR_AT:
    case RTC_OUT + CLEAR_AT:
    case RTC_ENABLE + CLEAR_AT: REG(address - CLEAR_AT) &= ~value; break;
    default: REG(address) = value;
  }
  if (address == RTC_HOLDS || address == DIGITAL_HOLDS) update_holds();
  check_panel_pins();
  update_waves();
}

// EXT0 is one pad at either level. EXT1 wakes when any of its pads is high, or all are low.
static u64 pins_that_wake(bool level) {
  u64 pins = 0;
  u32 pads = 0;
  if (REG(RTC_WAKE_SOURCES) & WAKE_BY_EXT0 && bit_of(RTC_WAKE_LEVELS, 30) == level) pads |= 1u << (REG(EXT0_PAD) >> 27);
  if (REG(RTC_WAKE_SOURCES) & WAKE_BY_EXT1 && bit_of(RTC_WAKE_LEVELS, 31) == level) pads |= REG(EXT1_PADS);
  for (int pin = 0; pin < PINS; pin++) pins |= (u64)(is_rtc(pin) && pads >> RTC_PADS[pin].number & 1) << pin;
  return pins;
}

void write_rtc(u32 address, u32 value) {
  if (address == RTC_OPTIONS && (value >> 31 || value & RESET_PRO_CORE)) crash("the firmware reset the chip");
  if (address == RTC_STATE && value >> 31) fall_asleep(pins_that_wake(false), pins_that_wake(true));
  write_gpio(address, value);
}

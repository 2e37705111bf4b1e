#include "inputs.h"

#include "link.h"
#include "pads.h"
#include "report.h"
#include "settings.h"

enum { MOST_WAITING = 65536, CABLE = -1 };
// A pin's interrupt, in bits 7 to 9 of its register.
enum { ON_RISE = 1, ON_FALL = 2, ON_EITHER = 3 };

typedef struct {
  u64 at;
  // A button's index with whether it closes, or CABLE with a byte.
  int source, value;
} Input;

// The soonest first.
static Input waiting[MOST_WAITING];
static int waiting_count;
static bool closed[MOST_BUTTONS];

static void schedule(Input input) {
  if (waiting_count == MOST_WAITING) refuse("At most %d edges and bytes may be waiting.", MOST_WAITING);
  input.at = later(input.at, now);
  int i = waiting_count++;
  for (; i && waiting[i - 1].at > input.at; i--) waiting[i] = waiting[i - 1];
  waiting[i] = input;
}

void schedule_edge(u64 at, int button, bool closes) { schedule((Input){at, button, closes}); }
void schedule_byte(u64 at, u8 byte) { schedule((Input){at, CABLE, byte}); }

// A floating pin reads low, so a missing pull-up shows as a button that is stuck.
static bool reads_high(int pin) {
  Pad pad = pad_of(pin);
  if (!pad.input) return false;
  bool pulled_up = pad.pull_up && !pad.pull_down;
  for (int i = 0; i < board.button_count; i++) {
    if (board.buttons[i].pin != pin) continue;
    if (closed[i]) return false;
    pulled_up |= board.buttons[i].has_resistor;
  }
  return pulled_up;
}

u64 input_levels(void) {
  u64 levels = 0;
  for (int pin = 0; pin < PINS; pin++) levels |= (u64)reads_high(pin) << pin;
  return levels;
}

u32 adc_reading(int pin) {
  for (int i = 0; i < board.button_count; i++)
    if (board.buttons[i].pin == pin && closed[i]) return board.buttons[i].ladder_reading;
  return pin == board.battery ? settings.battery_reading : 0;
}

static void move_contact(int index, bool closes) {
  int pin = board.buttons[index].pin, trigger = REG(GPIO_PIN + 4 * pin) >> 7 & 7;
  bool was_high = reads_high(pin);
  closed[index] = closes;
  if (reads_high(pin) != was_high && (trigger == ON_EITHER || trigger == (was_high ? ON_FALL : ON_RISE)))
    raise_pin_interrupt(pin);
}

void update_inputs(void) {
  while (waiting_count && waiting[0].at <= now) {
    Input input = waiting[0];
    memmove(waiting, waiting + 1, --waiting_count * sizeof *waiting);
    if (input.source == CABLE) link_receive(input.value);
    else move_contact(input.source, input.value);
  }
  if (waiting_count) expect_event(waiting[0].at);
}

#include "pads.h"

#include "report.h"
#include "settings.h"

static bool held[PINS];
static Pad held_pads[PINS];

Pad pad_of(int pin) { return held[pin] ? held_pads[pin] : configured_pad(pin); }

int output_level(int pin) {
  Pad pad = pad_of(pin);
  return pad.signal == SIGNAL_GPIO ? pad.level : -1;
}

void update_holds(void) {
  for (int pin = 0; pin < PINS; pin++) {
    held_pads[pin] = pad_of(pin);
    held[pin] = hold_is_on(pin);
  }
}

void restore_holds(void) {
  for (int i = 0; i < settings.held.count; i++) {
    int pin, level, pulled;
    if (sscanf(settings.held.names[i], "%d,%d,%d", &pin, &level, &pulled) != 3 || (u32)pin >= PINS)
      refuse("The held pin \"%s\" must be a pin, a level, and 0 or 1.", settings.held.names[i]);
    turn_hold_on(pin);
    held[pin] = true;
    held_pads[pin] = (Pad){level < 0 ? NO_SIGNAL : SIGNAL_GPIO, level > 0, .input = pulled, .pull_up = pulled};
  }
}

void fall_asleep(u64 wake_when_low, u64 wake_when_high) {
  static const char *const LEVELS[] = {"null", "0", "1"};
  begin_stop("sleep");
  printf(",\"held\":[");
  for (int pin = 0, listed = 0; pin < PINS; pin++) {
    if (!held[pin] || !hold_lasts_in_sleep(pin)) continue;
    printf("%s{\"pin\":%d,\"level\":%s,\"pulled\":%s}", listed++ ? "," : "", pin, LEVELS[output_level(pin) + 1],
           json_boolean(pad_of(pin).pull_up || pad_of(pin).pull_down));
  }
  printf("],\"wakePins\":[");
  for (int pin = 0, listed = 0; pin < PINS; pin++) {
    if (!((wake_when_low | wake_when_high) >> pin & 1)) continue;
    printf("%s{\"pin\":%d,\"level\":%llu,\"pulledUp\":%s}", listed++ ? "," : "", pin, wake_when_high >> pin & 1,
           json_boolean(pad_of(pin).pull_up && !pad_of(pin).pull_down));
  }
  putchar(']');
  end_stop();
}

#include "waves.h"

#include "pads.h"
#include "report.h"
#include "settings.h"

Wave backlight;
u64 backlight_lit_at = NEVER;

static void follow(const char *kind, int pin, Wave *last) {
  if (pin == NO_PIN) return;
  Pad pad = pad_of(pin);
  Wave wave = pad.signal == SIGNAL_GPIO ? (Wave){0, pad.level} : pwm_wave(pad.signal);
  if (wave.duty == 0) wave.hz = 0;
  if (wave.hz == last->hz && wave.duty == last->duty) return;
  report(kind, now, "\"hz\":%.1f,\"duty\":%.4f", wave.hz, wave.duty);
  *last = wave;
}

void update_waves(void) {
  static Wave piezo;
  follow("tone", board.piezo, &piezo);
  follow("backlight", board.backlight, &backlight);
  if (backlight.duty > 0) backlight_lit_at = sooner(backlight_lit_at, now);
}

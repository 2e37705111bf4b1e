// Follows the piezo's and the backlight's pins.

#pragma once

#include "base.h"

// `hz` is 0 for a steady level.
typedef struct {
  double hz, duty;
} Wave;

extern Wave backlight;
extern u64 backlight_lit_at;

// To be called when anything that reaches those pins has changed.
void update_waves(void);

// Defined by each chip: what a signal of the GPIO matrix carries, which is nothing unless it is the LEDC's.
Wave pwm_wave(int signal);

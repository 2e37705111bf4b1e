// What the chip does with each pin, and the holds that freeze that, through deep sleep and after it.

#pragma once

#include "base.h"

// A pad's signal is NO_SIGNAL while its driver is off, and otherwise one of the GPIO matrix's.
enum { NO_SIGNAL = -1 };

typedef struct {
  int signal;
  // What it puts out if its signal is SIGNAL_GPIO.
  bool level;
  bool input, pull_up, pull_down;
} Pad;

// ---- Defined by each chip

// As its registers say, whether or not it is held.
Pad configured_pad(int pin);
bool hold_is_on(int pin);
bool hold_lasts_in_sleep(int pin);
void turn_hold_on(int pin);

// ---- Shared

Pad pad_of(int pin);
// 0 or 1, or -1 if the pin is not a plain output.
int output_level(int pin);
// To be called when a register with holds has been written.
void update_holds(void);
// Holds the pins that the settings say were held in the sleep before this run.
void restore_holds(void);

// The masks have a bit for each pin.
_Noreturn void fall_asleep(u64 wake_when_low, u64 wake_when_high);

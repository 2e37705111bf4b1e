// What comes to the pins from outside: buttons, bytes on the cable, and the battery's voltage.

#pragma once

#include "base.h"

void schedule_edge(u64 at, int button, bool closed);
void schedule_byte(u64 at, u8 byte);
// Applies those that are due, and expects the next.
void update_inputs(void);

// A bit for each pin.
u64 input_levels(void);
u32 adc_reading(int pin);

// Defined by each chip: sets the pin's bit in the GPIO's interrupt status.
void raise_pin_interrupt(int pin);

#pragma once

// A pin held for deep sleep stays held after the wake, until this.
void release_held_pins(void);

// Makes a pin a plain output, taking it from any peripheral.
void drive_pin(int pin, int level);

// The game's clock, for the other C modules.

#pragma once

#include <stdbool.h>
#include <stdint.h>

bool hardware_timer_running(void);

// Safe in an interrupt, even while flash is being written.
uint64_t hardware_timer_microseconds(void);

static inline int32_t wrapped_milliseconds(uint64_t microseconds) {
  return (int32_t)(microseconds / 1000);
}

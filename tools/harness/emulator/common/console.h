// The serial console, and the guest's formatted text.

#pragma once

#include "base.h"

typedef enum { CONSOLE_UART, CONSOLE_USB, CONSOLES } Console;

void console_put(Console console, u8 byte);
// Reports lines that have no end yet.
void flush_consoles(void);

// Does a printf for the function being entered, whose format is argument `index`. The text lasts until the next call.
const char *format_for_guest(int index);

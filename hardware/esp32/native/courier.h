// Carries a wake-up from an interrupt to a JavaScript callback, with at most one message in flight for each.

#pragma once

#include <stdbool.h>

#include "xsmc.h"

typedef enum { SIGNAL_ALARM, SIGNAL_EDGE, SIGNAL_COUNT } Signal;

// Keeps `callback` for the life of the machine. Throws if the signal already has one.
void courier_listen(xsMachine *the, Signal signal, xsSlot callback);

// Safe while flash is being written. Returns true if the interrupt should yield when it ends.
bool courier_send_from_isr(Signal signal);

// Reports calls from JavaScript to C, with their arguments and results. They do not nest.

#pragma once

#include "symbols.h"

void add_native(const Symbol *function);
void begin_native(void);
void end_native_if_returning(void);
// Reports a call that threw or will never return, if there is one.
void abandon_native(void);

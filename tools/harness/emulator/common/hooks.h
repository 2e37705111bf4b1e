// Watches the firmware by its symbols: wake-ups, drawing, errors and the rest.

#pragma once

#include "machine.h"
#include "symbols.h"

// By place. A core calls `run_hooks` before an instruction whose entry is not 0.
extern u8 hooks[NO_PLACE + 1];
// Returns false if the function has been answered here, and must not run.
bool run_hooks(void);
void set_hooks(void);

// Whether the run ends when a wake-up does.
extern bool run_ends_with_wake;
// The totals when the latest wake-up began.
extern Work before_wake;

// A call that is being followed until it returns.
typedef struct {
  u32 return_address, stack;
  u64 start;
} Call;

Call follow_call(void);
bool is_returning(Call call);

// XS dispatches every bytecode through this table.
extern Symbol dispatch_table;

ALWAYS_INLINE void count_bytecode(u32 loaded_address) {
  total.bytecodes += loaded_address - dispatch_table.address < dispatch_table.size;
}

// Register windows, and the exceptions that spill and fill them.

#pragma once

#include "instruction.h"

ALWAYS_INLINE bool frame_at(int offset) { return SR(WINDOWSTART) >> ((SR(WINDOWBASE) + offset) & 15) & 1; }

ALWAYS_INLINE void turn_window(int by) {
  enum { LAST_UNWRAPPED = (PHYSICAL_REGISTERS - WINDOW_SIZE) / 4, WRAPPED_BYTES = 4 * (WINDOW_SIZE - 4) };
  u32 from = SR(WINDOWBASE), to = (from + by) & 15, *ar = core->ar;
  if (from <= LAST_UNWRAPPED && to > LAST_UNWRAPPED) memcpy(ar + PHYSICAL_REGISTERS, ar, WRAPPED_BYTES);
  if (from > LAST_UNWRAPPED && to <= LAST_UNWRAPPED) memcpy(ar, ar + PHYSICAL_REGISTERS, WRAPPED_BYTES);
  SR(WINDOWBASE) = to, core->window = ar + 4 * to;
  core->reach = frame_at(1) ? 3 : frame_at(2) ? 7 : frame_at(3) ? 11 : 15;
}

void begin_window_exception(int turn);
u32 overflow_window(void);
u32 end_window_exception(bool filled);
// The address registers that an instruction names, as a mask.
u32 registers_named(u32 op);

ALWAYS_INLINE bool windows_on(void) { return (SR(PS) & (PS_WOE | PS_EXCM)) == PS_WOE; }

ALWAYS_INLINE u32 call(u32 turn, u32 target) {
  if (turn) SR(PS) = (SR(PS) & ~(3 << PS_CALLINC_AT)) | turn << PS_CALLINC_AT;
  AR(4 * turn) = turn ? turn << 30 | ((core->pc + 3) & 0x3fffffff) : core->pc + 3;
  return jump(target);
}

ALWAYS_INLINE u32 enter(u32 op) {
  if (S > 3 || !(SR(PS) & PS_WOE)) return illegal(op);
  u32 stack = AR(S) - 8 * BITS(23, 12);
  turn_window(SR(PS) >> PS_CALLINC_AT & 3);
  SR(WINDOWSTART) |= 1 << SR(WINDOWBASE);
  AR(S) = stack;
  return ONWARD;
}

ALWAYS_INLINE int nearest_caller(void) { return frame_at(-1) ? 1 : frame_at(-2) ? 2 : frame_at(-3) ? 3 : 0; }

ALWAYS_INLINE u32 return_windowed(u32 op) {
  int turn = AR(0) >> 30, caller = nearest_caller();
  u32 target = (core->pc & 0xc0000000) | (AR(0) & 0x3fffffff);
  if (!turn || (caller && caller != turn) || !windows_on()) return illegal(op);
  if (!caller) {
    begin_window_exception(-turn);
    return jump(SR(VECBASE) + 0x80 * turn - 0x40);
  }
  SR(WINDOWSTART) &= ~(1 << SR(WINDOWBASE));
  turn_window(-turn);
  return jump(target);
}

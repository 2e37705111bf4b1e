// Loads, stores and branches, and the top of the decoder.

#pragma once

#include "arithmetic.h"
#include "floating.h"
#include "memory.h"

ALWAYS_INLINE void load_register(u32 number, u32 address, int size) {
  AR(number) = quick_load(address, size);
  core->loaded = 1 << number;
}

ALWAYS_INLINE u32 execute_memory(u32 op) {
  u32 s = AR(S);
  switch (R) {
    case 0: load_register(T, s + IMM8, 1); break;
    case 1:
    case 9:
      load_register(T, s + 2 * IMM8, 2);
      if (R == 9) AR(T) = (s16)AR(T);
      break;
    case 2:
    case 11: load_register(T, s + 4 * IMM8, 4); break;
    case 4: quick_store(s + IMM8, AR(T), 1); break;
    case 5: quick_store(s + 2 * IMM8, AR(T), 2); break;
    case 6:
    case 15: quick_store(s + 4 * IMM8, AR(T), 4); break;
    case 10:  // MOVI
      AR(T) = EXTEND(S << 8 | IMM8, 12);
      break;
    case 12:  // ADDI
      AR(T) = s + EXTEND(IMM8, 8);
      break;
    case 13:  // ADDMI
      AR(T) = s + EXTEND(IMM8, 8) * 256;
      break;
    case 14: {  // S32C1I
      if (s & 3) fault("unaligned compare-and-swap at", s);
      u32 old = quick_load(s + 4 * IMM8, 4);
      if (old == SR(SCOMPARE1)) quick_store(s + 4 * IMM8, AR(T), 4);
      AR(T) = old;
      break;
    }
    default: return illegal(op);
  }
  return ONWARD;
}

ALWAYS_INLINE u32 execute_immediate_branch(u32 op) {
  static const s32 CONSTANTS[16] = {-1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256};
  u32 s = AR(S), test = T >> 2;
  if ((T & 3) == 0) return branch(true, EXTEND(BITS(23, 6), 18));
  if ((T & 3) == 1) return branch(compare(test, s, 0), EXTEND(BITS(23, 12), 12));
  if ((T & 3) == 2) return branch(compare(test, s, CONSTANTS[R]), EXTEND(IMM8, 8));
  if (test == 0) return enter(op);
  if (test >= 2) return branch((s < (R < 2 ? 32768u << R : (u32)CONSTANTS[R])) == (test == 2), EXTEND(IMM8, 8));
  if (R < 2) return branch(boolean(S) == R, EXTEND(IMM8, 8));
  if (R < 8 || R > 10) return illegal(op);
  // LOOP, LOOPNEZ, LOOPGTZ
  SR(LCOUNT) = s - 1, SR(LBEG) = core->pc + 3, SR(LEND) = core->pc + 4 + IMM8;
  return branch(R == 9 ? !s : R == 10 && (s32)s <= 0, IMM8);
}

// The test of a branch on two registers. The top bit of R turns it round.
ALWAYS_INLINE bool branch_test(u32 op) {
  u32 s = AR(S), t = AR(T);
  switch (R & 7) {
    case 0: return !(s & t);
    case 1: return s == t;
    case 2: return (s32)s < (s32)t;
    case 3: return s < t;
    case 4: return !(~s & t);
    case 5: return !(s >> (t & 31) & 1);
    default: return !(s >> ((R & 1) << 4 | T) & 1);
  }
}

ALWAYS_INLINE u32 execute_on_registers(u32 op) {
  switch (OP1) {
    case 0: return execute_logic(op);
    case 1: return execute_shift(op);
    case 2: return execute_multiply(op);
    case 3: return execute_move(op);
    case 4:
    case 5:  // EXTUI
      AR(R) = AR(T) >> ((OP1 & 1) << 4 | S) & ((2u << OP2) - 1);
      return ONWARD;
    case 9:  // L32E and S32E, for the window handlers
      if (OP2 != 0 && OP2 != 4) return illegal(op);
      if (OP2) quick_store(AR(S) + 4 * R - 64, AR(T), 4);
      else load_register(T, AR(S) + 4 * R - 64, 4);
      return ONWARD;
    case 8:
    case 10:
    case 11: return execute_float(op);
    default: return illegal(op);
  }
}

ALWAYS_INLINE u32 execute(u32 op) {
  switch (OP0) {
    case 0: return execute_on_registers(op);
    case 1:  // L32R
      load_register(T, ((core->pc + 3) & ~3) + 4 * (BITS(23, 8) | 0xffff0000), 4);
      break;
    case 2: return execute_memory(op);
    case 3: return execute_float(op);
    case 4: return execute_mac16(op);
    case 5: return call(T & 3, (core->pc & ~3) + 4 + 4 * EXTEND(BITS(23, 6), 18));
    case 6: return execute_immediate_branch(op);
    case 7: return branch(branch_test(op) != R >> 3, EXTEND(IMM8, 8));
    // The rest are the two-byte forms.
    case 8: load_register(T, AR(S) + 4 * R, 4); break;
    case 9: quick_store(AR(S) + 4 * R, AR(T), 4); break;
    case 10: AR(R) = AR(S) + AR(T); break;
    case 11: AR(R) = AR(S) + (T ?: ~0u); break;
    case 12:
      if (T & 8) return branch(compare(T >> 2 & 1, AR(S), 0), (T & 3) << 4 | R);
      AR(S) = (T << 4 | R) - (T >= 6 ? 128 : 0);
      break;
    case 13:
      if (R)
        return R != 15 || T == 2 || T > 3 ? illegal(op) : T == 0 ? jump(AR(0)) : T == 1 ? return_windowed(op) : ONWARD;
      AR(T) = AR(S);
      break;
    default: return illegal(op);
  }
  return ONWARD;
}

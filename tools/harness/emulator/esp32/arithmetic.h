// The instructions that work on registers alone.

#pragma once

#include "control.h"
#include "windows.h"

static inline u32 execute_shift_setup(u32 op) {
  u32 s = AR(S);
  switch (R) {
    case 0:  // SSR
      SR(SAR) = s & 31;
      break;
    case 1:  // SSL
      SR(SAR) = 32 - (s & 31);
      break;
    case 2:  // SSA8L
      SR(SAR) = 8 * (s & 3);
      break;
    case 3:  // SSA8B
      SR(SAR) = 32 - 8 * (s & 3);
      break;
    case 4:  // SSAI
      SR(SAR) = (T & 1) << 4 | S;
      break;
    case 6:  // RER: no debugger is attached.
      AR(T) = 0;
      break;
    case 7:  // WER
      break;
    case 8:  // ROTW
      turn_window(T);
      break;
    case 14:  // NSA
      AR(T) = __builtin_clrsb(s);
      break;
    case 15:  // NSAU
      AR(T) = s ? __builtin_clz(s) : 32;
      break;
    default: return illegal(op);
  }
  return ONWARD;
}

ALWAYS_INLINE u32 execute_logic(u32 op) {
  u32 s = AR(S), t = AR(T);
  switch (OP2) {
    case 0:
      if (R) return execute_control(op);
      if (T >= 12) return call(T & 3, AR(S));
      return T == 8 ? jump(AR(0)) : T == 9 ? return_windowed(op) : T == 10 ? jump(AR(S)) : illegal(op);
    case 1: AR(R) = s & t; break;
    case 2: AR(R) = s | t; break;
    case 3: AR(R) = s ^ t; break;
    case 4: return execute_shift_setup(op);
    case 5:  // The region protection's instructions
      if ((R & 3) == 3 || (R & 3) == 1) AR(T) = 0;
      break;
    case 6:  // NEG, ABS
      AR(R) = !S || (s32)t < 0 ? -t : t;
      break;
    case 7: return illegal(op);
    default:  // ADD and SUB, scaled by 1, 2, 4 or 8
      AR(R) = (s << (OP2 & 3)) + (OP2 & 4 ? -t : t);
  }
  return ONWARD;
}

ALWAYS_INLINE u32 execute_shift(u32 op) {
  u32 s = AR(S), t = AR(T);
  switch (OP2) {
    case 0:
    case 1:  // SLLI
      AR(R) = (u64)s << (32 - ((OP2 & 1) << 4 | T));
      break;
    case 2:
    case 3:  // SRAI
      AR(R) = (s32)t >> ((OP2 & 1) << 4 | S);
      break;
    case 4:  // SRLI
      AR(R) = t >> S;
      break;
    case 6:  // XSR
      AR(T) = read_special(BITS(15, 8));
      write_special(BITS(15, 8), t);
      break;
    case 8:  // SRC
      AR(R) = ((u64)s << 32 | t) >> SR(SAR);
      break;
    case 9:  // SRL
      AR(R) = (u64)t >> SR(SAR);
      break;
    case 10:  // SLL
      AR(R) = (u64)s << 32 >> SR(SAR);
      break;
    case 11:  // SRA
      AR(R) = (s64)(s32)t >> SR(SAR);
      break;
    case 12:  // MUL16U
      AR(R) = (s & 0xffff) * (t & 0xffff);
      break;
    case 13:  // MUL16S
      AR(R) = (s16)s * (s16)t;
      break;
    default: return illegal(op);
  }
  return ONWARD;
}

ALWAYS_INLINE u32 execute_multiply(u32 op) {
  u32 s = AR(S), t = AR(T);
  if (OP2 >= 12 && !t) fault("division by zero of", s);
  if (OP2 >= 12) stall(DIVIDE_STALL);
  switch (OP2) {
    case 0:
    case 1:  // ANDB, ANDBC
      set_boolean(R, boolean(S) && boolean(T) != (OP2 & 1));
      break;
    case 2:
    case 3:  // ORB, ORBC
      set_boolean(R, boolean(S) || boolean(T) != (OP2 & 1));
      break;
    case 4: set_boolean(R, boolean(S) != boolean(T)); break;
    case 8: AR(R) = s * t; break;
    case 10: AR(R) = (u64)s * t >> 32; break;
    case 11: AR(R) = (s64)(s32)s * (s32)t >> 32; break;
    case 12: AR(R) = s / t; break;
    case 13: AR(R) = (s64)(s32)s / (s32)t; break;
    case 14: AR(R) = s % t; break;
    case 15: AR(R) = (s64)(s32)s % (s32)t; break;
    default: return illegal(op);
  }
  return ONWARD;
}

ALWAYS_INLINE u32 execute_move(u32 op) {
  u32 s = AR(S), t = AR(T);
  switch (OP2) {
    case 0: AR(T) = read_special(BITS(15, 8)); break;
    case 1: write_special(BITS(15, 8), t); break;
    case 2:  // SEXT
      AR(R) = EXTEND(s, T + 8);
      break;
    case 3: {  // CLAMPS
      s32 limit = 1 << (T + 7);
      AR(R) = (s32)s < -limit ? -limit : (s32)s >= limit ? limit - 1 : (s32)s;
      break;
    }
    case 4:
    case 5:  // MIN, MAX
      AR(R) = ((s32)s < (s32)t) != (OP2 & 1) ? s : t;
      break;
    case 6:
    case 7:  // MINU, MAXU
      AR(R) = (s < t) != (OP2 & 1) ? s : t;
      break;
    case 14: AR(R) = core->user[BITS(11, 4)]; break;
    case 15: core->user[BITS(15, 8)] = t; break;
    default:
      if (move_is_due(op)) AR(R) = s;
  }
  return ONWARD;
}

// UMUL, MUL, MULA and MULS on two halves of address registers.
static inline u32 execute_mac16(u32 op) {
  if (OP2 != 7) return illegal(op);
  u16 s = AR(S) >> (OP1 & 1 ? 16 : 0), t = AR(T) >> (OP1 & 2 ? 16 : 0);
  s64 product = OP1 < 4 ? (s64)s * t : (s16)s * (s16)t, sum = (u64)SR(ACCHI) << 32 | SR(ACCLO);
  sum = OP1 < 8 ? product : OP1 < 12 ? sum + product : sum - product;
  SR(ACCLO) = sum, SR(ACCHI) = (int8_t)(sum >> 32);
  return ONWARD;
}

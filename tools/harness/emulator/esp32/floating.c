#include "floating.h"

#include <math.h>

#include "control.h"
#include "instruction.h"
#include "memory.h"

#define FR(number) core->fr[number].value
#define FR_BITS(number) core->fr[number].bits

static u32 saturate(double value, double lowest, double highest) {
  return (s64)(isnan(value) || value > highest ? highest : value < lowest ? lowest : value);
}

static u32 move_float(u32 op, u32 address, u32 number, bool is_store, u32 stepped, bool steps) {
  if (is_store) store(steps ? address : stepped, FR_BITS(number), 4);
  else FR_BITS(number) = load(steps ? address : stepped, 4);
  if (steps) AR(S) = stepped;
  return ONWARD;
}

static u32 calculate_float(u32 op) {
  static double (*const ROUNDINGS[])(double) = {rint, trunc, floor, ceil};
  float s = FR(S), t = FR(T);
  switch (OP2) {
    case 0:
    case 1: FR(R) = OP2 ? s - t : s + t; break;
    case 2: FR(R) = s * t; break;
    case 4:
    case 5: FR(R) = fmaf(OP2 & 1 ? -s : s, t, FR(R)); break;
    case 8:
    case 9:
    case 10:
    case 11: AR(R) = saturate(ROUNDINGS[OP2 & 3](ldexp(s, T)), INT32_MIN, INT32_MAX); break;
    case 12:
    case 13: FR(R) = ldexp(OP2 & 1 ? (double)AR(S) : (double)(s32)AR(S), -(int)T); break;
    case 14: AR(R) = saturate(trunc(ldexp(s, T)), INT32_MIN, UINT32_MAX); break;
    case 15:
      if (T == 0 || T == 1 || T == 6)  // MOV, ABS, NEG
        FR(R) = T == 0 ? s : T == 1 ? fabsf(s) : -s;
      else if (T == 3) FR(R) = (float[]){0, 1, 2, 0.5}[S & 3];
      else if (T == 4) AR(R) = FR_BITS(S);
      else if (T == 5) FR_BITS(R) = AR(S);
      else return illegal(op);
      break;
    default: return illegal(op);
  }
  return ONWARD;
}

OUT_OF_LINE u32 execute_float(u32 op) {
  if (!(SR(CPENABLE) & 1)) return raise_exception(CAUSE_FPU_OFF);
  if (OP0 == 3) return move_float(op, AR(S), T, R & 4, AR(S) + 4 * IMM8, R & 8);
  if (OP1 == 8) return move_float(op, AR(S), R, OP2 & 4, AR(S) + AR(T), OP2 & 1);
  if (OP1 == 10) return calculate_float(op);
  // Comparisons, in which the odd ones are also true of a NaN, and conditional moves.
  float s = FR(S), t = FR(T);
  if (OP2 < 8) set_boolean(R, (OP2 & 1 && isunordered(s, t)) || (OP2 & 2 && s == t) || (OP2 & 4 && s < t));
  else if (move_is_due(op)) FR_BITS(R) = FR_BITS(S);
  return ONWARD;
}

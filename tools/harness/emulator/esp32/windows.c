#include "windows.h"

void begin_window_exception(int turn) {
  SR(PS) = (SR(PS) & ~(15 << PS_OWB_AT)) | SR(WINDOWBASE) << PS_OWB_AT | PS_EXCM;
  SR(EPC + 1) = core->pc;
  turn_window(turn);
}

u32 overflow_window(void) {
  begin_window_exception(core->reach / 4 + 1);
  return jump(SR(VECBASE) + (frame_at(1) ? 0 : frame_at(2) ? 0x80 : 0x100));
}

u32 end_window_exception(bool filled) {
  SR(WINDOWSTART) = (SR(WINDOWSTART) & ~(1 << SR(WINDOWBASE))) | filled << SR(WINDOWBASE);
  turn_window((SR(PS) >> PS_OWB_AT & 15) - SR(WINDOWBASE));
  SR(PS) &= ~PS_EXCM;
  return jump(SR(EPC + 1));
}

u32 registers_named(u32 op) {
  u32 r = 1 << R, s = 1 << S, t = 1 << T, called = 1 << 4 * (T & 3);
  switch (OP0) {
    case 0: break;
    case 1: return t;
    case 2: return R == 10 ? t : R == 7 ? s : s | t;
    case 3:
    case 12: return s;
    case 5: return called;
    case 6:
      if (T == 3) return s | 1 << 4 * (SR(PS) >> PS_CALLINC_AT & 3);
      return !(T & 3) || (T == 7 && R < 8) ? 0 : s;
    case 7: return (R & 6) == 6 ? s : s | t;
    case 10: return r | s | t;
    case 11: return r | s;
    case 13: return R ? 0 : s | t;
    default: return s | t;
  }
  switch (OP1) {
    case 0:
      if (OP2 == 0) return R == 0 ? s | (T >= 12 ? called : 0) : R == 1 ? s | t : R == 6 ? t : 0;
      if (OP2 == 4) return R < 4 ? s : R == 4 || R == 8 ? 0 : s | t;
      return OP2 == 5 ? s | t : OP2 == 6 ? r | t : r | s | t;
    case 1: return OP2 < 2 || OP2 == 10 ? r | s : OP2 == 6 ? t : OP2 == 8 || OP2 >= 12 ? r | s | t : r | t;
    case 2: return OP2 < 8 ? 0 : r | s | t;
    case 3: return OP2 < 2 || OP2 == 15 ? t : OP2 == 14 ? r : OP2 < 4 || OP2 >= 12 ? r | s : r | s | t;
    case 4:
    case 5: return r | t;
    case 10:
      if (OP2 == 15) return T == 4 ? r : T == 5 ? s : 0;
      return OP2 < 8 ? 0 : OP2 == 12 || OP2 == 13 ? s : r;
    case 11: return OP2 >= 8 && OP2 < 12 ? t : 0;
    default: return s | t;
  }
}

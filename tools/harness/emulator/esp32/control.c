#include "control.h"

#include "bus.h"
#include "interrupts.h"
#include "usage.h"
#include "windows.h"

OUT_OF_LINE u32 raise_exception(u32 cause) {
  if (SR(PS) & PS_EXCM) fault("double exception, cause", cause);
  SR(EPC + 1) = core->pc, SR(EXCCAUSE) = cause, SR(PS) |= PS_EXCM;
  return jump(SR(VECBASE) + (SR(PS) & PS_USER ? 0x340 : 0x300));
}

OUT_OF_LINE u32 take_interrupt(u32 level) {
  note_task(core - cores);
  if (level == 1) return raise_exception(CAUSE_INTERRUPT);
  SR(EPC + level) = core->pc, SR(EPS + level) = SR(PS);
  SR(PS) = (SR(PS) & ~PS_LEVEL) | level | PS_EXCM;
  return jump(SR(VECBASE) + 0x180 + 0x40 * (level - 2));
}

static u32 cycle_count(void) { return core->cycle + core->ccount_offset; }

OUT_OF_LINE u32 read_special(u32 number) {
  return number == CCOUNT ? cycle_count() : number == INTERRUPT ? raised_lines(core) : SR(number);
}

static void schedule_compares(void) {
  for (int i = 0; i < 3; i++)
    if (SR(CCOMPARE + i)) core->compare_due[i] = core->cycle + (u32)(SR(CCOMPARE + i) - cycle_count());
  catch_up();
  update_events();
}

OUT_OF_LINE void write_special(u32 number, u32 value) {
  switch (number) {
    case INTERRUPT: SR(INTERRUPT) |= value & SOFTWARE_LINES; break;
    case INTCLEAR: SR(INTERRUPT) &= ~(value & (SOFTWARE_LINES | EDGE_LINES)); break;
    case SAR: SR(SAR) = value & 63; break;
    case WINDOWBASE: turn_window(value - SR(WINDOWBASE)); break;
    case WINDOWSTART: SR(WINDOWSTART) = value, turn_window(0); break;
    case CCOUNT: core->ccount_offset = value - core->cycle, schedule_compares(); break;
    case CCOMPARE ... CCOMPARE + 2:
      SR(number) = value, SR(INTERRUPT) &= ~(1 << COMPARE_LINES[number - CCOMPARE]);
      schedule_compares();
      break;
    default: SR(number) = value;
  }
  update_pending(core);
}

OUT_OF_LINE u32 execute_control(u32 op) {
  switch (R) {
    case 1:  // MOVSP
      if (!nearest_caller()) return raise_exception(CAUSE_ALLOCA);
      AR(T) = AR(S);
      break;
    case 2:  // The syncs, MEMW and NOP
      break;
    case 3:
      if (T == 1) return SR(PS) = SR(EPS + S), jump(SR(EPC + S));  // RFI
      if (!T && !S) return SR(PS) &= ~PS_EXCM, jump(SR(EPC + 1));  // RFE
      return !T && (S == 4 || S == 5) ? end_window_exception(S == 5) : illegal(op);
    case 5: return S ? illegal(op) : raise_exception(CAUSE_SYSCALL);
    case 6:  // RSIL
      AR(T) = SR(PS);
      SR(PS) = (SR(PS) & ~PS_LEVEL) | S;
      break;
    case 7:  // WAITI
      SR(PS) = (SR(PS) & ~PS_LEVEL) | S;
      if (!interrupt_level(core)) core->waiting = true, slice_end = 0;
      break;
    default: return illegal(op);
  }
  return ONWARD;
}

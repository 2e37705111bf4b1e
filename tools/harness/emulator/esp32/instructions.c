// Fetches and runs one core's instructions. Nearly all of a run's time is spent here.

#include "execute.h"
#include "interrupts.h"
#include "rom.h"

// A form is an instruction with the fields that choose its operation known: OP0, with OP1 and OP2, R or T. `execute` is
// compiled once for each, so that the host makes one jump where the decoder would make several.
enum {
  UNDECODED,
  BY_OP0,
  BY_OP2 = BY_OP0 + 16,
  MEMORY_BY_R = BY_OP2 + 64,
  JUMP_BY_T = MEMORY_BY_R + 16,
  BRANCH_BY_R = JUMP_BY_T + 16
};

typedef struct {
  u32 op;
  u8 form;
  // The highest register that it may name.
  u8 highest;
} Instruction;

static Instruction decoded[FLASH_WINDOW];

void forget_instruction(u32 place) {
  if (place < FLASH_WINDOW) decoded[place].form = UNDECODED;
}

static u32 form_of(u32 op) {
  if (OP0 == 0 && OP1 < 4) return BY_OP2 + 16 * OP1 + OP2;
  return OP0 == 2 ? MEMORY_BY_R + R : OP0 == 6 ? JUMP_BY_T + T : OP0 == 7 ? BRANCH_BY_R + R : BY_OP0 + OP0;
}

ALWAYS_INLINE u32 length_of(u32 op) { return op & 8 ? 2 : 3; }

// Returns the next address.
ALWAYS_INLINE u32 advance(u32 pc, u32 op) {
  u32 target = execute(op), next = pc + length_of(op);
  if (target != ONWARD) return target;
  if (LIKELY(next != SR(LEND)) || !SR(LCOUNT) || SR(PS) & PS_EXCM) return next;
  SR(LCOUNT)--;
  return SR(LBEG);
}

// Returns true if the instruction must wait for a frame to be spilled.
static OUT_OF_LINE bool overflows(u32 op) {
  if (registers_named(op) >> core->reach <= 1 || !windows_on()) return false;
  core->pc = overflow_window();
  return true;
}

static OUT_OF_LINE Instruction decode(u32 pc) {
  u32 op = fetch_byte(pc);
  for (u32 i = 1; i < length_of(op); i++) op |= fetch_byte(pc + i) << 8 * i;
  // Which of its callee's registers ENTRY names depends on the call.
  u32 highest = OP0 == 6 && T == 3 ? WINDOW_SIZE - 1 : 31 - __builtin_clz(registers_named(op) | 1);
  Instruction instruction = {op, form_of(op), highest};
  bool stays = pc - ROM < IRAM + IRAM_SIZE - ROM || in_flash(pc);
  if (stays && !hooks[place_of(pc)]) decoded[pc - ROM] = instruction;
  return instruction;
}

ALWAYS_INLINE Instruction recall(u32 pc) { return pc - ROM < FLASH_WINDOW ? decoded[pc - ROM] : (Instruction){0}; }

// The slow way to an instruction, for its first run, or every run if it has a hook or the settings are inspecting. It
// is UNDECODED if it must not run.
ALWAYS_INLINE Instruction fetch(void) {
  u32 pc = core->pc, place = place_of(pc);
  Instruction instruction = recall(pc);
  if (instruction.form == UNDECODED) {
    if (is_rom_entry(pc)) return call_rom(), instruction;
    instruction = decode(pc);
  }
  wait_for_memory(pc, length_of(instruction.op));
  if (settings.pipeline && core->loaded) core->cycle += (registers_named(instruction.op) & core->loaded) != 0;
  total.instructions++, core->cycle++, core->loaded = 0;
  count_instruction(place);
  if (instruction.highest > core->reach && overflows(instruction.op)) return (Instruction){0};
  return hooks[place] && !run_hooks() ? (Instruction){0} : instruction;
}

// Takes any interrupt, looks in the cache, and starts a new span if it can.
ALWAYS_INLINE Instruction enter_span(void) {
  if (UNLIKELY(core->pending) && interrupt_level(core)) core->pc = take_interrupt(interrupt_level(core));
  u32 pc = core->pc;
  Instruction instruction = recall(pc);
  if (UNLIKELY(instruction.form == UNDECODED || inspecting)) return (Instruction){0};
  if (pc < IROM)
    core->start = ROM, core->span = IROM - ROM;
  else {
    use_cache(pc);
    // An instruction in a line's last two bytes may run on into the next.
    core->start = pc & -LINE_SIZE, core->span = LINE_SIZE - 2;
    if (UNLIKELY(pc % LINE_SIZE >= LINE_SIZE - 2)) use_cache(pc + length_of(instruction.op) - 1);
  }
  // Any instruction may unmask an interrupt that is pending.
  if (UNLIKELY(core->pending)) core->span = 0;
  return instruction;
}

#define FOUR(each, row, first) each(row, first##0) each(row, first##1) each(row, first##2) each(row, first##3)
#define EIGHT(each, row, first) \
  FOUR(each, row, first) each(row, first##4) each(row, first##5) each(row, first##6) each(row, first##7)
// The numbers are octal.
#define SIXTEEN(each, row) EIGHT(each, row, 00) EIGHT(each, row, 01)
#define OP0_FORM(row, n) FORM(op0_##n, BY_OP0 + n, 0xf, n)
#define OP2_FORM(op1, n) FORM(op2_##op1##_##n, BY_OP2 + 16 * op1 + n, 0xff000f, op1 << 16 | n << 20)
#define MEMORY_FORM(row, n) FORM(memory_##n, MEMORY_BY_R + n, 0xf00f, n << 12 | 2)
#define JUMP_FORM(row, n) FORM(jump_##n, JUMP_BY_T + n, 0xff, n << 4 | 6)
#define BRANCH_FORM(row, n) FORM(branch_##n, BRANCH_BY_R + n, 0xf00f, n << 12 | 7)
#define EACH_FORM \
  SIXTEEN(OP0_FORM, 0) SIXTEEN(OP2_FORM, 0) SIXTEEN(OP2_FORM, 1) SIXTEEN(OP2_FORM, 2) SIXTEEN(OP2_FORM, 3) \
  SIXTEEN(MEMORY_FORM, 0) SIXTEEN(JUMP_FORM, 0) SIXTEEN(BRANCH_FORM, 0)

// Each form ends with its own jump to the next, which the host predicts far better than one shared switch.
#define EXECUTE() \
  total.instructions++, core->cycle++; \
  if (UNLIKELY(instruction.highest > core->reach)) goto may_overflow; \
  goto *LABELS[instruction.form]

void run_slice(void) {
#define FORM(label, form, known_bits, their_value) [form] = &&label,
  static const void *const LABELS[] = {[UNDECODED] = &&undecoded, EACH_FORM};
#undef FORM
  Instruction instruction;
  // A copy of the core's, which the host can keep in a register.
  u32 pc;
  goto first;

leave_span:
  if (core->cycle >= slice_end) return;
first:
  instruction = enter_span(), pc = core->pc;
  EXECUTE();

may_overflow:
  if (instruction.form != UNDECODED && overflows(instruction.op)) goto leave_span;
  goto *LABELS[instruction.form];

undecoded:
  total.instructions--, core->cycle--;
  instruction = fetch(), core->span = 0;
  if (instruction.form == UNDECODED) goto leave_span;
  goto *LABELS[instruction.form];

#define FORM(label, form, known_bits, their_value) \
  label: \
  core->pc = pc = advance(pc, (instruction.op & ~(known_bits)) | (their_value)); \
  if (UNLIKELY(core->cycle >= slice_end || pc - core->start >= core->span)) goto leave_span; \
  instruction = decoded[pc - ROM]; \
  EXECUTE();
  EACH_FORM
}

// Fetches and runs one core's instructions. Nearly all of a run's time is spent here.

#include "execute.h"
#include "interrupts.h"
#include "rom.h"

// A form is an instruction with the fields that choose its operation known: OP0, with OP1 and OP2, R or T. `execute` is
// compiled once for each, so that the host makes one jump where the decoder would make several.
enum { UNDECODED, BY_OP0, BY_OP2 = BY_OP0 + 16, MEMORY_BY_R = BY_OP2 + 64, JUMP_BY_T = MEMORY_BY_R + 16, BRANCH_BY_R = JUMP_BY_T + 16 };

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
  core->pc = pc;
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

// The slow way to an instruction, for its first run, or every run if it has a hook or the settings are inspecting. It
// is UNDECODED if it must not run.
static OUT_OF_LINE Instruction fetch(void) {
  u32 pc = core->pc, place = place_of(pc);
  if (is_rom_entry(pc)) return call_rom(), (Instruction){0};
  u32 op = fetch_byte(pc);
  for (u32 i = 1; i < length_of(op); i++) op |= fetch_byte(pc + i) << 8 * i;
  u32 named = registers_named(op);
  // Which of its callee's registers ENTRY names depends on the call.
  Instruction instruction = {op, form_of(op), OP0 == 6 && T == 3 ? WINDOW_SIZE - 1 : 31 - __builtin_clz(named | 1)};
  bool stays = pc - ROM < IRAM + IRAM_SIZE - ROM || in_flash(pc);
  if (stays && !inspecting && !hooks[place]) decoded[place] = instruction;

  stall((named & core->loaded) != 0);
  total.instructions++, core->cycle++, core->loaded = 0;
  count_instruction(place);
  return overflows(op) || (hooks[place] && !run_hooks()) ? (Instruction){0} : instruction;
}

#define FORM(form, known_bits, their_value) \
  case form: pc = advance(pc, (op & ~(known_bits)) | (their_value)); break;
#define FOUR(each, first) each(first) each((first) + 1) each((first) + 2) each((first) + 3)
#define SIXTEEN(each, first) FOUR(each, first) FOUR(each, (first) + 4) FOUR(each, (first) + 8) FOUR(each, (first) + 12)
#define OP0_FORM(n) FORM(BY_OP0 + (n), 0xf, n)
#define OP2_FORM(n) FORM(BY_OP2 + (n), 0xff000f, (n) / 16 << 16 | (n) % 16 << 20)
#define MEMORY_FORM(n) FORM(MEMORY_BY_R + (n), 0xf00f, (n) << 12 | 2)
#define JUMP_FORM(n) FORM(JUMP_BY_T + (n), 0xff, (n) << 4 | 6)
#define BRANCH_FORM(n) FORM(BRANCH_BY_R + (n), 0xf00f, (n) << 12 | 7)

void run_slice(void) {
  // A copy of the core's, which the host can keep in a register.
  u32 pc = core->pc;
  do {
    core->pc = pc;
    if (UNLIKELY(core->pending) && interrupt_level(core)) core->pc = pc = take_interrupt(interrupt_level(core));

    Instruction instruction = decoded[pc % FLASH_WINDOW];
    if (UNLIKELY(instruction.form == UNDECODED || pc - ROM >= FLASH_WINDOW))
      instruction = fetch();
    else {
      if (pc >= IROM) {
        use_cache(pc);
        if (UNLIKELY(pc % LINE_SIZE >= LINE_SIZE - 2)) use_cache(pc + length_of(instruction.op) - 1);
      }
      total.instructions++, core->cycle++;
      if (UNLIKELY(instruction.highest > core->reach) && overflows(instruction.op)) instruction.form = UNDECODED;
    }

    u32 op = instruction.op;
    switch (instruction.form) {
      case UNDECODED: pc = core->pc; break;
      SIXTEEN(OP0_FORM, 0)
      SIXTEEN(OP2_FORM, 0) SIXTEEN(OP2_FORM, 16) SIXTEEN(OP2_FORM, 32) SIXTEEN(OP2_FORM, 48)
      SIXTEEN(MEMORY_FORM, 0)
      SIXTEEN(JUMP_FORM, 0)
      SIXTEEN(BRANCH_FORM, 0)
      default: __builtin_unreachable();
    }
  } while (core->cycle < slice_end);
  core->pc = pc;
}

// The core's control: its loop, interrupts and CSRs, and its calling convention.

#include "core.h"

#include "bus.h"
#include "interrupts.h"
#include "report.h"
#include "rom.h"
#include "symbols.h"
#include "usage.h"

enum { MSTATUS = 0x300, MTVEC = 0x305, MEPC = 0x341, MCAUSE = 0x342, CYCLE_COUNTER = 0x7e2 };
enum { STATUS_ENABLED = 1 << 3, STATUS_WAS_ENABLED = 1 << 7, STATUS_WAS_MACHINE = 3 << 11 };
enum { MRET = 0x30200073, WFI = 0x10500073, ARGUMENT_REGISTERS = 8 };

static u32 csr[4096];
static u64 idle;

u64 idle_cycles(int core_number) { return core_number ? 0 : idle; }

static void access_csr(Instruction instruction) {
  enum { WRITE = 1, SET = 2 };
  u32 op = instruction.immediate, number = BITS(31, 20), old = number == CYCLE_COUNTER ? now : csr[number];
  u32 value = BITS(14, 14) ? instruction.rs1 : x[instruction.rs1];
  csr[number] = BITS(13, 12) == WRITE ? value : BITS(13, 12) == SET ? old | value : old & ~value;
  x[instruction.rd] = old;
}

// False if the run ended first.
static bool wait_for_interrupt(void) {
  while (!pending_line()) {
    if (now >= run_until) return false;
    if (next_event > now) idle += next_event - now, now = next_event;
    update_events();
  }
  return true;
}

void execute_privileged(Instruction instruction) {
  u32 op = instruction.immediate;
  if (BITS(14, 12)) {
    access_csr(instruction);
    pc += 4;
  } else if (op == MRET) {
    bool enabled = csr[MSTATUS] & STATUS_WAS_ENABLED;
    csr[MSTATUS] = (csr[MSTATUS] & ~STATUS_ENABLED) | enabled * STATUS_ENABLED | STATUS_WAS_ENABLED;
    note_task(0);
    pc = csr[MEPC];
  } else if (op != WFI) fault("illegal instruction", op);
  else if (wait_for_interrupt()) pc += 4;
}

static void take_interrupt(u32 line) {
  csr[MEPC] = pc, csr[MCAUSE] = 1u << 31 | line;
  csr[MSTATUS] = (csr[MSTATUS] & ~STATUS_ENABLED) | STATUS_WAS_ENABLED | STATUS_WAS_MACHINE;
  pc = (csr[MTVEC] & ~3) + 4 * line;
}

void run_chip(void) {
  update_events();
  for (;;) {
    if (now >= next_event) {
      if (now >= run_until) return;
      update_events();
    }
    u32 line = csr[MSTATUS] & STATUS_ENABLED ? pending_line() : 0;
    if (line) take_interrupt(line);
    if (is_rom_entry(pc)) call_rom();
    else run_instructions();
  }
}

void end_run(void) { run_until = next_event = now; }

u32 program_counter(void) { return pc; }
u32 stack_pointer(void) { return x[SP]; }
u32 return_address(void) { return x[RA]; }
void return_to_caller(u32 result) { x[A0] = result, pc = x[RA]; }

u32 argument(int index) {
  return index < ARGUMENT_REGISTERS ? x[A0 + index] : word_at(x[SP] + 4 * (index - ARGUMENT_REGISTERS));
}

// Frames are not linked, so these are just the words on the stack that point into functions.
int list_callers(u32 *addresses, int most) {
  enum { SEARCHED_BYTES = 1600 };
  int count = 0;
  addresses[count++] = x[RA];
  for (u32 at = x[SP]; count < most && at - x[SP] < SEARCHED_BYTES; at += 4)
    if (*function_at(word_at(at)) != '?') addresses[count++] = word_at(at);
  return count;
}

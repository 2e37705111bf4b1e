// Takes turns between the two cores, and knows their calling convention.

#include "bus.h"
#include "windows.h"

enum { ARGUMENT_REGISTERS = 6, FIRST_ARGUMENT = 2 };

Core cores[CORES], *core = cores;
u64 slice_end;

void catch_up(void) { now = later(now, core->cycle); }

// As if the ROM had called `entry` with CALL4.
void start_core(Core *c, u32 entry, u32 stack) {
  c->pc = entry, c->window = c->ar, c->ar[1] = stack, c->ar[4] = 1u << 30, c->reach = WINDOW_SIZE - 1;
  c->sr[WINDOWSTART] = 1, c->sr[PS] = PS_WOE | PS_USER | 1 << PS_CALLINC_AT, c->sr[VECBASE] = ROM;
  c->sr[PRID] = c == cores ? 0xcdcd : 0xabab;
  c->cycle = now, c->started = true;
}

static u64 next_step_of(const Core *c) { return c->started && !c->waiting ? c->cycle : NEVER; }

// Always runs the core that is behind, until it is a quantum ahead or something happens.
void run_chip(void) {
  update_events();
  for (;;) {
    core = cores + (next_step_of(cores + 1) < next_step_of(cores));
    if (next_step_of(core) >= next_event) {
      now = later(now, next_event);
      if (next_event == run_until) return;
      update_events();
      continue;
    }
    u64 other = next_step_of(cores + (core == cores));
    slice_end = other < next_event ? sooner(other + settings.quantum, next_event) : next_event;
    run_slice();
  }
}

void end_run(void) {
  run_until = sooner(run_until, core->cycle);
  expect_event(run_until);
  slice_end = 0;
}

u64 idle_cycles(int number) {
  const Core *c = cores + number;
  return c->idle + (c->waiting ? later(now, c->cycle) - c->cycle : 0);
}

// A return address has the call's turn of the window in its top two bits.
static u32 code_address(u32 link) { return ROM | (link & 0x3fffffff); }

u32 program_counter(void) { return core->pc; }
u32 stack_pointer(void) { return AR(1); }
u32 return_address(void) { return code_address(CALLEE(0)); }
void return_to_caller(u32 result) { CALLEE(FIRST_ARGUMENT) = result, core->pc = return_address(); }

u32 argument(int index) {
  return index < ARGUMENT_REGISTERS ? CALLEE(FIRST_ARGUMENT + index)
                                    : word_at(AR(1) + 4 * (index - ARGUMENT_REGISTERS));
}

// A caller's return address and stack are in its registers if they are live, and otherwise below its callee's stack.
int list_callers(u32 *addresses, int most) {
  enum { CALL_LENGTH = 3, ENTRY_OPCODE = 0x36 };
  int count = 0, frame = 0;
  if (*text_at(core->pc) == ENTRY_OPCODE) addresses[count++] = return_address() - CALL_LENGTH;
  u32 link = AR(0), stack = AR(1);
  for (bool live = true; count < most && link >> 30 && stack - DRAM - 16 < DRAM_SIZE;) {
    addresses[count++] = code_address(link) - CALL_LENGTH;
    frame -= link >> 30;
    live = live && frame > -16 && frame_at(frame);
    link = live ? *any_register(4 * frame) : word_at(stack - 16);
    stack = live ? *any_register(4 * frame + 1) : word_at(stack - 12);
  }
  return count;
}

// A core's state.

#pragma once

#include "base.h"

// Special registers. EPC and EPS are indexed by interrupt level.
enum { LBEG, LEND, LCOUNT, SAR, BR, SCOMPARE1 = 12, ACCLO = 16, ACCHI, WINDOWBASE = 72, WINDOWSTART };
enum { EPC = 176, EPS = 192, CPENABLE = 224, INTERRUPT = 226, INTCLEAR, INTENABLE, PS = 230, VECBASE, EXCCAUSE };
enum { CCOUNT = 234, PRID, CCOMPARE = 240 };
enum { PS_LEVEL = 15, PS_EXCM = 1 << 4, PS_USER = 1 << 5, PS_OWB_AT = 8, PS_CALLINC_AT = 16, PS_WOE = 1 << 18 };
enum { CAUSE_SYSCALL = 1, CAUSE_INTERRUPT = 4, CAUSE_ALLOCA = 5, CAUSE_FPU_OFF = 32 };
enum { CORES = 2, PHYSICAL_REGISTERS = 64, WINDOW_SIZE = 16, CACHE_SETS = 512 };

typedef struct {
  u64 cycle;
  // The sixteen registers that an instruction can name, within `ar`.
  u32 *window;
  u32 pc;
  // The `span` bytes from `start` run without a look at the cache or the interrupts: the cache's newest line, or all
  // of the ROM and RAM. Whatever may change either of those empties it.
  u32 start, span;
  // The highest register that can be named without a window overflow, and the last instruction's load, as a mask.
  u32 reach, loaded;
  // The lines that the interrupt matrix holds high, and all those that are raised and enabled.
  u32 lines, pending;
  bool started, waiting, cache_on;
  // While the window wraps round, the first registers are kept past the last, so that it is one run.
  u32 ar[PHYSICAL_REGISTERS + WINDOW_SIZE - 4];
  u32 sr[256], user[256];
  union {
    float value;
    u32 bits;
  } fr[16];
  u32 ccount_offset, cache_tags[CACHE_SETS][2];
  u64 compare_due[3], idle;
  // Its part of the MMU.
  u32 *pages;
} Core;

// `core` is the one that is running, until its cycle reaches `slice_end`.
extern Core cores[CORES], *core;
extern u64 slice_end;

#define SR(number) core->sr[number]
#define AR(number) core->window[number]

// Like AR, for a number that may lie outside the window.
static inline u32 *any_register(int number) {
  u32 first = 4 * SR(WINDOWBASE), index = (first + number) % PHYSICAL_REGISTERS;
  bool moved = first > PHYSICAL_REGISTERS - WINDOW_SIZE && index < WINDOW_SIZE - 4;
  return core->ar + index + moved * PHYSICAL_REGISTERS;
}

// A function's register, before its ENTRY has turned the window.
#define CALLEE(number) (*any_register(4 * (SR(PS) >> PS_CALLINC_AT & 3) + (number)))

// Brings the peripherals' time up to the running core's.
void catch_up(void);
void start_core(Core *starting, u32 entry, u32 stack);
void run_slice(void);
void call_rom(void);

// What the files that run Xtensa instructions share. A function that can jump returns the next address.

#pragma once

#include "report.h"
#include "settings.h"

// An instruction's fields, as the manual names them.
#define OP0 BITS(3, 0)
#define T BITS(7, 4)
#define S BITS(11, 8)
#define R BITS(15, 12)
#define OP1 BITS(19, 16)
#define OP2 BITS(23, 20)
#define IMM8 BITS(23, 16)
// What an instruction returns if it does not jump.
#define ONWARD 0

// With the setting `pipeline`.
enum { JUMP_STALL = 2, DIVIDE_STALL = 12 };

ALWAYS_INLINE void stall(u32 cycles) {
  if (UNLIKELY(settings.pipeline)) core->cycle += cycles;
}

ALWAYS_INLINE u32 jump(u32 target) {
  if (!target) fault("jump to", target);
  return stall(JUMP_STALL), target;
}

ALWAYS_INLINE u32 branch(bool taken, s32 offset) { return taken ? jump(core->pc + 4 + offset) : ONWARD; }

static inline u32 illegal(u32 op) { fault("illegal or unmodelled instruction", op); }

static inline bool boolean(u32 number) { return SR(BR) >> number & 1; }
static inline void set_boolean(u32 number, bool value) { SR(BR) = (SR(BR) & ~(1 << number)) | value << number; }

// The four tests against zero that branches and conditional moves share: ==, !=, <, >=.
ALWAYS_INLINE bool compare(u32 test, s32 a, s32 b) { return (test & 2 ? a < b : a == b) != (test & 1); }

ALWAYS_INLINE bool move_is_due(u32 op) { return OP2 < 12 ? compare(OP2, AR(T), 0) : boolean(T) == (OP2 & 1); }

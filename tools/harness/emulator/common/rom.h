// Calls into the mask ROM. Those to its libraries go to the stand-in, a few are done here, and the rest return 0.

#pragma once

#include "machine.h"

typedef struct {
  const char *name;
  // Ends with `return_to_caller`, or is run again.
  void (*run)(void);
} RomCall;

// Defined by each chip. The last has no name.
extern const RomCall ROM_CALLS[];

// What a call that is done here costs.
enum { ROM_CALL_CYCLES = 10 };

// The stand-in lies between the real ROM's entry points and the addresses by which it calls the app back.
static inline bool is_rom_entry(u32 address) {
  return address - ROM < ROM_LIBRARY - ROM || address - ROM_CALLBACKS < 0x100;
}

// One of the two is set.
typedef struct {
  void (*run)(void);
  u32 address;
} RomTarget;

RomTarget rom_target(u32 entry);

// The calls that both chips have.
void rom_printf(void);
void rom_reset_reason(void);
void rom_reset(void);
void rom_crc32(void);
void rom_md5_final(void);

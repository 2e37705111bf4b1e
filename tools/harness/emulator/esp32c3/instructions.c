// Runs decoded instructions. Nearly all of a run's time is spent here.

#include "core.h"
#include "hooks.h"
#include "memory.h"
#include "report.h"
#include "rom.h"
#include "settings.h"

// With the setting `pipeline`.
enum { JAL_STALL = 1, BRANCH_STALL = 2, DIVIDE_STALL = 32 };

u32 x[REGISTERS], pc;
static Instruction decoded[NO_PLACE + 1];

void forget_instruction(u32 place) { decoded[place].operation = UNDECODED; }

// The slow way to an instruction, for its first run, or every run if it has a hook or the settings are inspecting.
// NULL if `pc` has moved, or is in the ROM.
static OUT_OF_LINE const Instruction *fetch(void) {
  static Instruction latest;
  u32 place = place_of(pc);
  if (is_rom_entry(pc) || (hooks[place] && !run_hooks())) return NULL;
  count_instruction(place);
  u32 op = fetch_halfword(pc);
  if (!is_compressed(op)) op |= fetch_halfword(pc + 2) << 16;
  Operation before = latest.operation % COMPRESSED;
  if (settings.pipeline && before >= LB && before <= LHU && may_read(op, latest.rd)) now++;
  latest = decode(op);
  if (!inspecting && !hooks[place] && place != NO_PLACE) decoded[place] = latest;
  return &latest;
}

// The loop keeps `pc`, `now` and the count of instructions in the host's registers. Whatever it calls needs them saved.
#define SAVE() (pc = at, now = cycle, total.instructions += count, count = 0)

#define RS1 x[instruction->rs1]
#define RS2 x[instruction->rs2]
#define RD x[instruction->rd]
#define IMMEDIATE instruction->immediate

// Each operation is written once, and compiled for both lengths.
#define OPERATION(name, ...)                \
  case name: {                              \
    const u32 next = at + 4;                \
    __VA_ARGS__;                            \
    at = next;                              \
    continue;                               \
  }                                         \
  case name + COMPRESSED: {                 \
    const u32 next = at + 2;                \
    __VA_ARGS__;                            \
    at = next;                              \
    continue;                               \
  }

#define JUMP(target, stall)                 \
  {                                         \
    at = target, cycle += stall * stalling; \
    continue;                               \
  }

#define BRANCH(name, test) OPERATION(name, if (test) JUMP(at + IMMEDIATE, BRANCH_STALL))
#define DIVISION(name, value, by_zero) OPERATION(name, RD = RS2 ? (u32)(value) : by_zero; cycle += DIVIDE_STALL * stalling)

// A constant from the same set of the cache as the running line makes that line older, so it must be used again.
#define LOAD(name, type)                                                                                  \
  OPERATION(name, u32 address = RS1 + IMMEDIATE; if (name == LW) count_bytecode(address);                 \
            if (address - DRAM <= DRAM_SIZE - sizeof(type))                                               \
                RD = (type)read_bytes(in_dram(address), sizeof(type));                                    \
            else if (address - DROM < quick_flash && !(address % sizeof(type)) &&                         \
                     !(page_entry(address) & PAGE_INVALID)) {                                             \
              cycle += use_cache(address);                                                                \
              if ((address ^ start) / LINE_SIZE % CACHE_SETS == 0) span = 0;                              \
              RD = (type)read_bytes(in_page(page_entry(address), address), sizeof(type));                 \
            } else {                                                                                      \
              SAVE();                                                                                     \
              RD = (type)load(address, sizeof(type));                                                     \
              cycle = now, span = 0;                                                                      \
            })

#define STORE(name, size)                                                                                 \
  OPERATION(name, u32 address = RS1 + IMMEDIATE; if (LIKELY(address - DRAM <= DRAM_SIZE - size))          \
                memcpy(in_dram(address), &RS2, size);                                                     \
            else {                                                                                        \
              SAVE();                                                                                     \
              store(address, RS2, size);                                                                  \
              pc = next;                                                                                  \
              return;                                                                                     \
            })

void run_instructions(void) {
  static const Instruction NOT_YET = {.operation = UNDECODED};
  const u64 stalling = settings.pipeline;
  // How much of a window on the flash may be used without a check or a tally.
  const u32 quick_flash = cache_on && !inspecting ? FLASH_WINDOW : 0;
  u64 cycle = now, count = 0, limit = next_event;
  // The `span` bytes from `start` run from `code` without a look at the cache: its newest line, or all of RAM.
  u32 at = pc, start = 0, span = 0;
  const Instruction *code = NULL, *instruction;

  while (cycle < limit) {
    if (at - start < span)
      instruction = code + (at - start) / 2;
    else if (at - IROM < quick_flash) {
      instruction = decoded + (at - IROM) / 2;
      if (LIKELY(instruction->operation != UNDECODED)) {
        cycle += use_cache(at);
        // An instruction in a line's last two bytes may run on into the next.
        start = at & -LINE_SIZE, span = LINE_SIZE - 2, code = instruction - at % LINE_SIZE / 2;
        if (at - start == span && instruction->operation < COMPRESSED) cycle += use_cache(at + 2), span = 0;
      }
    } else if (at - IRAM < IRAM_SIZE || at - ROM < ROM_SIZE) {
      start = at < IRAM ? ROM : IRAM, span = at < IRAM ? ROM_SIZE : IRAM_SIZE, code = decoded + place_of(start);
      continue;
    } else
      instruction = &NOT_YET;

  execute:
    cycle++, count++;
    switch (instruction->operation) {
      case UNDECODED:
        cycle--, count--;
        SAVE();
        if (!(instruction = fetch())) return;
        cycle = now, limit = next_event, span = 0;
        goto execute;
      case PRIVILEGED: SAVE(); return execute_privileged(*instruction);
      case ILLEGAL:
      case ILLEGAL + COMPRESSED: SAVE(); fault("illegal instruction", IMMEDIATE);
      default: __builtin_unreachable();

      OPERATION(AUIPC, RD = at + IMMEDIATE)
      OPERATION(JAL, RD = next; JUMP(at + IMMEDIATE, JAL_STALL))
      OPERATION(JALR, u32 target = (RS1 + IMMEDIATE) & ~1; RD = next; JUMP(target, BRANCH_STALL))
      BRANCH(BEQ, RS1 == RS2)
      BRANCH(BNE, RS1 != RS2)
      BRANCH(BLT, (s32)RS1 < (s32)RS2)
      BRANCH(BGE, (s32)RS1 >= (s32)RS2)
      BRANCH(BLTU, RS1 < RS2)
      BRANCH(BGEU, RS1 >= RS2)
      LOAD(LB, s8)
      LOAD(LH, s16)
      LOAD(LW, u32)
      LOAD(LBU, u8)
      LOAD(LHU, u16)
      STORE(SB, 1)
      STORE(SH, 2)
      STORE(SW, 4)
      OPERATION(ADDI, RD = RS1 + IMMEDIATE)
      OPERATION(SLTI, RD = (s32)RS1 < (s32)IMMEDIATE)
      OPERATION(SLTIU, RD = RS1 < IMMEDIATE)
      OPERATION(XORI, RD = RS1 ^ IMMEDIATE)
      OPERATION(ORI, RD = RS1 | IMMEDIATE)
      OPERATION(ANDI, RD = RS1 & IMMEDIATE)
      OPERATION(SLLI, RD = RS1 << IMMEDIATE % 32)
      OPERATION(SRLI, RD = RS1 >> IMMEDIATE % 32)
      OPERATION(SRAI, RD = (s32)RS1 >> IMMEDIATE % 32)
      OPERATION(ADD, RD = RS1 + RS2)
      OPERATION(SUB, RD = RS1 - RS2)
      OPERATION(SLT, RD = (s32)RS1 < (s32)RS2)
      OPERATION(SLTU, RD = RS1 < RS2)
      OPERATION(XOR, RD = RS1 ^ RS2)
      OPERATION(OR, RD = RS1 | RS2)
      OPERATION(AND, RD = RS1 & RS2)
      OPERATION(SLL, RD = RS1 << RS2 % 32)
      OPERATION(SRL, RD = RS1 >> RS2 % 32)
      OPERATION(SRA, RD = (s32)RS1 >> RS2 % 32)
      OPERATION(MUL, RD = RS1 * RS2)
      OPERATION(MULH, RD = (s64)(s32)RS1 * (s32)RS2 >> 32)
      OPERATION(MULHSU, RD = (s64)(s32)RS1 * RS2 >> 32)
      OPERATION(MULHU, RD = (u64)RS1 * RS2 >> 32)
      DIVISION(DIV, (s64)(s32)RS1 / (s32)RS2, ~0u)
      DIVISION(DIVU, RS1 / RS2, ~0u)
      DIVISION(REM, (s64)(s32)RS1 % (s32)RS2, RS1)
      DIVISION(REMU, RS1 % RS2, RS1)
    }
  }
  SAVE();
}

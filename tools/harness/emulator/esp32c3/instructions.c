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

static u32 read_instruction(void) {
  u32 op = fetch_halfword(pc);
  return is_compressed(op) ? op : op | fetch_halfword(pc + 2) << 16;
}

// The slow way to an instruction, for its first run, or every run if it has a hook or the settings are inspecting.
// NULL if `pc` has moved, or is in the ROM.
static OUT_OF_LINE const Instruction *fetch(void) {
  static Instruction latest;
  u32 place = place_of(pc);
  if (is_rom_entry(pc) || (hooks[place] && !run_hooks())) return NULL;
  count_instruction(place);
  Operation before = latest.operation % COMPRESSED;
  if (settings.pipeline && before >= LB && before <= LHU && may_read(read_instruction(), latest.rd)) now++;
  latest = decoded[place];
  if (latest.operation == UNDECODED) {
    latest = decode(read_instruction());
    if (!hooks[place] && place != NO_PLACE) decoded[place] = latest;
  }
  wait_for_memory(pc);
  if (latest.operation < COMPRESSED) wait_for_memory(pc + 2);
  return &latest;
}

// What the loop keeps in the host's registers. Whatever it calls needs them saved first.
typedef struct {
  u32 pc;
  u64 cycle, instructions;
  // The `span` bytes from `start` run from `code` without a look at the cache: its newest line, or all of a RAM.
  u32 start, span;
  const Instruction *code;
  // How much of a window on the flash may be used without a check or a tally.
  u32 quick_flash;
} Loop;

ALWAYS_INLINE void save(Loop *loop) {
  pc = loop->pc, now = loop->cycle, total.instructions += loop->instructions;
  loop->instructions = 0;
}

ALWAYS_INLINE const Instruction *enter_span(Loop *loop) {
  static const Instruction NOT_YET = {.operation = UNDECODED};
  u32 at = loop->pc;
  if (at - IROM < loop->quick_flash) {
    const Instruction *instruction = decoded + (at - IROM) / 2;
    if (UNLIKELY(instruction->operation == UNDECODED)) return instruction;
    loop->cycle += use_cache(at);
    // An instruction in a line's last two bytes may run on into the next.
    loop->start = at & -LINE_SIZE, loop->span = LINE_SIZE - 2, loop->code = instruction - at % LINE_SIZE / 2;
    if (at % LINE_SIZE == LINE_SIZE - 2 && instruction->operation < COMPRESSED)
      loop->cycle += use_cache(at + 2), loop->span = 0;
    return instruction;
  }
  if (inspecting) return &NOT_YET;
  if (at - IRAM < IRAM_SIZE) loop->start = IRAM, loop->span = IRAM_SIZE, loop->code = decoded + RAM_PLACES;
  else if (at - ROM < ROM_SIZE) loop->start = ROM, loop->span = ROM_SIZE, loop->code = decoded + ROM_PLACES;
  else return &NOT_YET;
  return loop->code + (at - loop->start) / 2;
}

ALWAYS_INLINE u32 quick_load(Loop *loop, u32 address, int size) {
  if (size == 4) count_bytecode(address);
  if (LIKELY(address - DRAM <= (u32)(DRAM_SIZE - size))) return read_bytes(in_dram(address), size);
  if (LIKELY(address - DROM < loop->quick_flash && !(address % size) && !(page_entry(address) & PAGE_INVALID))) {
    loop->cycle += use_cache(address);
    // A constant from the same set as the running line makes that line older, so it must be used again.
    if ((address ^ loop->start) / LINE_SIZE % CACHE_SETS == 0) loop->span = 0;
    return read_bytes(in_page(page_entry(address), address), size);
  }
  save(loop);
  u32 value = load(address, size);
  loop->cycle = now, loop->span = 0;
  return value;
}

// False if it was not to DRAM, and so may have changed an interrupt or an instruction.
ALWAYS_INLINE bool quick_store(Loop *loop, u32 address, u32 value, int size) {
  if (LIKELY(address - DRAM <= (u32)(DRAM_SIZE - size))) return memcpy(in_dram(address), &value, size), true;
  save(loop);
  store(address, value, size);
  return false;
}

#define RS1 x[instruction->rs1]
#define RS2 x[instruction->rs2]
#define RD x[instruction->rd]
#define IMMEDIATE instruction->immediate

// Each operation ends with its own jump to the next, which the host predicts far better than one shared switch.
#define EXECUTE() loop.cycle++, loop.instructions++; goto *LABELS[instruction->operation]
#define GO_ON(to, next_instruction) \
  { \
    loop.pc = to; \
    if (UNLIKELY(loop.cycle >= limit || loop.pc - loop.start >= loop.span)) goto leave_span; \
    instruction = next_instruction; \
    EXECUTE(); \
  }
#define JUMP(target, stall) \
  { \
    loop.cycle += stall * stalling; \
    GO_ON(target, loop.code + (loop.pc - loop.start) / 2) \
  }

#define BRANCH(name, test) OPERATION(name, if (test) JUMP(loop.pc + IMMEDIATE, BRANCH_STALL))
#define LOAD(name, type) OPERATION(name, RD = (type)quick_load(&loop, RS1 + IMMEDIATE, sizeof(type)))
#define STORE(name, size) OPERATION(name, if (!quick_store(&loop, RS1 + IMMEDIATE, RS2, size)) { pc = next; return; })
#define DIVISION(name, value, by_zero) \
  OPERATION(name, RD = RS2 ? (u32)(value) : by_zero; loop.cycle += DIVIDE_STALL * stalling)

#define EACH_OPERATION \
  OPERATION(AUIPC, RD = loop.pc + IMMEDIATE) \
  OPERATION(JAL, RD = next; JUMP(loop.pc + IMMEDIATE, JAL_STALL)) \
  OPERATION(JALR, u32 target = (RS1 + IMMEDIATE) & ~1; RD = next; JUMP(target, BRANCH_STALL)) \
  BRANCH(BEQ, RS1 == RS2) \
  BRANCH(BNE, RS1 != RS2) \
  BRANCH(BLT, (s32)RS1 < (s32)RS2) \
  BRANCH(BGE, (s32)RS1 >= (s32)RS2) \
  BRANCH(BLTU, RS1 < RS2) \
  BRANCH(BGEU, RS1 >= RS2) \
  LOAD(LB, s8) \
  LOAD(LH, s16) \
  LOAD(LW, u32) \
  LOAD(LBU, u8) \
  LOAD(LHU, u16) \
  STORE(SB, 1) \
  STORE(SH, 2) \
  STORE(SW, 4) \
  OPERATION(ADDI, RD = RS1 + IMMEDIATE) \
  OPERATION(SLTI, RD = (s32)RS1 < (s32)IMMEDIATE) \
  OPERATION(SLTIU, RD = RS1 < IMMEDIATE) \
  OPERATION(XORI, RD = RS1 ^ IMMEDIATE) \
  OPERATION(ORI, RD = RS1 | IMMEDIATE) \
  OPERATION(ANDI, RD = RS1 & IMMEDIATE) \
  OPERATION(SLLI, RD = RS1 << IMMEDIATE % 32) \
  OPERATION(SRLI, RD = RS1 >> IMMEDIATE % 32) \
  OPERATION(SRAI, RD = (s32)RS1 >> IMMEDIATE % 32) \
  OPERATION(ADD, RD = RS1 + RS2) \
  OPERATION(SUB, RD = RS1 - RS2) \
  OPERATION(SLT, RD = (s32)RS1 < (s32)RS2) \
  OPERATION(SLTU, RD = RS1 < RS2) \
  OPERATION(XOR, RD = RS1 ^ RS2) \
  OPERATION(OR, RD = RS1 | RS2) \
  OPERATION(AND, RD = RS1 & RS2) \
  OPERATION(SLL, RD = RS1 << RS2 % 32) \
  OPERATION(SRL, RD = RS1 >> RS2 % 32) \
  OPERATION(SRA, RD = (s32)RS1 >> RS2 % 32) \
  OPERATION(MUL, RD = RS1 * RS2) \
  OPERATION(MULH, RD = (s64)(s32)RS1 * (s32)RS2 >> 32) \
  OPERATION(MULHSU, RD = (s64)(s32)RS1 * RS2 >> 32) \
  OPERATION(MULHU, RD = (u64)RS1 * RS2 >> 32) \
  DIVISION(DIV, (s64)(s32)RS1 / (s32)RS2, ~0u) \
  DIVISION(DIVU, RS1 / RS2, ~0u) \
  DIVISION(REM, (s64)(s32)RS1 % (s32)RS2, RS1) \
  DIVISION(REMU, RS1 % RS2, RS1)

void run_instructions(void) {
#define OPERATION(name, ...) [name] = &&name##_4, [name + COMPRESSED] = &&name##_2,
  static const void *const LABELS[] = {[UNDECODED] = &&undecoded, [PRIVILEGED] = &&privileged, [ILLEGAL] = &&illegal,
                                       [ILLEGAL + COMPRESSED] = &&illegal, EACH_OPERATION};
#undef OPERATION
  const u64 stalling = settings.pipeline;
  u64 limit = next_event;
  Loop loop = {.pc = pc, .cycle = now, .quick_flash = cache_on && !inspecting ? FLASH_WINDOW : 0};
  const Instruction *instruction;

leave_span:
  if (UNLIKELY(loop.cycle >= limit)) return save(&loop);
  instruction = enter_span(&loop);
  EXECUTE();

undecoded:
  loop.cycle--, loop.instructions--;
  save(&loop);
  if (!(instruction = fetch())) return;
  loop.cycle = now, loop.span = 0, limit = next_event;
  EXECUTE();

privileged:
  save(&loop);
  return execute_privileged(*instruction);

illegal:
  save(&loop);
  fault("illegal instruction", IMMEDIATE);

#define OF_LENGTH(label, length, ...) \
  label: { \
    const u32 next = loop.pc + length; \
    __VA_ARGS__; \
    GO_ON(next, instruction + length / 2) \
  }
#define OPERATION(name, ...) OF_LENGTH(name##_4, 4, __VA_ARGS__) OF_LENGTH(name##_2, 2, __VA_ARGS__)
  EACH_OPERATION
}

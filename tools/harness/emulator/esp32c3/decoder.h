// Turns an RV32IMC instruction, of either length, into one form that is quick to run.

#pragma once

#include "base.h"

// Each run from a name with a value is in the order of the instructions' funct3 field.
typedef enum {
  UNDECODED,
  ILLEGAL, PRIVILEGED, AUIPC, JAL, JALR,
  BEQ = 8, BNE, BLT = BEQ + 4, BGE, BLTU, BGEU,
  LB = 16, LH, LW, LBU = LB + 4, LHU,
  SB = 24, SH, SW,
  ADDI = 32, SLLI, SLTI, SLTIU, XORI, SRLI, ORI, ANDI,
  ADD = 40, SLL, SLT, SLTU, XOR, SRL, OR, AND,
  MUL = 48, MULH, MULHSU, MULHU, DIV, DIVU, REM, REMU,
  SUB, SRA, SRAI,
} Operation;

// What is written to x0 goes to DISCARDED.
enum { ZERO, RA, SP, A0 = 10, DISCARDED = 32, REGISTERS };

// It fills eight bytes, so that much code fits the host's cache.
typedef struct {
  // With COMPRESSED added for an instruction of two bytes.
  u8 operation;
  u8 rd, rs1, rs2;
  // For ILLEGAL and PRIVILEGED, the instruction itself.
  u32 immediate;
} Instruction;

enum { COMPRESSED = 64 };

static inline bool is_compressed(u32 op) { return (op & 3) != 3; }

Instruction decode(u32 op);
// For the pipeline's stalls: whether a field of the instruction that may name a source names this register.
bool may_read(u32 op, u32 number);

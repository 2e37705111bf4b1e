#include "decoder.h"

static Instruction make(Operation operation, u32 rd, u32 rs1, u32 rs2, u32 immediate) {
  return (Instruction){operation, rd ?: DISCARDED, rs1, rs2, immediate};
}

static Instruction illegal(u32 op) { return make(ILLEGAL, 0, 0, 0, op); }

static Instruction decode_compressed(u32 op) {
  static const Operation ON_REGISTERS[] = {SUB, XOR, OR, AND}, ON_IMMEDIATE[] = {SRLI, SRAI, ANDI};
  u32 rd = BITS(11, 7), rs = BITS(6, 2), low = 8 + BITS(4, 2), high = 8 + BITS(9, 7);
  u32 immediate = EXTEND(BITS(12, 12) << 5 | rs, 6), offset = BITS(12, 10) << 3 | BITS(6, 6) << 2 | BITS(5, 5) << 6;
  // The quadrant and funct3, in octal.
  switch (BITS(1, 0) << 3 | BITS(15, 13)) {
    case 000:
      if (!op) return illegal(op);
      return make(ADDI, low, SP, 0, BITS(12, 11) << 4 | BITS(10, 7) << 6 | BITS(6, 6) << 2 | BITS(5, 5) << 3);
    case 002: return make(LW, low, high, 0, offset);
    case 006: return make(SW, 0, high, low, offset);
    case 010: return make(ADDI, rd, rd, 0, immediate);
    case 011:
    case 015:
      offset = BITS(12, 12) << 11 | BITS(11, 11) << 4 | BITS(10, 9) << 8 | BITS(8, 8) << 10 | BITS(7, 7) << 6 |
               BITS(6, 6) << 7 | BITS(5, 3) << 1 | BITS(2, 2) << 5;
      return make(JAL, BITS(15, 15) ? ZERO : RA, 0, 0, EXTEND(offset, 12));
    case 012: return make(ADDI, rd, ZERO, 0, immediate);
    case 013:
      if (rd != SP) return make(ADDI, rd, ZERO, 0, immediate << 12);
      offset = BITS(12, 12) << 9 | BITS(6, 6) << 4 | BITS(5, 5) << 6 | BITS(4, 3) << 7 | BITS(2, 2) << 5;
      return make(ADDI, SP, SP, 0, EXTEND(offset, 10));
    case 014:
      if (BITS(11, 10) < 3) return make(ON_IMMEDIATE[BITS(11, 10)], high, high, 0, immediate);
      return BITS(12, 12) ? illegal(op) : make(ON_REGISTERS[BITS(6, 5)], high, high, low, 0);
    case 016:
    case 017:
      offset = BITS(12, 12) << 8 | BITS(11, 10) << 3 | BITS(6, 5) << 6 | BITS(4, 3) << 1 | BITS(2, 2) << 5;
      return make(BEQ + BITS(13, 13), 0, high, ZERO, EXTEND(offset, 9));
    case 020: return make(SLLI, rd, rd, 0, rs);
    case 022: return make(LW, rd, SP, 0, BITS(12, 12) << 5 | BITS(6, 4) << 2 | BITS(3, 2) << 6);
    case 024:
      if (rs) return make(ADD, rd, BITS(12, 12) ? rd : ZERO, rs, 0);
      return rd ? make(JALR, BITS(12, 12) ? RA : ZERO, rd, 0, 0) : illegal(op);
    case 026: return make(SW, 0, SP, rs, BITS(12, 9) << 2 | BITS(8, 7) << 6);
    default: return illegal(op);
  }
}

static Instruction decode_whole(u32 op) {
  enum { PLAIN = 0, MULTIPLYING = 1, ALTERNATE = 32 };
  u32 rd = BITS(11, 7), funct3 = BITS(14, 12), rs1 = BITS(19, 15), rs2 = BITS(24, 20), funct7 = BITS(31, 25);
  u32 immediate = (s32)op >> 20;
  switch (BITS(6, 0)) {
    case 0x37: return make(ADDI, rd, ZERO, 0, op & ~4095);
    case 0x17: return make(AUIPC, rd, 0, 0, op & ~4095);
    case 0x6f:
      immediate = BITS(31, 31) << 20 | BITS(30, 21) << 1 | BITS(20, 20) << 11 | BITS(19, 12) << 12;
      return make(JAL, rd, 0, 0, EXTEND(immediate, 21));
    case 0x67: return make(JALR, rd, rs1, 0, immediate);
    case 0x63:
      immediate = BITS(31, 31) << 12 | BITS(30, 25) << 5 | BITS(11, 8) << 1 | BITS(7, 7) << 11;
      return funct3 / 2 == 1 ? illegal(op) : make(BEQ + funct3, 0, rs1, rs2, EXTEND(immediate, 13));
    case 0x03: return funct3 == 3 || funct3 > 5 ? illegal(op) : make(LB + funct3, rd, rs1, 0, immediate);
    case 0x23: return funct3 > 2 ? illegal(op) : make(SB + funct3, 0, rs1, rs2, (immediate & ~31) | rd);
    case 0x13: return make(ADDI + funct3 == SRLI && funct7 == ALTERNATE ? SRAI : ADDI + funct3, rd, rs1, 0, immediate);
    case 0x33:
      if (funct7 == PLAIN || funct7 == MULTIPLYING) return make((funct7 ? MUL : ADD) + funct3, rd, rs1, rs2, 0);
      if (funct7 != ALTERNATE || (funct3 && ADD + funct3 != SRL)) return illegal(op);
      return make(funct3 ? SRA : SUB, rd, rs1, rs2, 0);
    case 0x0f: return make(ADDI, ZERO, ZERO, 0, 0);  // FENCE
    case 0x73: return make(PRIVILEGED, rd, rs1, 0, op);
    default: return illegal(op);
  }
}

Instruction decode(u32 op) {
  if (!is_compressed(op)) return decode_whole(op);
  Instruction instruction = decode_compressed(op);
  instruction.operation += COMPRESSED;
  return instruction;
}

bool may_read(u32 op, u32 number) {
  if (!is_compressed(op)) return number == BITS(19, 15) || (BITS(5, 5) && number == BITS(24, 20));
  if (BITS(1, 0) == 2) return number == BITS(11, 7) || number == BITS(6, 2);
  return number == 8 + BITS(9, 7) || number == 8 + BITS(4, 2);
}

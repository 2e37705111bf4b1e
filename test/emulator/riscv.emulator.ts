import assert from "node:assert/strict";
import { C3 } from "./c3";
import { listing, words } from "./files";
import { assertNear, Rig } from "./rig";

const rig = new Rig(C3);
const [SP, S1, A0, A1, A2] = [2, 9, 10, 11, 12];
const MIN = -(2 ** 31);

/** Code, what a0 and a1 hold before it, and what a0 holds after it. */
type Case = readonly [code: string, a0: number, a1: number, result: number];

function check(cases: readonly Case[]): void {
  const program = cases.flatMap(([code, a0, a1]) => [
    C3.set(A0, a0),
    C3.set(A1, a1),
    C3.set(A2, C3.ram),
    listing(code),
    rig.print(A0),
  ]);
  const { printed } = rig.run([C3.set(SP, C3.ram + 512), ...program], {
    segments: [[C3.ram, words(0x8281f0ff, 0x11223344)]],
  });
  assert.deepEqual(
    cases.map(([code], index) => [code, printed[index]]),
    cases.map(([code, , , result]) => [code, result | 0]),
  );
}

describe("RV32IMC", () => {
  it("calculates on registers", () =>
    check([
      ["00b50533 add a0, a0, a1", 0x7fffffff, 1, MIN],
      ["40b50533 sub a0, a0, a1", 3, 5, -2],
      ["00b51533 sll a0, a0, a1", 3, 33, 6],
      ["00b55533 srl a0, a0, a1", -16, 2, 0x3ffffffc],
      ["40b55533 sra a0, a0, a1", -16, 2, -4],
      ["00b52533 slt a0, a0, a1", -1, 1, 1],
      ["00b53533 sltu a0, a0, a1", -1, 1, 0],
      ["00b54533 xor a0, a0, a1", 12, 10, 6],
      ["00b56533 or a0, a0, a1", 12, 10, 14],
      ["00b57533 and a0, a0, a1", 12, 10, 8],
      [
        `
          00b50033 add zero, a0, a1
          00000533 add a0, zero, zero`,
        1,
        2,
        0,
      ],
    ]));

  it("calculates with immediates, whose sign is extended", () =>
    check([
      ["80050513 addi a0, a0, -2048", 48, 0, -2000],
      ["fff52513 slti a0, a0, -1", -2, 0, 1],
      ["fff53513 sltiu a0, a0, -1", 5, 0, 1],
      ["fff54513 xori a0, a0, -1", 5, 0, -6],
      ["40056513 ori a0, a0, 1024", 5, 0, 1029],
      ["ff057513 andi a0, a0, -16", 0x1234, 0, 0x1230],
      ["01f51513 slli a0, a0, 31", 3, 0, MIN],
      ["01c55513 srli a0, a0, 28", -1, 0, 15],
      ["41c55513 srai a0, a0, 28", MIN, 0, -8],
      ["fedcb537 lui a0, 0xfedcb", 0, 0, 0xfedcb000],
      [
        `
          00000597 auipc a1, 0
          00001517 auipc a0, 1
          40b50533 sub a0, a0, a1`,
        0,
        0,
        0x1004,
      ],
    ]));

  it("multiplies and divides, by zero and with overflow too", () =>
    check([
      ["02b50533 mul a0, a0, a1", -3, 7, -21],
      ["02b51533 mulh a0, a0, a1", MIN, MIN, 0x40000000],
      ["02b52533 mulhsu a0, a0, a1", -2, -1, -2],
      ["02b53533 mulhu a0, a0, a1", -1, -3, -4],
      ["02b54533 div a0, a0, a1", -7, 2, -3],
      ["02b54533 div a0, a0, a1", 7, 0, -1],
      ["02b54533 div a0, a0, a1", MIN, -1, MIN],
      ["02b55533 divu a0, a0, a1", -2, 2, 0x7fffffff],
      ["02b55533 divu a0, a0, a1", 7, 0, -1],
      ["02b56533 rem a0, a0, a1", -7, 2, -1],
      ["02b56533 rem a0, a0, a1", 7, 0, 7],
      ["02b56533 rem a0, a0, a1", MIN, -1, 0],
      ["02b57533 remu a0, a0, a1", -1, 10, 5],
    ]));

  it("loads and stores each width", () =>
    check([
      ["00160503 lb a0, 1(a2)", 0, 0, -16],
      ["00164503 lbu a0, 1(a2)", 0, 0, 0xf0],
      ["00261503 lh a0, 2(a2)", 0, 0, 0xffff8281],
      ["00265503 lhu a0, 2(a2)", 0, 0, 0x8281],
      ["e0412503 lw a0, -508(sp)", 0, 0, 0x11223344],
      [
        `
          00b602a3 sb a1, 5(a2)
          00462503 lw a0, 4(a2)`,
        0,
        0xaabb,
        0x1122bb44,
      ],
      [
        `
          00b61323 sh a1, 6(a2)
          00462503 lw a0, 4(a2)`,
        0,
        0x99aabb,
        0xaabbbb44,
      ],
      [
        `
          e0b12623 sw a1, -500(sp)
          00c62503 lw a0, 12(a2)`,
        0,
        77,
        77,
      ],
    ]));

  it("branches, signed and unsigned", () => {
    const clear = "00000513 addi a0, zero, 0";
    const taken = (code: string, a0: number, a1: number): Case => [`${code}\n${clear}`, a0, a1, a0];
    const passed = (code: string, a0: number, a1: number): Case => [`${code}\n${clear}`, a0, a1, 0];
    check([
      ...["00b51463 bne a0, a1, .+8", "00b54463 blt a0, a1, .+8", "00b57463 bgeu a0, a1, .+8"].map((code) =>
        taken(code, -1, 1),
      ),
      ...["00b50463 beq a0, a1, .+8", "00b55463 bge a0, a1, .+8", "00b56463 bltu a0, a1, .+8"].map((code) =>
        passed(code, -1, 1),
      ),
      ...["00b50463 beq a0, a1, .+8", "00b55463 bge a0, a1, .+8", "00b57463 bgeu a0, a1, .+8"].map((code) =>
        taken(code, 4, 4),
      ),
      ...["00b51463 bne a0, a1, .+8", "00b54463 blt a0, a1, .+8", "00b56463 bltu a0, a1, .+8"].map((code) =>
        passed(code, 4, 4),
      ),
      taken("e119 c.bnez a0, .+6", 3, 0),
      passed("c119 c.beqz a0, .+6", 3, 0),
      [
        `
          00b50533 1: add a0, a0, a1
          15fd c.addi a1, -1
          fded c.bnez a1, 1b`,
        0,
        100,
        5050,
      ],
      [
        `
          00b50533 1: add a0, a0, a1
          15fd c.addi a1, -1
          feb04de3 blt zero, a1, 1b`,
        0,
        10,
        55,
      ],
    ]);
  });

  it("jumps and links", () =>
    check([
      [
        `
          00000597 auipc a1, 0
          0060056f jal a0, 1f
          4501 c.li a0, 0
          40b50533 1: sub a0, a0, a1`,
        0,
        0,
        8,
      ],
      [
        `
          00000597 auipc a1, 0
          2011 c.jal 1f
          4081 c.li ra, 0
          40b08533 1: sub a0, ra, a1`,
        0,
        0,
        6,
      ],
      [
        `
          00000597 auipc a1, 0
          852e c.mv a0, a1
          00d50567 jalr a0, 13(a0)
          4501 c.li a0, 0
          40b50533 sub a0, a0, a1`,
        0,
        0,
        10,
      ],
      [
        `
          00000597 auipc a1, 0
          05a9 c.addi a1, 10
          9582 c.jalr a1
          4081 c.li ra, 0
          40b08533 sub a0, ra, a1`,
        0,
        0,
        -2,
      ],
    ]));

  it("expands the compressed forms", () =>
    check([
      ["5501 c.li a0, -32", 0, 0, -32],
      ["7505 c.lui a0, 0xfffe1", 0, 0, 0xfffe1000],
      ["952e c.add a0, a1", 5, 6, 11],
      ["8d0d c.sub a0, a1", 5, 6, -1],
      ["8d2d c.xor a0, a1", 12, 10, 6],
      ["8d4d c.or a0, a1", 12, 10, 14],
      ["8d6d c.and a0, a1", 12, 10, 8],
      ["9971 c.andi a0, -4", 0x107, 0, 0x104],
      ["0552 c.slli a0, 20", 3, 0, 0x300000],
      ["8171 c.srli a0, 28", -1, 0, 15],
      ["8511 c.srai a0, 4", -64, 0, -4],
      [
        `
          1548 c.addi4spn a0, sp, 676
          40250533 sub a0, a0, sp`,
        0,
        0,
        676,
      ],
      [
        `
          858a c.mv a1, sp
          714d c.addi16sp sp, -336
          40b10533 sub a0, sp, a1
          812e c.mv sp, a1`,
        0,
        0,
        -336,
      ],
      [
        `
          ca6c c.sw a1, 84(a2)
          05462503 lw a0, 84(a2)`,
        0,
        21,
        21,
      ],
      [
        `
          06b62623 sw a1, 108(a2)
          5668 c.lw a0, 108(a2)`,
        0,
        22,
        22,
      ],
      [
        `
          d32e c.swsp a1, 164(sp)
          0a412503 lw a0, 164(sp)`,
        0,
        23,
        23,
      ],
      [
        `
          0cb12c23 sw a1, 216(sp)
          456e c.lwsp a0, 216(sp)`,
        0,
        24,
        24,
      ],
    ]));

  it("has CSRs, and counts a cycle for each instruction", () =>
    check([
      [
        `
          34051073 csrrw zero, mscratch, a0
          3405a073 csrrs zero, mscratch, a1
          34027073 csrrci zero, mscratch, 4
          34002573 csrrs a0, mscratch, zero`,
        12,
        3,
        11,
      ],
      [
        `
          7e2025f3 csrrs a1, 0x7e2, zero
          0001 c.nop
          02a54533 div a0, a0, a0
          7e202573 csrrs a0, 0x7e2, zero
          40b50533 sub a0, a0, a1`,
        1,
        0,
        3,
      ],
    ]));

  it("adds stalls only if asked to", () => {
    const code = listing(`
          7e2025f3 csrrs a1, 0x7e2, zero
          00012503 lw a0, 0(sp)
          02a54533 div a0, a0, a0
          a009 c.j 1f
          7e202573 1: csrrs a0, 0x7e2, zero
          40b50533 sub a0, a0, a1`);
    const cycles = (pipeline: boolean) => rig.run([code, rig.print(A0)], { settings: { pipeline } }).printed;
    assert.deepEqual([cycles(false), cycles(true)], [[4], [4 + 1 + 32 + 1]]);
  });

  it("stops at an instruction that the core lacks", () => {
    for (const code of [
      "0000 c.unimp",
      "9002 c.ebreak",
      "00000073 ecall",
      "00b6252f amoadd.w a0, a1, (a2)",
      "40b57533 andn a0, a0, a1",
    ]) {
      assert.match(rig.run([listing(code)]).crash, /illegal instruction/, code);
    }
  });

  describe("interrupts", () => {
    const [SYSTIMER, FROM_CPU, MATRIX] = [0x60023000, 0x600c0028, 0x600c2000];
    const enable = [
      C3.set(A0, C3.ramCode + 1),
      listing(`
          30551073 csrrw zero, mtvec, a0
          30046073 csrrsi zero, mstatus, 8`),
    ];
    const route = (source: number, line: number, priority: number) =>
      rig.write([
        [MATRIX + 4 * source, line],
        [MATRIX + 0x114 + 4 * line, priority],
        [MATRIX + 0x104, -1],
      ]);
    /** Prints its cause, and makes these writes. Every line's vector slides down to it. */
    const handler = (...writes: [number, number][]) => ({
      segments: [
        [
          C3.ramCode,
          [
            ...new Array(64).fill(C3.nop).flat(),
            ...listing("342024f3 csrrs s1, mcause, zero"),
            ...rig.print(S1),
            ...rig.write(writes),
            ...listing("30200073 mret"),
          ],
        ],
      ] as const,
    });

    it("takes the highest priority first, and none below the threshold or while they are off", () => {
      const raise = rig.write([
        [MATRIX + 0x194, 2],
        [FROM_CPU, 1],
        [FROM_CPU + 4, 1],
        [FROM_CPU + 8, 1],
      ]);
      const lines = [route(50, 3, 2), route(51, 7, 5), route(52, 2, 1)];
      const taken = (rest: readonly (readonly number[])[]) =>
        rig.run([...lines, raise, ...rest], handler([FROM_CPU + 4, 0], [MATRIX + 0x194, 3])).printed;
      assert.deepEqual(taken([]), []);
      assert.deepEqual(taken(enable), [MIN + 7]);
    });

    it("ticks from the system timer, and idles in between", () => {
      const tick = rig.write([
        [SYSTIMER + 0x34, (1 << 30) | 16000],
        [SYSTIMER + 0x50, 1],
        [SYSTIMER + 0x64, 1],
        [SYSTIMER, 1 << 24],
      ]);
      const run = rig.start([route(37, 5, 1), ...enable, tick], handler([SYSTIMER + 0x6c, 1])).until(3.5);
      assert.deepEqual(run.printed, [MIN + 5, MIN + 5, MIN + 5]);
      run.all("console").forEach(({ at }, index) => assertNear(at, index + 1, 0.002));
      assertNear(run.emulator.status().idleMs[0], 3.5, 0.005);
    });

    it("comes from a button's edge, at its instant", () => {
      const pin = rig.write(C3.input(6, true), [[C3.gpio + 0x74 + 4 * 6, (1 << 13) | (3 << 7)]]);
      const run = rig.start([route(16, 9, 1), pin, ...enable], handler([C3.gpio + 0x4c, 1 << 6]));
      run.emulator.edge("a", true, 7.25);
      assert.deepEqual(run.until(10).printed, [MIN + 9]);
      assertNear(run.all("console")[0].at, 7.25, 0.001);
    });
  });
});

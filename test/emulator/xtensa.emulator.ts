import assert from "node:assert/strict";
import { ESP32 } from "./esp32";
import { listing, words } from "./files";
import { Rig } from "./rig";

const rig = new Rig(ESP32);
const MIN = -(2 ** 31);
const floatBits = (value: number) => new Int32Array(Float32Array.of(value).buffer)[0];

/** Code, what a2 and a3 hold before it, and what a2 holds after it. */
type Case = readonly [code: string, a2: number, a3: number, result: number];

function check(cases: readonly Case[]): void {
  const { set, ram } = ESP32;
  const program = cases.flatMap(([code, a2, a3]) => [
    set(2, a2),
    set(3, a3),
    set(4, ram),
    listing(code),
    rig.print(2),
  ]);
  const { printed } = rig.run(program, { segments: [[ram, words(0x8281f0ff, 0x11223344)]] });
  assert.deepEqual(
    cases.map(([code], index) => [code, printed[index]]),
    cases.map(([code, , , result]) => [code, result | 0]),
  );
}

describe("Xtensa LX6", () => {
  it("adds, compares and masks", () =>
    check([
      ["802230 add a2, a2, a3", 0x7fffffff, 1, MIN],
      ["223a add.n a2, a2, a3", 5, 6, 11],
      ["a02230 addx4 a2, a2, a3", 5, 1, 21],
      ["f02230 subx8 a2, a2, a3", 5, 1, 39],
      ["c02230 sub a2, a2, a3", 3, 5, -2],
      ["80c222 addi a2, a2, -128", 28, 0, -100],
      ["220b addi.n a2, a2, -1", 5, 0, 4],
      ["fed222 addmi a2, a2, -512", 12, 0, -500],
      ["00a822 movi a2, -2048", 0, 0, -2048],
      ["026c movi.n a2, -32", 0, 0, -32],
      ["f25c movi.n a2, 95", 0, 0, 95],
      ["032d mov.n a2, a3", 0, 9, 9],
      ["602030 neg a2, a3", 0, 9, -9],
      ["602130 abs a2, a3", 0, -9, 9],
      ["102230 and a2, a2, a3", 12, 10, 8],
      ["302230 xor a2, a2, a3", 12, 10, 6],
      ["432230 min a2, a2, a3", -1, 1, -1],
      ["532230 max a2, a2, a3", -1, 1, 1],
      ["632230 minu a2, a2, a3", -1, 1, 1],
      ["732230 maxu a2, a2, a3", -1, 1, -1],
      ["832340 moveqz a2, a3, a4", 1, 2, 1],
      ["932340 movnez a2, a3, a4", 1, 2, 2],
      ["a32330 movltz a2, a3, a3", 1, -2, -2],
      ["b32330 movgez a2, a3, a3", 1, -2, 1],
      ["232300 sext a2, a3, 7", 0, 0x180, -128],
      ["332300 clamps a2, a3, 7", 0, 300, 127],
      ["752430 extui a2, a3, 20, 8", 0, 0x12345678, 0x23],
      ["40f320 nsau a2, a3", 0, 0x00ff0000, 8],
      ["40f320 nsau a2, a3", 0, 0, 32],
      ["40e320 nsa a2, a3", 0, -256, 23],
    ]));

  it("shifts", () =>
    check([
      ["012210 slli a2, a2, 31", 3, 0, MIN],
      ["412f20 srli a2, a2, 15", -1, 0, 0x1ffff],
      ["312c20 srai a2, a2, 28", MIN, 0, -8],
      [
        `
          401300 ssl a3
          a12200 sll a2, a2`,
        3,
        36,
        48,
      ],
      [
        `
          401300 ssl a3
          a12200 sll a2, a2`,
        3,
        0,
        3,
      ],
      [
        `
          400300 ssr a3
          912020 srl a2, a2`,
        -16,
        2,
        0x3ffffffc,
      ],
      [
        `
          400300 ssr a3
          b12020 sra a2, a2`,
        -16,
        2,
        -4,
      ],
      [
        `
          404810 ssai 24
          812230 src a2, a2, a3`,
        0x11223344,
        0x55667788,
        0x22334455,
      ],
      [
        `
          402300 ssa8l a3
          912020 srl a2, a2`,
        0x11223344,
        6,
        0x1122,
      ],
    ]));

  it("multiplies and divides", () =>
    check([
      ["822230 mull a2, a2, a3", -3, 7, -21],
      ["a22230 muluh a2, a2, a3", -1, -3, -4],
      ["b22230 mulsh a2, a2, a3", MIN, 4, -2],
      ["c12230 mul16u a2, a2, a3", 0x1ffff, 2, 0x1fffe],
      ["d12230 mul16s a2, a2, a3", 0x1ffff, 2, -2],
      ["d22230 quos a2, a2, a3", -7, 2, -3],
      ["c22230 quou a2, a2, a3", -2, 2, 0x7fffffff],
      ["f22230 rems a2, a2, a3", -7, 2, -1],
      ["e22230 remu a2, a2, a3", -1, 10, 5],
      [
        `
          740234 mul.aa.ll a2, a3
          790234 mula.aa.hl a2, a3
          031020 rsr.acclo a2`,
        0x20003,
        5,
        25,
      ],
    ]));

  it("loads and stores each width, and compares and swaps", () =>
    check([
      ["010422 l8ui a2, a4, 1", 0, 0, 0xf0],
      ["011422 l16ui a2, a4, 2", 0, 0, 0x8281],
      ["019422 l16si a2, a4, 2", 0, 0, 0xffff8281],
      ["1428 l32i.n a2, a4, 4", 0, 0, 0x11223344],
      [
        `
          01c442 addi a4, a4, 1
          002422 l32i a2, a4, 0`,
        0,
        0,
        0x448281f0,
      ],
      [
        `
          054432 s8i a3, a4, 5
          012422 l32i a2, a4, 4`,
        0,
        0xaabb,
        0x1122bb44,
      ],
      [
        `
          035432 s16i a3, a4, 6
          012422 l32i a2, a4, 4`,
        0,
        0x99aabb,
        0xaabbbb44,
      ],
      [
        `
          f439 s32i.n a3, a4, 60
          0f2422 l32i a2, a4, 60`,
        0,
        77,
        77,
      ],
      [
        `
          130c20 wsr.scompare1 a2
          0fe432 s32c1i a3, a4, 60
          0f2422 l32i a2, a4, 60`,
        76,
        5,
        77,
      ],
      [
        `
          130c20 wsr.scompare1 a2
          0fe432 s32c1i a3, a4, 60
          0f2422 l32i a2, a4, 60
          802230 add a2, a2, a3`,
        77,
        5,
        82,
      ],
    ]));

  it("loads a literal from before the instruction", () => {
    const load = "ffff21 l32r a2, the word before";
    const code = [...words(1234), ...listing(load), ...listing("f00d ret.n")];
    const run = rig.run([ESP32.set(3, rig.slot(0) + 4), listing("0003c0 callx0 a3"), rig.print(2)], {
      functions: { code },
    });
    assert.deepEqual(run.printed, [1234]);
  });

  it("branches", () => {
    const clear = "00a022 movi a2, 0";
    const each = (codes: string[], a2: number, a3: number, result: number) =>
      codes.map((code): Case => [`${code}\n${clear}`, a2, a3, result]);
    const taken = [
      "029237 bne a2, a3, .+6",
      "022237 blt a2, a3, .+6",
      "02b237 bgeu a2, a3, .+6",
      "028237 bany a2, a3, .+6",
      "02c237 bnall a2, a3, .+6",
      "02d237 bbs a2, a3, .+6",
      "026207 bbci a2, 0, .+6",
      "02f2f7 bbsi a2, 31, .+6",
      "002256 bnez a2, .+6",
      "002296 bltz a2, .+6",
      "12cc bnez.n a2, .+5",
      "020266 bnei a2, -1, .+6",
      "02f2a6 blti a2, 256, .+6",
      "0212f6 bgeui a2, 65536, .+6",
      "000086 j .+6",
    ];
    const passed = [
      "021237 beq a2, a3, .+6",
      "02a237 bge a2, a3, .+6",
      "023237 bltu a2, a3, .+6",
      "020237 bnone a2, a3, .+6",
      "024237 ball a2, a3, .+6",
      "025237 bbc a2, a3, .+6",
      "02e207 bbsi a2, 0, .+6",
      "0272f7 bbci a2, 31, .+6",
      "002216 beqz a2, .+6",
      "0022d6 bgez a2, .+6",
      "128c beqz.n a2, .+5",
      "020226 beqi a2, -1, .+6",
      "02f2e6 bgei a2, 256, .+6",
      "0202b6 bltui a2, 32768, .+6",
    ];
    check([...each(taken, -2, 3, -2), ...each(passed, -2, 3, 0)]);
  });

  it("loops with no overhead", () =>
    check([
      [
        `
          028376 loop a3, 1f
          03c222 addi a2, a2, 3
          0020f0 1: nop`,
        0,
        10,
        30,
      ],
      [
        `
          029376 loopnez a3, 1f
          03c222 addi a2, a2, 3
          0020f0 1: nop`,
        1,
        0,
        1,
      ],
      [
        `
          02a376 loopgtz a3, 1f
          03c222 addi a2, a2, 3
          0020f0 1: nop`,
        1,
        -4,
        1,
      ],
      [
        `
          03ea50 rsr.ccount a5
          028376 loop a3, 1f
          0020f0 nop
          03ea20 1: rsr.ccount a2
          c02250 sub a2, a2, a5`,
        0,
        50,
        52,
      ],
    ]));

  it("calculates in single precision", () => {
    const load = `
          01a052 movi a5, 1
          13e050 wsr.cpenable a5
          ca0200 float.s f0, a2, 0
          ca1320 float.s f1, a3, 2`;
    check([
      [
        `${load}\n${`
          0a2010 add.s f2, f0, f1
          fa2240 rfr a2, f2`}`,
        3,
        -1,
        floatBits(2.75),
      ],
      [
        `${load}\n${`
          2a2010 mul.s f2, f0, f1
          9a2200 trunc.s a2, f2, 0`}`,
        -3,
        5,
        -3,
      ],
      [
        `${load}\n${`
          5a0110 msub.s f0, f1, f1
          aa2000 floor.s a2, f0, 0`}`,
        1,
        6,
        -2,
      ],
      [
        `${load}\n${`
          4b1100 olt.s b1, f1, f0
          d32310 movt a2, a3, b1`}`,
        2,
        7,
        7,
      ],
      [
        `${load}\n${`
          024413 ssi f1, a4, 8
          022422 l32i a2, a4, 8`}`,
        0,
        2,
        floatBits(0.5),
      ],
    ]);
  });

  it("stops at what would crash the chip", () => {
    const crash = (code: string, a2: number) => rig.run([ESP32.set(2, a2), listing(code)]).crash;
    assert.match(crash("000000 ill", 0), /illegal/);
    assert.match(crash("c23320 quou a3, a3, a2", 0), /division by zero/);
    assert.match(
      crash("000232 l8ui a3, a2, 0", ESP32.ramCode),
      /narrow or unaligned access to instruction memory/,
    );
    assert.match(crash("004232 s8i a3, a2, 0", ESP32.gpio), /narrow or unaligned write to a peripheral/);
  });
});

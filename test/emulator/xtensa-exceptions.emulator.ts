import assert from "node:assert/strict";
import { ESP32 } from "./esp32";
import { listing, type Segments } from "./files";
import { assertNear, Rig } from "./rig";
import type { Code } from "./target";

const rig = new Rig(ESP32);
const { set, ramCode: VECTORS } = ESP32;
const DPORT = 0x3ff00000;
const useVectors = [set(2, VECTORS), listing("13e720 wsr.vecbase a2")];

describe("Xtensa register windows", () => {
  const SUMS = {
    4: `
          008136 entry a1, 64
          00a216 beqz a2, 1f
          ffc262 addi a6, a2, -1
          037d mov.n a7, a3
          0003d0 callx4 a3
          802260 add a2, a2, a6
          000090 1: retw`,
    8: `
          008136 entry a1, 64
          00c216 beqz a2, 1f
          027d mov.n a7, a2
          ffc2a2 addi a10, a2, -1
          03bd mov.n a11, a3
          0003e0 callx8 a3
          8027a0 add a2, a7, a10
          000090 1: retw`,
    12: `
          008136 entry a1, 64
          00c216 beqz a2, 1f
          02bd mov.n a11, a2
          ffc2e2 addi a14, a2, -1
          03fd mov.n a15, a3
          0003f0 callx12 a3
          802be0 add a2, a11, a14
          000090 1: retw`,
  };

  /** They keep a caller's registers in its callee's frame. */
  const handlers: Segments = [4, 8, 12].flatMap((size, index) => {
    const each = (move: typeof ESP32.loadWord) =>
      Array.from({ length: size }, (_, register) => move(register, size + 1, 4 * register)).flat();
    return [
      [VECTORS + 0x80 * index, [...each(ESP32.storeWord), ...listing("003400 rfwo")]],
      [VECTORS + 0x80 * index + 0x40, [...each(ESP32.loadWord), ...listing("003500 rfwu")]],
    ];
  });

  /** Adds the numbers up to `depth`, with a call for each. */
  const sum = (code: string, depth: number, segments: Segments) =>
    rig.run(
      [...useVectors, set(6, 4321), rig.call(rig.slot(0), depth, rig.slot(0)), rig.print(10), rig.print(6)],
      { functions: { sum: listing(code) }, segments },
    );

  for (const [size, code] of Object.entries(SUMS)) {
    it(`turn by ${size} with no handler while they fit`, () =>
      assert.deepEqual(sum(code, 2, []).printed, [3, 4321]));

    it(`turn by ${size} round the register file, spilling and filling`, () => {
      assert.deepEqual(sum(code, 100, handlers).printed, [5050, 4321]);
      assert.match(sum(code, 100, []).crash, /illegal .* \(pc 0x40080080\)/);
    });
  }

  it("name the callers in a crash", () => {
    const functions = { outer: ESP32.leaf(rig.call(rig.slot(1))), inner: ESP32.leaf(listing("000000 ill")) };
    assert.deepEqual(
      rig
        .run([rig.call(rig.slot(0))], { functions })
        .all("crash")[0]
        .stack.slice(0, 3),
      ["inner", "outer", "main"],
    );
  });
});

describe("Xtensa interrupts", () => {
  const [LEVEL_3, USER] = [0x1c0, 0x340];
  const vector = (offset: number, ...code: Code[]) => ({
    segments: [[VECTORS + offset, [...set(2, rig.slot(0)), ...listing("0002a0 jx a2")]]] as const,
    functions: { handler: code.flat() },
  });
  const enable = (line: number) => [...useVectors, set(2, 1 << line), listing("13e420 wsr.intenable a2")];
  const printCause = [...listing("03e820 rsr.exccause a2"), ...rig.print(2)];

  it("come from the core's own timer, at its cycle", () => {
    const handler = vector(
      USER,
      printCause,
      listing(`
          03f020 rsr.ccompare0 a2
          802250 add a2, a2, a5
          13f020 wsr.ccompare0 a2
          003000 rfe`),
    );
    const run = rig
      .start([...enable(6), set(5, 240000), listing("13f050 wsr.ccompare0 a5")], handler)
      .until(3.5);
    assert.deepEqual(run.printed, [4, 4, 4]);
    run.all("console").forEach(({ at }, index) => assertNear(at, index + 1, 0.001));
    assertNear(run.emulator.status().idleMs[0], 3.5, 0.005);
  });

  it("wait while the core's level masks them, and go to their own level's vector", () => {
    const handler = vector(
      LEVEL_3,
      listing(`
          03e620 rsr.ps a2
          442020 extui a2, a2, 0, 5`),
      rig.print(2),
      set(2, 1 << 29),
      listing(`
          13e320 wsr.intclear a2
          003310 rfi 3`),
    );
    const raise = listing(`
          006330 rsil a3, 3
          13e220 wsr.intset a2
          01a062 movi a6, 1`);
    const run = rig.run(
      [
        ...enable(29),
        raise,
        rig.print(6),
        listing(`
          006230 rsil a3, 2
          02a062 movi a6, 2`),
        rig.print(6),
      ],
      handler,
    );
    assert.deepEqual(run.printed, [1, 16 + 3, 2]);
  });

  it("come through the matrix from a button's edge", () => {
    const [pin, source, line] = [21, 22, 2];
    const route = rig.write(ESP32.input(pin, true), [
      [ESP32.gpio + 0x88 + 4 * pin, (1 << 15) | (3 << 7)],
      [DPORT + 0x104 + 4 * source, line],
    ]);
    const handler = vector(
      USER,
      rig.show(ESP32.gpio + 0x68),
      rig.write([[ESP32.gpio + 0x4c, 1 << pin]]),
      listing("003000 rfe"),
    );
    const run = rig.start([route, ...enable(line)], handler);
    run.emulator.edge("a", true, 7.25);
    assert.deepEqual(run.until(10).printed, [1 << pin]);
    assertNear(run.all("console")[0].at, 7.25, 0.001);
  });

  it("share their vector with a system call and the FPU's first use", () => {
    const handler = vector(
      USER,
      printCause,
      listing(`
          03b120 rsr.epc1 a2
          03c222 addi a2, a2, 3
          13b120 wsr.epc1 a2
          003000 rfe`),
    );
    assert.deepEqual(
      rig.run(
        [
          ...useVectors,
          listing(`
          005000 syscall
          0a0000 add.s f0, f0, f0`),
        ],
        handler,
      ).printed,
      [1, 32],
    );
  });

  it("pass from one core to the other", () => {
    const [source, line, fromCpu] = [25, 3, DPORT + 0xe0];
    const { segments, functions } = vector(
      USER,
      listing("03eb20 rsr.prid a2"),
      rig.print(2),
      rig.write([[fromCpu, 0]]),
      listing("003000 rfe"),
    );
    const second = [...enable(line).flat(), ...ESP32.halt];
    const start = rig.write([
      [DPORT + 0x218 + 4 * source, line],
      [DPORT + 0x30, 1],
      [DPORT + 0x38, rig.slot(1)],
    ]);
    const run = rig.run([start, rig.delay(2000), rig.write([[fromCpu, 1]])], {
      segments,
      functions: { ...functions, second },
    });
    assert.deepEqual(run.printed, [0xabab]);
    assertNear(run.all("console")[0].at, 2, 0.005);
  });
});

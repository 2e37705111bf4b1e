// What the emulator sees of a firmware by its symbols, and what it does in place of the mask ROM.

import assert from "node:assert/strict";
import { text, words, zeros } from "./files";
import { assertNear, describeEachChip } from "./rig";

describeEachChip("wake-ups", (rig, chip) => {
  const [listeners, table] = [chip.ram, chip.ram + 0x100];
  const functions = {
    deliver: chip.leaf([...rig.read(table), ...rig.read(table + 8), ...rig.read(table + 12)]),
    modMessageService: chip.leaf([]),
    ili9341Begin: chip.leaf([]),
  };
  const extras = { functions, symbols: { listeners: [listeners, 48], "gxBytes.0": [table, 12] } } as const;
  const wake = (signal: number) => [
    ...rig.call(rig.slot(1)),
    ...rig.delay(1000),
    ...rig.call(rig.slot(0), 0, listeners + 24 * signal),
  ];

  it("follow start-up, and count their own bytecodes", () => {
    const run = rig.run([rig.read(table), wake(1), wake(0)], extras);
    assert.deepEqual(
      run.all("wake").map(({ wake, signal }) => [wake, signal]),
      [
        [1, 1],
        [2, 0],
      ],
    );
    assert.deepEqual(
      run.all("wakeEnd").map(({ wake, work }) => [wake, work.bytecodes]),
      [
        [0, 1],
        [1, 2],
        [2, 2],
      ],
    );
    assertNear(run.all("wakeEnd")[2].start, 2, 0.01);
  });

  it("can each end a run, which changes no time", () => {
    const { emulator } = rig.start([wake(0), wake(0)], extras);
    const steps = [0, 1, 2].map(() => {
      const events = emulator.runWake(100);
      assertNear(emulator.now, events.at(-1)!.at, 0.0001);
      return events;
    });
    assert.deepEqual(steps.flat(), rig.run([wake(0), wake(0)], extras).events);
    assert.deepEqual([emulator.runWake(100), emulator.now], [[], 100]);
  });

  it("own the bytes of the windows that they begin", () => {
    const draw = [...rig.call(rig.slot(2)), ...rig.write(chip.startSpi(4))];
    const run = rig.run([rig.write(chip.openSpi), draw, wake(0), wake(0), draw], extras);
    assert.deepEqual(
      run.all("sent").map(({ wake }) => wake),
      [0, 2],
    );
  });

  it("are profiled one at a time", () => {
    const run = rig.run([wake(0), wake(0)], { ...extras, settings: { profile: true } });
    run.emulator.keepProfile();
    const row = run.emulator.takeProfile().find(({ name }) => name === "deliver")!;
    assertNear(row.instructions, run.all("wakeEnd")[2].work.instructions, 1);
  });
});

describeEachChip("watch on the firmware", (rig, chip) => {
  const [BOOLEAN, INTEGER, NUMBER, REFERENCE] = [2, 3, 4, 10];
  const slot = (head: number, low = 0, high = 0) => words(0, head, low, high);

  it("lists the native calls that are named, with their arguments and results", () => {
    const frame = chip.ram + 16 + 4 * 16;
    const args = [slot(INTEGER, -7), slot(NUMBER, 0, 0x3ff80000), slot(BOOLEAN, 1), slot(REFERENCE, 99)];
    const machine = [
      ...words(0, 0, frame, 0),
      ...args.toReversed().flat(),
      ...slot(args.length << 16),
      ...slot(0),
    ];
    const functions = {
      game_now: chip.leaf(
        rig.write([
          [frame + 20, INTEGER],
          [frame + 24, 1234],
        ]),
      ),
      other: chip.leaf([]),
      game_sleep: chip.leaf(rig.write(chip.sleep)),
    };
    const calls = [0, 1, 2].map((index) => rig.call(rig.slot(index), chip.ram));
    const run = rig.run(calls, {
      functions,
      segments: [[chip.ram, machine]],
      settings: { natives: ["game_*"] },
    });
    assert.deepEqual(
      run.all("native").map(({ name, args, result }) => [name, args, result]),
      [
        ["game_now", [-7, 1.5, true, null], 1234],
        ["game_sleep", [-7, 1.5, true, null], null],
      ],
    );
    assert.equal(run.events.at(-1)!.kind, "sleep");
  });

  it("answers for the random generator from the seed", () => {
    const draw = [...rig.call(rig.slot(0)), ...rig.print(chip.firstArgument)];
    const numbers = (seed: number) =>
      rig.run([draw, draw], { functions: { esp_random: chip.leaf([]) }, settings: { seed } }).printed;
    assert.deepEqual(numbers(7), numbers(7));
    assert.equal(new Set([...numbers(7), ...numbers(8), ...numbers(0)]).size, 6);
  });

  it("adds up the heaps", () => {
    const heaps = [...words(0, 5000, 4000), ...words(0, 300, 200)];
    const { emulator } = rig.run([rig.call(rig.slot(0), chip.ram), rig.call(rig.slot(0), chip.ram + 12)], {
      functions: { multi_heap_register_impl: chip.leaf([]) },
      segments: [[chip.ram, heaps]],
    });
    assert.deepEqual([emulator.status().freeHeap, emulator.status().leastFreeHeap], [5300, 4200]);
  });

  it("reports a throw, and stops at a panic with its reason", () => {
    const functions = { fxThrowMessage: chip.leaf([]), panic_abort: chip.leaf([]) };
    const program = [rig.call(rig.slot(0), 0, 0, 0, 0, chip.ram, 40), rig.call(rig.slot(1), chip.ram + 32)];
    const run = rig.run(program, {
      functions,
      segments: [
        [chip.ram, text("no GPIO %d")],
        [chip.ram + 32, text("stack overflow")],
      ],
    });
    assert.equal(run.all("throw")[0].text, "main: no GPIO 40");
    assert.equal(run.crash, "stack overflow");
    assert.deepEqual(run.all("crash")[0].stack.slice(0, 2), ["panic_abort", "main"]);
  });
});

describeEachChip("ROM", (rig, chip) => {
  const ENTRY = 0x40002000;

  it("prints lines to the console, whatever is in them, and the last one before a crash", () => {
    const format = text('"%s" \\ %04lx%%\t%n\r\n未完');
    const run = rig.run([rig.callRom("printf", chip.ram, chip.ram + 64, 0xab, 1), rig.read(0)], {
      segments: [
        [chip.ram, format],
        [chip.ram + 64, text("方块")],
      ],
    });
    assert.deepEqual(
      run.all("console").map((line) => line.text),
      ['"方块" \\ 00ab%\t1', "未完"],
    );
  });

  it("runs a library routine from the stand-in", () => {
    const routine = chip.leaf(chip.set(chip.ownFirstArgument, 42));
    const run = rig.run([rig.call(ENTRY), rig.print(chip.firstArgument)], {
      symbols: { strlen: [ENTRY, 0] },
      romLibrary: [{ strlen: [chip.romLibrary + 16, routine.length] }, [...zeros(16), ...routine]],
    });
    assert.deepEqual(run.printed, [42]);
  });

  it("sums a CRC-32", () => {
    const run = rig.run([rig.call(ENTRY, 0, chip.ram, 9), rig.print(chip.firstArgument)], {
      symbols: { crc32_le: [ENTRY, 0] },
      segments: [[chip.ram, text("123456789")]],
    });
    assert.deepEqual(run.printed, [0xcbf43926 | 0]);
  });

  it("returns 0 from a routine that it lacks, and crashes on an address with no name", () => {
    const program = [rig.call(ENTRY, 5), rig.print(chip.firstArgument)];
    const run = rig.run(program, { symbols: { phy_init: [ENTRY, 0] }, settings: { verbose: true } });
    assert.deepEqual([run.printed, run.all("note")[0].text], [[0], "The ROM's phy_init is ignored."]);
    assert.match(rig.run(program).crash, /jump into the ROM/);
  });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../../tools/harness/emulator/settings";
import { words, zeros } from "./files";
import { assertNear, describeEachChip, newFolder } from "./rig";

const LINE = 32;

describeEachChip("flash cache", (rig, chip) => {
  const mapped = [[chip.flashData, [...words(111, 222), ...zeros(0xf000)]]] as const;
  const misses = (offsets: number[]) =>
    rig
      .run(
        offsets.map((offset) => rig.read(chip.flashData + offset)),
        { mapped },
      )
      .emulator.status().total.misses;
  const { ways, wayBytes } = chip.cache;
  const oneSet = Array.from({ length: ways }, (_, way) => way * wayBytes);

  it("reads constants through the MMU", () => {
    assert.deepEqual(
      rig.run([rig.show(chip.flashData + 4), rig.show(chip.flashData)], { mapped }).printed,
      [222, 111],
    );
  });

  it("misses once for each line", () => assert.equal(misses([0, 4, 28, LINE, 0, LINE + 4]), 2));

  it(`holds ${ways} lines of a set, and drops the one that was used longest ago`, () => {
    const extra = ways * wayBytes;
    assert.equal(misses([...oneSet, ...oneSet]), ways);
    assert.equal(misses([...oneSet, 0, extra, 0]), ways + 1);
    assert.equal(misses([...oneSet, 0, extra, wayBytes]), ways + 2);
  });

  describe("with code", () => {
    const body = chip.leaf(new Array(8 * LINE).fill(chip.nop).flat());
    const lines = Math.ceil(body.length / LINE);
    const extras = {
      mapped: [[chip.flashCode, body]],
      symbols: { slow: [chip.flashCode, body.length] },
    } as const;
    const timed = [...rig.call(chip.flashCode), ...rig.print(chip.kept)];

    /** How much longer the first call takes than the second. */
    function firstCallCost(settings: Settings): number {
      const [start, first, second] = rig
        .run([rig.print(chip.kept), timed, timed], { ...extras, settings })
        .all("console");
      return rig.cycles(first.at - start.at - (second.at - first.at));
    }

    it("waits for each miss", () => {
      assert.equal(firstCallCost({}), lines * chip.missCycles);
      assert.equal(firstCallCost({ missCycles: 100 }), lines * 100);
    });

    it("can time a symbol as if it were in RAM", () => {
      assert.equal(firstCallCost({ inRam: ["sl*"] }), 0);
      assert.throws(() => firstCallCost({ inRam: ["quick"] }), /no symbol quick/);
    });

    it("counts the same whether or not instructions are kept decoded", () => {
      const evict = oneSet.map((offset) => rig.read(chip.flashData + offset));
      const run = (profile: boolean) =>
        rig.run([timed, ...evict, timed, timed], {
          mapped: [...extras.mapped, ...mapped],
          settings: { profile },
        });
      assert.equal(run(false).emulator.status().total.misses, lines + ways + 1);
      assert.deepEqual(run(false).events, run(true).events);
    });

    it("crashes if it runs with the cache off, even though it has run before", () => {
      assert.match(rig.run([timed, rig.callRom("cacheOff", 0), timed], extras).crash, /cache off/);
    });

    it("is profiled by symbol", () => {
      const { emulator } = rig.run([timed, timed], { ...extras, settings: { profile: true } });
      emulator.keepProfile();
      const [slow, main, ...rest] = emulator.takeProfile();
      assert.deepEqual(
        [slow.name, slow.missesCaused, slow.missesHere, main.name, rest],
        ["slow", lines, lines, "main", []],
      );
      assert.equal(slow.instructions + main.instructions, emulator.status().total.instructions);
      assert.equal(rig.cycles(slow.ms), slow.instructions + lines * chip.missCycles);
      assert.deepEqual(emulator.takeProfile(), []);
    });
  });
});

describeEachChip("memory", (rig, chip) => {
  it("crashes on an address that is nothing, is not mapped, or cannot be written", () => {
    assert.match(rig.run([rig.read(16)]).crash, /^load from 0x00000010/);
    assert.match(rig.run([rig.read(chip.flashData)]).crash, /^load from/);
    assert.match(rig.run([rig.call(chip.ram)]).crash, /^fetch from/);
    assert.match(
      rig.run([rig.write([[chip.flashData, 1]])], { mapped: [[chip.flashData, words(0)]] }).crash,
      /^store to/,
    );
  });

  it("runs code as it has been rewritten", () => {
    const returning = (value: number) => chip.leaf(chip.set(chip.ownFirstArgument, value));
    const bytes = Buffer.from([...returning(2), 0, 0, 0]);
    const rewrite = Array.from(
      { length: bytes.length >> 2 },
      (_, index) => [rig.slot(0) + 4 * index, bytes.readUInt32LE(4 * index)] as const,
    );
    const ask = [...rig.call(rig.slot(0)), ...rig.print(chip.firstArgument)];
    assert.deepEqual(
      rig.run([ask, rig.write(rewrite), ask], { functions: { answer: returning(1) } }).printed,
      [1, 2],
    );
  });
});

describeEachChip("flash", (rig, chip) => {
  const [PROGRAM, READ, STATUS, ENABLE, ERASE] = [0x02, 0x03, 0x05, 0x06, 0x20];
  const AT = 0x200000;
  const command = (opcode: number, address = 0) => rig.write(chip.flashCommand(opcode, address, 4));
  const program = (address: number, value: number) =>
    [
      command(ENABLE),
      rig.write([[chip.flashBuffer, value]]),
      command(PROGRAM, address),
      rig.delay(100),
    ].flat();
  const show = (opcode: number, address = 0) => [...command(opcode, address), ...rig.show(chip.flashBuffer)];

  it("starts erased, and is programmed only from one to zero", () => {
    const run = rig.run([show(READ, AT), program(AT, 0x0ff0), program(AT, 0x00ff), show(READ, AT)]);
    assert.deepEqual(run.printed, [-1, 0x00f0]);
    assert.equal(run.emulator.status().flashPrograms, 2);
  });

  it("wraps a write round its page", () => {
    assert.deepEqual(rig.run([program(AT + 254, 0x11223344), show(READ, AT), show(READ, AT + 254)]).printed, [
      0xffff1122 | 0,
      0xffff3344 | 0,
    ]);
  });

  it("erases one whole sector, and is busy for 45 ms", () => {
    const erase = [
      command(ENABLE),
      command(ERASE, AT + 100),
      rig.delay(44900),
      show(STATUS),
      rig.delay(200),
      show(STATUS),
    ];
    const run = rig.run([
      program(AT, 1),
      program(AT + 4096, 2),
      ...erase,
      show(READ, AT),
      show(READ, AT + 4096),
    ]);
    assert.deepEqual(run.printed, [3, 0, -1, 2]);
    assert.deepEqual(
      run.all("erase").map(({ address, bytes }) => [address, bytes]),
      [[AT, 4096]],
    );
    assertNear(run.all("erase")[0].at, 0.2, 0.05);
  });

  it("crashes on a write that was not enabled, or a command while it is busy", () => {
    assert.match(rig.run([program(AT, 1), command(PROGRAM, AT)]).crash, /protected/);
    assert.match(rig.run([command(ENABLE), command(ERASE, AT), command(READ, AT)]).crash, /busy/);
  });

  it("is kept across a power cut, with the new image written into it", () => {
    const settings = { flash: join(newFolder(), "flash.bin") };
    rig.run([program(AT, 1234)], { settings }).emulator.cutPower();
    assert.deepEqual(rig.run([show(READ, AT), show(READ, AT + 4)], { settings }).printed, [1234, -1]);
    assert.equal(readFileSync(settings.flash).toString("latin1", 0x8000, 0x8005), "table");
  });
});

describeEachChip("eFuses", (rig, chip) => {
  it("report a burn, but not bits that are only staged", () => {
    assert.equal(rig.run([rig.write(chip.burn(6, 4).slice(0, 1))]).emulator.status().efuseWrites, 0);
    const run = rig.run([rig.write(chip.burn(6, 4))]);
    assert.deepEqual(
      run.all("efuse").map(({ block, word, bits }) => [block, word, bits]),
      [[0, 6, 4]],
    );
    assert.equal(run.emulator.status().efuseWrites, 1);
  });
});

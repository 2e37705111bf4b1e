// Scripts, settings and images, good and bad.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { compileEmulator } from "../../tools/harness/emulator/compile";
import { Emulator } from "../../tools/harness/emulator/emulator";
import { emulatorArguments } from "../../tools/harness/emulator/settings";
import { describeEachChip, newFolder } from "./rig";

describeEachChip("emulator", (rig, chip) => {
  const id = chip.board.build.ESP32_SUBCLASS;

  function obey(script: string, ...settings: string[]) {
    const { folder, rom } = rig.image([]);
    const args = [`image=${folder}`, `rom=${rom}`, ...emulatorArguments(chip.board, {}), ...settings];
    const { status, stdout } = spawnSync(compileEmulator(id), args, { input: script, encoding: "utf8" });
    return {
      status,
      lines: stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    };
  }

  function assertRefuses(message: RegExp, script: string, ...settings: string[]): void {
    const { status, lines } = obey(script, ...settings);
    assert.deepEqual([status, lines.at(-1).kind], [2, "error"], script);
    assert.match(lines.at(-1).text, message);
  }

  it("compiles without a warning", () => assert.doesNotThrow(() => compileEmulator(id, ["-Werror"])));

  it("takes a script with a BOM, CRLF, blank lines, comments and capitals", () => {
    const { status, lines } = obey(
      "\ufeffUNTIL 1.5\r\n\r\n# nothing\n  Press START 0 # now\nuntil 1\nuntil 4",
    );
    assert.deepEqual([status, lines.map(({ at }) => at)], [0, [0, 1.5, 1.5, 1.5, 4]]);
  });

  it("names what is wrong with a script", () => {
    assertRefuses(/no command "jump"/, "jump 5");
    assertRefuses(/"press BUTTON MS"/, "press a");
    assertRefuses(/"press BUTTON MS"/, "press a 1 2 3");
    assertRefuses(/no button "turbo"/, "press turbo 1");
    for (const time of ["soon", "-1", "NaN", "1e99", "5ms"]) assertRefuses(/is not a time/, `until ${time}`);
    assertRefuses(/not a byte/, "receive 256 0");
    assertRefuses(/needs the setting profile/, "keep");
    assertRefuses(/at most 1000 characters/, `until ${"0".repeat(2000)}`);
  });

  it("names what is wrong with a setting", () => {
    assertRefuses(/no setting "speed"/, "", "speed=2");
    assertRefuses(/must be NAME=VALUE/, "", "verbose");
    assertRefuses(/dc is "99", but must be a whole number from 0/, "", "dc=99");
    assertRefuses(/The button "x,99,0"/, "", "button=x,99,0");
    assertRefuses(/The held pin "99,0,0"/, "", "held=99,0,0");
  });

  it("throws from TypeScript, and after the power is cut", () => {
    const { emulator } = rig.start([]);
    assert.throws(() => emulator.runUntil(NaN), /"NaN" is not a time/);
    assert.throws(() => emulator.status(), /power has been cut/);
  });

  describe("given a damaged image", () => {
    function open(name: string, change: (bytes: Buffer) => Buffer | undefined, flash?: string): void {
      const image = rig.image([]);
      const path = join(image.folder, name);
      const changed = change(readFileSync(path));
      if (changed) writeFileSync(path, changed);
      else rmSync(path);
      new Emulator(image, { flash }).cutPower();
    }

    const setting = (offset: number, value: number) => (bytes: Buffer) =>
      bytes.fill(value, offset, offset + 1);

    it("names the file and the cause", () => {
      assert.throws(() => open("xs_esp32.bin", () => undefined), /xs_esp32.bin cannot be read/);
      assert.throws(() => open("xs_esp32.bin", setting(0, 0)), /not an app's image/);
      assert.throws(
        () => open("xs_esp32.bin", setting(12, 9)),
        new RegExp(`not built for the ${chip.name}\\.`),
      );
      assert.throws(() => open("xs_esp32.bin", setting(27, 0x70)), /loads at 0x70.*no memory/);
      assert.throws(
        () => open("xs_esp32.bin", (bytes) => bytes.subarray(0, -1)),
        /xs_esp32.bin is cut short/,
      );
      assert.throws(() => open("xs_esp32.bin", (bytes) => Buffer.concat([bytes], 4 << 20)), /does not fit/);
      assert.throws(() => open("xs_esp32.elf", setting(18, 3)), /xs_esp32.elf is not an ELF file for/);
      assert.throws(() => open("rom.elf", (bytes) => bytes.subarray(0, 60)), /rom.elf is cut short/);
      assert.throws(() => open("partition-table.bin", () => Buffer.alloc(5000)), /too long/);
    });

    it("opens it or says why not, whichever byte is wrong", () => {
      const names = fc.constantFrom("xs_esp32.bin", "xs_esp32.elf", "rom.elf");
      const property = fc.property(
        names,
        fc.nat(200),
        fc.constantFrom(0, 0x40, 0xff),
        (name, offset, value) => {
          try {
            open(name, (bytes) => setting(offset % bytes.length, value)(bytes));
          } catch (error) {
            assert.ok(String(error).includes(name), String(error));
          }
        },
      );
      fc.assert(property, { seed: 1, numRuns: 60 });
    });

    it("leaves alone a file that is not a flash", () => {
      const flash = join(newFolder(), "notes.txt");
      writeFileSync(flash, "mine");
      assert.throws(() => open("rom.elf", (bytes) => bytes, flash), /notes.txt is not a flash/);
      assert.equal(readFileSync(flash, "utf8"), "mine");
    });
  });
});

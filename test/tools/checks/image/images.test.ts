import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { copyImage, imageBytes } from "../../../../tools/checks/image/images";

describe("a folder given as an image", () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "pocketmino-"))));
  afterEach(() => rmSync(folder, { recursive: true }));
  const fill = (...names) => names.forEach((name) => writeFileSync(join(folder, name), name));

  for (const app of ["xs_esp32.bin", "pocketmino.bin"])
    it(`may call the game ${app}`, () => {
      fill(app, "xs_esp32.elf", "partition-table.bin");
      const copy = join(folder, "copy");
      copyImage(folder, copy);
      assert.deepEqual(readdirSync(copy).sort(), ["partition-table.bin", "xs_esp32.bin", "xs_esp32.elf"]);
      assert.equal(imageBytes(copy), app.length);
    });

  it("is refused with the name of what it lacks", () => {
    fill("pocketmino.bin", "partition-table.bin");
    assert.throws(() => copyImage(folder, join(folder, "copy")), /has no xs_esp32.elf/);
  });
});

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runMcconfig } from "../../../tools/firmware/mcconfig";
import { folderWith, scratch } from "../board/samples";
import { fakeHost } from "./fake-host";

const BIN = "bin/esp32/board/release/pocketmino";
const TMP = "tmp/esp32/board/release/pocketmino";

function images(app) {
  return {
    [`${BIN}/bootloader.bin`]: "boot",
    [`${BIN}/partition-table.bin`]: "table",
    [`${BIN}/xs_esp32.bin`]: app,
  };
}

/** An mcconfig that writes `files` into `work`. */
function writing(work, files, outcome = {}) {
  return fakeHost({
    async run() {
      folderWith(files, work);
      return { succeeded: true, output: "", ...outcome };
    },
  });
}

describe("running mcconfig", () => {
  for (const [chip, boot] of [
    ["esp32", 0x1000],
    ["esp32c3", 0],
  ] as const) {
    it(`gives the three parts of an ${chip} at their addresses`, async () => {
      const work = scratch();
      const parts = await runMcconfig(work, chip, writing(work, images("game")));
      assert.deepEqual(
        parts.map(({ offset, bytes }) => [offset, `${bytes}`]),
        [
          [boot, "boot"],
          [0x8000, "table"],
          [0x10000, "game"],
        ],
      );
    });
  }

  it("does not take an old image for a new one when mcconfig hides a failure", async () => {
    const work = folderWith(images("old"));
    await assert.rejects(
      runMcconfig(work, "esp32", writing(work, {})),
      /build failed: it made no xs_esp32\.bin/,
    );
  });

  it("keeps only the compiled engine and ESP-IDF of an earlier build", async () => {
    const idf = `${TMP}/xsProj-esp32/build`;
    const kept = [`${idf}/build.ninja`, `${TMP}/../lib/xsRun.c.o`];
    const stale = [
      `${idf}/xs_esp32.bin`,
      `${idf}/xs_esp32.elf`,
      `${TMP}/modIli9341.c.o`,
      `${TMP}/modules/a.xsb`,
    ];
    const work = folderWith(Object.fromEntries([...kept, ...stale].map((name) => [name, "old"])));
    await runMcconfig(work, "esp32", writing(work, images("game")));
    assert.deepEqual(
      [...kept, ...stale].filter((name) => existsSync(join(work, name))),
      kept,
    );
  });

  const FAILURES: [string, string | Buffer, object, RegExp][] = [
    ["mcconfig's own failure", "game", { succeeded: false }, /mcconfig stopped/],
    [
      "a failure after the image is written",
      "game",
      { output: "ninja failed with exit code 1" },
      /ESP-IDF stopped/,
    ],
    ["an empty image", "", {}, /made no xs_esp32\.bin/],
    ["an image that would reach the saves", Buffer.alloc(0x180001), {}, /overwrite the saves/],
  ];
  for (const [name, app, outcome, words] of FAILURES) {
    it(`refuses ${name}`, async () => {
      const work = scratch();
      await assert.rejects(runMcconfig(work, "esp32", writing(work, images(app), outcome)), words);
    });
  }
});

import assert from "node:assert/strict";
import { Random } from "../../hardware/simulator/random";
import { FLASH_SECTORS, Storage } from "../../hardware/simulator/storage";
import { crc32 } from "../../src/engine/crc";
import { SECTOR_BYTES } from "../../src/ports";
import { Notice } from "../../src/save/notices";
import { FORMAT_VERSION } from "../../src/save/packing";
import { HEADER_BYTES } from "../../src/save/partition";
import type { Saves } from "../../src/save/saves";
import {
  begin,
  boot,
  copyOf,
  erasesOf,
  forEachCut,
  fresh,
  NAMES,
  noticesOf,
  open,
  piecesOf,
  play,
} from "./rig";
import { playPieces, playWhole, resume, setupOf, SMALL, stateOf, statesOf, watch } from "./rig";

const HOUR_MS = 3_600_000;

/** Zen's rules under another mode's name: a game that lasts as long as a test likes. */
function endless(id: string, goal = 0) {
  const setup = setupOf(id, 1, { goal });
  const goals = setup.mode.goals.map(() => setupOf("zen").mode.goals[0]);
  return { ...setup, mode: { ...setup.mode, goals } };
}

function playFor(saves: Saves, ms: number, setup = setupOf("zen")) {
  const match = begin(saves, setup);
  play(saves, match, () => match.time < ms);
  return match;
}

describe("Partition", () => {
  for (const sectors of [FLASH_SECTORS, SMALL])
    it(`of ${sectors} sectors keeps half an hour of fast play, and erases nothing for an hour`, () => {
      const { storage, saves } = fresh(sectors);
      const match = playFor(saves, HOUR_MS / 2);
      assert.ok(piecesOf(match) > 3 * 1800, `${piecesOf(match)} pieces`);
      saves.journal.pause();
      const quit = open(copyOf(storage));
      quit.journal.abandon();
      assert.deepEqual(statesOf(watch(quit, quit.replays.list()[0])), statesOf(match));
      play(saves, match, () => match.time < HOUR_MS, 2);
      assert.equal(erasesOf(storage), 0);
    });

  it("lets a game outgrow it, resumable, and spares the best replay", () => {
    const storage = new Storage(82);
    let saves = open(storage);
    const best = playWhole(saves, setupOf("marathon")).match;
    let match = begin(saves, setupOf("zen"));
    for (let sitting = 0; sitting < 8; sitting++) {
      playPieces(saves, match, 2500, sitting);
      saves.journal.pause();
      const state = stateOf(match);
      match = resume((saves = open(storage)));
      assert.equal(stateOf(match), state);
    }
    assert.ok(erasesOf(storage) > 20);
    assert.deepEqual(saves.finish(setupOf("zen"), match, NAMES), [0]);
    const next = open(storage);
    assert.deepEqual(
      next.replays.list().map((entry) => statesOf(watch(next, entry))),
      [statesOf(best)],
    );
    assert.deepEqual(noticesOf(next), []);
  });

  it("gives up the longest replay to leave a new game an hour's room", () => {
    const { saves } = fresh(90);
    for (const [id, goal, minutes] of [
      ["marathon", 0, 4],
      ["marathon", 1, 8],
      ["ultra", 0, 1],
    ] as const) {
      const setup = endless(id, goal);
      saves.finish(setup, playFor(saves, minutes * 60_000, setup), NAMES);
    }
    assert.deepEqual(noticesOf(saves), [Notice.ReplayGivenUp]);
    const kept = saves.replays.list().filter(({ best }) => best);
    assert.deepEqual(
      kept.map(({ setup }) => `${setup.mode.id} ${setup.goal}`),
      ["marathon 0", "ultra 0"],
    );
  });

  it("wears evenly over many short games and boots", () => {
    const storage = new Storage(16);
    for (let game = 0; game < 160; game++) {
      const saves = open(storage);
      playPieces(saves, begin(saves, setupOf("wide", game)), 2);
      saves.journal.abandon();
      while (saves.tidy());
    }
    assert.ok(Math.min(...storage.erases) >= 9 && Math.max(...storage.erases) <= 10, `${storage.erases}`);
  });

  it("tidies other firmware's leftovers one sector at a time", () => {
    const storage = new Storage(SMALL);
    const random = new Random(1);
    storage.flash.forEach((_, at) => (storage.flash[at] = random.bits()));
    const saves = open(storage);
    for (let calls = 1; saves.tidy(); calls++) assert.equal(erasesOf(storage), calls);
    assert.ok(storage.flash.every((byte) => byte === 0xff));
    assert.deepEqual(noticesOf(saves), []);
  });

  it("keeps a game whole in sectors whose erasing was cut short", () => {
    const storage = new Storage(16);
    storage.flash.fill(0, 0, 12 * SECTOR_BYTES);
    const tidy = (saves: Saves) => {
      while (saves.tidy());
    };
    forEachCut(storage, tidy, (left) => {
      const saves = open(left);
      tidy(saves);
      const match = playFor(saves, 200_000);
      saves.journal.abandon();
      assert.deepEqual(statesOf(watch(saves, saves.replays.list()[0])), statesOf(match));
      assert.deepEqual(noticesOf(saves), []);
    });
  });

  it("leaves no half-erased sector looking blank at both ends", () => {
    for (let seed = 0; seed < 40; seed++) {
      const storage = new Storage(1);
      storage.flash.fill(0, 0, SECTOR_BYTES / 2);
      boot(storage, { cutAtWrite: 1 + (seed % 2), seed }).saves.tidy();
      const isBlank = (from: number, to?: number) =>
        storage.flash.subarray(from, to).every((byte) => byte === 0xff);
      assert.equal(isBlank(0, HEADER_BYTES) && isBlank(-HEADER_BYTES), isBlank(0), `seed ${seed}`);
    }
  });

  it("uses no sector that is blank only at its start, and steps over one that is spoilt in the middle", () => {
    const storage = new Storage(16);
    storage.flash.fill(0, 100, SECTOR_BYTES);
    storage.flash.fill(0, SECTOR_BYTES + 500, SECTOR_BYTES + 600);
    const saves = open(storage);
    const match = playFor(saves, 30_000);
    saves.journal.abandon();
    assert.ok(storage.flash.subarray(0, 100).every((byte) => byte === 0xff));
    assert.deepEqual(statesOf(watch(saves, saves.replays.list()[0])), statesOf(match));
    assert.deepEqual(noticesOf(saves), []);
  });

  it("is left untouched if a newer firmware wrote any of it", () => {
    const { storage, saves } = fresh();
    playWhole(saves, setupOf("marathon"));
    storage.items.clear();
    storage.flash[3] = FORMAT_VERSION + 1;
    new DataView(storage.flash.buffer).setInt32(16, crc32(storage.flash, 0, 16), true);
    const before = storage.flash.slice();
    const next = open(storage);
    assert.deepEqual(playWhole(next, setupOf("wide")).match.isOver(), true);
    assert.equal(next.tidy(), false);
    assert.deepEqual(noticesOf(next), [Notice.Newer]);
    assert.ok(Buffer.from(storage.flash).equals(before));
  });
});

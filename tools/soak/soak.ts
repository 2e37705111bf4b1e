// Runs handhelds for hours on the strict simulated chip, cutting their power and harming their storage.

import { BOARD_NAMES, BOARDS, type BoardName } from "../../hardware/simulator/boards";
import { Random } from "../../hardware/simulator/random";
import { FLASH_SECTORS, Storage } from "../../hardware/simulator/storage";
import { MODES } from "../../src/modes/catalog";
import { isForTwo } from "../../src/modes/mode";
import { Button } from "../../src/ports";
import type { Handheld } from "../../src/screens/handheld";
import { newHandheld } from "../tour/handhelds";
import { join, startLinked } from "../tour/link";
import { measureGrowth } from "./memory";
import { doSomething, findTitle, mash, type Monkey, pick } from "./monkey";
import { type Findings, Harm, Subject } from "./subject";

const HOUR_MS = 3_600_000;
/** An hour has each board once, and a linked pair. */
const LIFE_MS = HOUR_MS / (BOARD_NAMES.length + 1);
const LIVES_BETWEEN_NEW_CHIPS = 5;
/** Too small for an hour's game beside the replays, so it fills. */
const SMALL_FLASH_SECTORS = 128;

export interface SoakOptions {
  readonly seed: number;
  readonly hours: number;
  readonly tell: (problem: string) => void;
  /** Spoils the program after each boot, to show that the counters can rise. */
  readonly plant?: (program: Handheld) => void;
}

export interface SoakResult {
  readonly hours: number;
  readonly powerCuts: number;
  readonly crashes: number;
  readonly lostItems: number;
  readonly wrongFrames: number;
  readonly framesChecked: number;
  readonly screens: number;
  /** In objects and entries. */
  readonly memoryGrowth: number;
}

function monkeyFor(subject: Subject, random: Random, device = subject.device): Monkey {
  return { device, random, look: () => subject.checkFrame() };
}

/** Arms a cut or breaks the storage, now and then. */
function endanger(subject: Subject, random: Random): void {
  const roll = random.below(100);
  if (roll < 35) subject.device.cutPowerAtWrite(1 + random.below(random.chance(0.5) ? 6 : 60));
  else if (roll < 60) subject.device.cutPowerAfter(random.below(20_000) + random.below(1000) / 1000);
  else if (roll < 63) subject.breakStorage();
}

function attempt(subjects: readonly Subject[], random: Random, activity: () => void): void {
  for (const subject of subjects) subject.interrupted = false;
  try {
    activity();
  } catch (error) {
    // A screen that opens unasked takes the presses meant for the menu under it.
    if (!subjects.some((subject) => subject.isDown() || subject.interrupted)) throw error;
  }
  for (const subject of subjects) {
    if (!subject.isDown() && random.chance(0.15)) subject.device.powerOff();
    if (subject.isDown())
      subject.boot(random.chance(0.1) ? pick(random, [Harm.Item, Harm.Flash]) : Harm.None);
  }
}

function liveAlone(subject: Subject, random: Random, until: number): void {
  while (subject.device.time < until) {
    endanger(subject, random);
    attempt([subject], random, () => doSomething(monkeyFor(subject, random)));
  }
}

function liveLinked(first: Subject, second: Subject, random: Random, until: number): void {
  const pair = join(first.device, second.device, random.bits());
  const monkeys = [monkeyFor(first, random, pair.a), monkeyFor(second, random, pair.b)];
  while (first.device.time < until)
    attempt([first, second], random, () => {
      const cable = pair.cable;
      cable.plug();
      cable.loss = cable.damage = cable.noise = 0;
      for (const subject of [first, second]) subject.letGo();
      cable.runUntil(Math.max(first.device.time, second.device.time));
      monkeys.forEach(findTitle);
      startLinked(pair, pick(random, MODES.filter(isForTwo)).id);
      cable.loss = cable.damage = cable.noise = random.below(3) / 100;
      endanger(pick(random, [first, second]), random);
      for (let turns = random.below(40); turns > 0; turns--) {
        if (random.chance(0.08)) cable[cable.plugged ? "pull" : "plug"]();
        mash(pick(random, monkeys), 4, random.chance(0.9) ? Button.Start : Button.Start + 1);
      }
    });
}

export function soak({ seed, hours, tell, plant }: SoakOptions): SoakResult {
  const random = new Random(seed);
  const findings: Findings = {
    powerCuts: 0,
    crashes: 0,
    lostItems: 0,
    wrongFrames: 0,
    frames: 0,
    screens: new Set(),
    tell,
  };
  const storages = new Map<BoardName, Storage>();
  const subjectOn = (board: BoardName, storage: Storage): Subject => {
    // The clock wraps within the first seconds of every boot.
    const clockStart = random.chance(0.5) ? 2 ** 31 - random.below(30_000) - 1 : 0;
    return new Subject({ board, storage, clockStart, seed: random.bits() }, findings, plant);
  };

  let elapsed = 0;
  for (let life = 0; elapsed < hours * HOUR_MS; life++) {
    const length = Math.min(LIFE_MS, hours * HOUR_MS - elapsed);
    const board = BOARD_NAMES[life % (BOARD_NAMES.length + 1)] as BoardName | undefined;
    findings.tell = (problem) => tell(`life ${life} (${board ?? "linked"}): ${problem}`);
    if (board) {
      if (!storages.has(board) || random.below(LIVES_BETWEEN_NEW_CHIPS) === 0)
        storages.set(board, new Storage(random.chance(0.3) ? SMALL_FLASH_SECTORS : FLASH_SECTORS));
      const storage = storages.get(board)!;
      const subject = subjectOn(board, storage);
      liveAlone(subject, random, length);
      subject.device.powerOff();
      subject.boot(Harm.None);
      elapsed += subject.device.time;
    } else {
      const wired = BOARD_NAMES.filter((name) => BOARDS[name].wiring.link);
      const [first, second] = [0, 1].map(() => subjectOn(pick(random, wired), new Storage()));
      liveLinked(first, second, random, length);
      elapsed += first.device.time;
    }
  }

  const calm = newHandheld({ seed, rasterise: false }).powerOn();
  plant?.(calm.program);
  const { powerCuts, crashes, lostItems, wrongFrames, frames, screens } = findings;
  return {
    hours: Math.round(elapsed / (HOUR_MS / 100)) / 100,
    powerCuts,
    crashes,
    lostItems,
    wrongFrames,
    framesChecked: frames,
    screens: screens.size,
    memoryGrowth: crashes ? 0 : measureGrowth(calm),
  };
}

// Fits the benchmark's time model to an image: the costs that best explain the emulated times, given the
// benchmark's own counts of the very same wake-ups.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BoardName } from "../../../hardware/simulator/boards";
import { isPercentile, TIME_NAMES } from "../../bench/figures";
import { onEveryCore } from "../../bench/measure";
import { chipOf, type Model, WORK } from "../../bench/model";
import { bundle, callOnXs } from "../../xs/run";
import { fitCosts, type Observation } from "./least-squares";
import type { ImageRow, Sample } from "./play-row";
import type { WakeCounts } from "./recount";
import type { TapedWake } from "./tape";

const COSTS_FILE = join(__dirname, "../../bench/costs.json");
const DIGITS = 3;
/** A figure is decided by its slowest stretches, so they weigh most. The usual ones keep the costs true. */
const SLOWEST_SHARE = 0.03;
const SLOWEST_COUNT = 10;
const USUAL_COUNT = 200;
const USUAL_WEIGHT = 0.3;

interface CountedSample extends Sample {
  readonly tape: readonly TapedWake[];
  readonly counts: readonly WakeCounts[];
}

function lengthOf({ from, to }: Sample): number {
  return to - from;
}

/** The work within a stretch, and the microseconds that it took. A stretch ends with a wake-up or with its last pixel. */
function observe({ from, to, tape, counts }: CountedSample, weight: number): Observation {
  const work = WORK.map(() => 0);
  let total = 0;
  for (const [index, { start, end, sentAt, waitedMs, erases }] of tape.entries()) {
    const [until, part] = sentAt === to ? [to, counts[index][0]] : [end, counts[index][1]];
    const ms = Math.min(until, to) - Math.max(start, from);
    // An erase's time is the flash chip's, and would drown the rest.
    if (ms > 0 && erases === 0) {
      const share = ms / (until - start);
      part.forEach((count, kind) => (work[kind] += share * count));
      total += 1000 * (ms - share * waitedMs);
    }
    if (until >= to) break;
  }
  return { counts: work, total, weight: weight / (to - from) ** 2 };
}

/** Each figure weighs the same, and errors count in proportion. */
function observationsOf(samples: readonly CountedSample[]): Observation[] {
  return TIME_NAMES.flatMap((name) => {
    const own = samples.filter((sample) => sample.name === name).sort((a, b) => lengthOf(b) - lengthOf(a));
    const slowest = own.slice(0, isPercentile(name) ? Math.ceil(own.length * SLOWEST_SHARE) : SLOWEST_COUNT);
    const usual = own.filter((_, index) => index % Math.ceil(own.length / USUAL_COUNT) === 0);
    return [
      ...slowest.map((sample) => observe(sample, 1 / slowest.length)),
      ...usual.map((sample) => observe(sample, USUAL_WEIGHT / usual.length)),
    ];
  });
}

export async function fitModel(board: BoardName, rows: readonly ImageRow[]): Promise<Model> {
  const code = bundle(join(__dirname, "recount.ts"));
  const tapes = rows.flatMap((row) => row.tapes);
  const counts = await onEveryCore(tapes, (tape) => callOnXs<WakeCounts[]>(code, "recount", board, tape));
  const samples = rows.flatMap((row) =>
    row.samples.map((sample) => {
      const tape = row.tapes[sample.handheld];
      return { ...sample, tape, counts: counts[tapes.indexOf(tape)] };
    }),
  );
  const costs = fitCosts(observationsOf(samples));
  return Object.fromEntries(
    WORK.map((work, kind) => [work, Number(costs[kind].toPrecision(DIGITS))]),
  ) as Model;
}

export function saveModel(board: BoardName, model: Model): void {
  const models = { ...JSON.parse(readFileSync(COSTS_FILE, "utf8")), [chipOf(board)]: model };
  writeFileSync(COSTS_FILE, `${JSON.stringify(models, null, 2)}\n`);
}

// Judges what an image did: its health, its size and heap, and how far the benchmark's model is from it.

import type { BoardName } from "../../../hardware/simulator/boards";
import { budgetsOf, COUNT_NAMES, isBudgeted, type Row, TIME_NAMES, type TimeName } from "../../bench/figures";
import { align, round, worstFigures, worstRow } from "../../bench/report";
import { faultsOf } from "./faults";
import type { ImageRow } from "./play-row";

export const LEAST_FREE_HEAP_BYTES = 49152;
/** The partition is 1,572,864, and compilers differ. */
export const MOST_IMAGE_BYTES = 1_400_000;
const WIDEST_GAP = 0.15;

export interface Run {
  readonly board: BoardName;
  readonly imageBytes: number;
  readonly emulated: readonly ImageRow[];
  /** The benchmark's run of the same rows, and of those that only it can count. */
  readonly modelled: readonly Row[];
}

export function leastFreeHeap({ emulated }: Run): number {
  return Math.min(...emulated.flatMap(({ endings }) => endings.map((ending) => ending.leastFreeHeap)));
}

/** Times are the image's, and counts the benchmark's. Those that no row of this run measures are left out. */
export function figuresOf(run: Run): Record<string, number> {
  const { emulated, modelled, imageBytes } = run;
  const measured = (
    rows: readonly Row[],
    names: typeof TIME_NAMES | typeof COUNT_NAMES,
  ): Record<string, number> =>
    worstFigures(
      rows,
      names.filter((name) => worstRow(rows, name)),
    );
  return {
    ...measured(emulated, TIME_NAMES),
    ...measured(modelled, COUNT_NAMES),
    ...measured(emulated, COUNT_NAMES),
    leastFreeHeapBytes: leastFreeHeap(run),
    imageBytes,
  };
}

/** What no board may do, whatever its speed. */
export function faults(run: Run): string[] {
  const { board, emulated, imageBytes } = run;
  const heap = leastFreeHeap(run);
  return [
    ...new Set(emulated.flatMap(({ endings }) => endings.flatMap((ending) => faultsOf(board, ending)))),
    ...(imageBytes > MOST_IMAGE_BYTES ? [`the image is ${imageBytes} bytes, over ${MOST_IMAGE_BYTES}`] : []),
    ...(heap < LEAST_FREE_HEAP_BYTES
      ? [`the free heap fell to ${heap} bytes, under ${LEAST_FREE_HEAP_BYTES}`]
      : []),
  ].map((fault) => `${board}: ${fault}.`);
}

/** The model's figure, and how far it is above the emulator's as a share of that. */
function compare({ emulated, modelled }: Run, name: TimeName): { model: number; gap: number } | undefined {
  const [image, model] = [emulated, modelled].map((rows) => worstRow(rows, name)?.figures[name]);
  return image === undefined || model === undefined ? undefined : { model, gap: model / image - 1 };
}

function percent(share: number): string {
  return `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}%`;
}

export function wideGaps(run: Run): string[] {
  return TIME_NAMES.flatMap((name) => {
    const gap = compare(run, name)?.gap ?? 0;
    if (Math.abs(gap) <= WIDEST_GAP) return [];
    return `${run.board}: the benchmark's ${name} is ${percent(gap)} off the emulator's. Fit its model again, with --fit.`;
  });
}

/** Where a time came from, and the work in it. */
function describeSpan(row: ImageRow, name: TimeName): string {
  const { from, to, place, handheld } = row.spans[name]!;
  const touched = row.tapes[handheld].filter(({ start, end }) => end > from && start < to);
  // Those that began while its last pixels were going out are no part of it.
  const wakes = touched.slice(0, touched.findIndex(({ sentAt }) => sentAt === to) + 1 || undefined);
  const sum = (key: "bytecodes" | "misses" | "windows" | "spiBytes" | "flashWrites" | "erases"): number =>
    wakes.reduce((total, wake) => total + wake[key], 0);
  const work = {
    "wake-ups": wakes.length,
    bytecodes: sum("bytecodes"),
    misses: sum("misses"),
    windows: sum("windows"),
    bytes: sum("spiBytes"),
    writes: sum("flashWrites"),
    erases: sum("erases"),
  };
  const counts = Object.entries(work).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  return `${name}: ${row.name} (${place})\n    ${counts.join(", ")}`;
}

export function formatPlaces({ emulated }: Run): string {
  const lines = TIME_NAMES.flatMap((name) => {
    const row = worstRow(emulated, name);
    return row ? describeSpan(row, name) : [];
  });
  return ["Where each time happened, and the wake-ups that it touches:", ...lines].join("\n  ");
}

export function formatFigures(run: Run): string {
  const budgets: Record<string, number | undefined> = {
    ...(isBudgeted(run.board) ? budgetsOf(run.board) : {}),
    imageBytes: MOST_IMAGE_BYTES,
  };
  const lines = Object.entries(figuresOf(run)).map(([name, value]) => {
    if (name === "leastFreeHeapBytes")
      return [
        name,
        `${value}`,
        `≥ ${LEAST_FREE_HEAP_BYTES}`,
        "",
        "",
        value < LEAST_FREE_HEAP_BYTES ? "missed" : "",
      ];
    const compared = TIME_NAMES.includes(name as TimeName) ? compare(run, name as TimeName) : undefined;
    const model = compared ? [`${round(compared.model)}`, percent(compared.gap)] : ["", ""];
    return [name, `${value}`, `${budgets[name] ?? ""}`, ...model, value > budgets[name]! ? "missed" : ""];
  });
  return align(
    [[`on ${run.board} (times are emulated)`, "measured", "budget", "model", "gap", ""], ...lines],
    1,
  );
}

export function formatBoards(runs: readonly Run[]): string {
  const lines = runs.map((run) => [run.board, `${run.imageBytes}`, `${leastFreeHeap(run)}`]);
  const limits = ["limit", `≤ ${MOST_IMAGE_BYTES}`, `≥ ${LEAST_FREE_HEAP_BYTES}`];
  return align([["board", "image bytes", "least free heap, emulated"], ...lines, limits], 1);
}

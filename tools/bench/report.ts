// Turns the workloads' rows into the headline figures, a table, and a list of what is over budget.

import {
  BUDGET_NAMES,
  BUDGETS,
  type FigureName,
  type Figures,
  greatest,
  HEADLINE_PIECES,
  type Row,
  UNBUDGETED_NAMES,
} from "./figures";

const BINDING_BOARD = "devkit";
const PLAY_PERCENTILES: readonly FigureName[] = ["moveMsP99", "busyMoveMsP99", "dropMsP99", "settleMsP99"];
/** A short row's percentile rests on two or three presses, so it only has to stay within this many times its budget. */
const SHORT_ROW_SLACK = 2;
/** With two wells, the rarest settlings miss their budget (docs/performance.md). This keeps them from growing. */
const TWO_WELL_SETTLE_MS = 50;
const LIMITS: Figures = {
  ...BUDGETS,
  settleMsMax: TWO_WELL_SETTLE_MS,
  oneWellSettleMsMax: BUDGETS.settleMsMax,
};

const PLAY_COLUMNS: Partial<Record<FigureName, string>> = {
  pieces: "pieces",
  rows: "rows",
  moveMsP99: "move",
  busyMoveMsP99: "busy",
  dropMsP99: "drop",
  settleMsMax: "settle",
  longestPlayWakeMs: "wake",
  menuMoveMsP99: "cursor",
  screenChangeMsMax: "screen",
  slotsPerPiece: "slots",
  liveBytes: "bytes",
};

/** Upwards, so that rounding never brings a figure within its budget. */
function round(value: number): number {
  return Math.ceil(value * 100 - 1e-6) / 100 + 0;
}

function isRough(name: FigureName, figures: Figures): boolean {
  return PLAY_PERCENTILES.includes(name) && figures.pieces! < HEADLINE_PIECES;
}

function worst(rows: readonly Row[], name: FigureName): number {
  const counted = rows.filter(({ board, figures }) => board === BINDING_BOARD && !isRough(name, figures));
  const value = greatest(counted.flatMap(({ figures }) => figures[name] ?? []));
  if (value === undefined) throw new Error(`No workload measured ${name}.`);
  return round(value);
}

/** Each figure is the worst of the rows that measured it. */
export function summarise(rows: readonly Row[]): Record<string, number> {
  const summary = Object.fromEntries(
    [...BUDGET_NAMES, ...UNBUDGETED_NAMES].map((name) => [name, worst(rows, name)]),
  );
  const ratio = summary.libtrisBytecodesPerPiece / summary.engineBytecodesPerPiece;
  return { ...summary, libtrisRatio: Math.floor(ratio * 10) / 10 };
}

/** What fails a check. Every row of the binding board is looked at. */
export function overruns(rows: readonly Row[]): string[] {
  return rows
    .filter(({ board }) => board === BINDING_BOARD)
    .flatMap(({ name, figures }) =>
      (Object.keys(LIMITS) as FigureName[]).flatMap((key) => {
        const limit = LIMITS[key]! * (isRough(key, figures) ? SHORT_ROW_SLACK : 1);
        return figures[key]! > limit ? `${name}: ${key} is ${round(figures[key]!)}, over ${limit}.` : [];
      }),
    );
}

function align(lines: readonly (readonly string[])[], textColumns: number): string {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n");
}

export function formatRows(rows: readonly Row[]): string {
  const names = Object.keys(PLAY_COLUMNS) as FigureName[];
  const cell = (value: number | undefined, name: FigureName): string =>
    value === undefined ? "" : name.includes("Ms") ? round(value).toFixed(2) : `${round(value)}`;
  const lines = rows
    .filter(({ figures }) => names.some((name) => name in figures))
    .map(({ name, board, figures }) => [name, board, ...names.map((key) => cell(figures[key], key))]);
  return align([["workload (times in modelled ms)", "board", ...Object.values(PLAY_COLUMNS)], ...lines], 2);
}

export function formatSummary(summary: Record<string, number>): string {
  const budgets: Record<string, number> = BUDGETS;
  const lines = Object.entries(summary).map(([name, value]) => [
    name,
    `${value}`,
    `${budgets[name] ?? ""}`,
    value > budgets[name] ? "missed" : "",
  ]);
  return align([[`on ${BINDING_BOARD}`, "measured", "budget", ""], ...lines], 1);
}

// The figures that the benchmark reports, and their budgets.

/** They bind the `devkit` board. */
export const BUDGETS = {
  engineBytecodesPerPiece: 3200,
  slotsPerPiece: 0,
  moveMsP99: 5,
  busyMoveMsP99: 8,
  dropMsP99: 10,
  settleMsMax: 40,
  longestPlayWakeMs: 16,
  menuMoveMsP99: 8,
  screenChangeMsMax: 60,
  idleWakesPerSecond: 3,
  liveBytes: 65536,
  botBytecodesPerDecision: 60000,
};

export type BudgetName = keyof typeof BUDGETS;
export const BUDGET_NAMES = Object.keys(BUDGETS) as BudgetName[];

export const UNBUDGETED_NAMES = [
  "libtrisBytecodesPerPiece",
  "libtrisSlotsPerPiece",
  "oneWellSettleMsMax",
  "settleMsP99",
  "optionChangeMsMax",
  "powerOnMs",
  "resumeMs",
  "saveMsMax",
] as const;

/** `pieces` and `rows` say how much play the others rest on. */
export type FigureName = BudgetName | (typeof UNBUDGETED_NAMES)[number] | "pieces" | "rows";
export type Figures = Partial<Record<FigureName, number>>;

/** What one workload measured. */
export interface Row {
  readonly name: string;
  readonly board: string;
  readonly figures: Figures;
}

/** A percentile of play is only a headline figure if it rests on this many pieces. */
export const HEADLINE_PIECES = 2000;

export function greatest(values: readonly number[]): number | undefined {
  return values.length ? values.reduce((a, b) => Math.max(a, b)) : undefined;
}

/** By nearest rank, so it is always one of the values. */
export function percentile99(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[Math.ceil((values.length * 99) / 100) - 1];
}

// Weighted least squares with no coefficient below zero, by coordinate descent.

export interface Observation {
  readonly counts: readonly number[];
  readonly total: number;
  readonly weight: number;
}

/** Shares a cost among counts that always come together, where any split would fit as well. */
const RIDGE = 1e-4;
const PASSES = 20000;

/** The cost of each count that best explains the totals. A count that is always 0 costs 0. */
export function fitCosts(observations: readonly Observation[]): number[] {
  const columns = observations[0].counts.map((_, column) => column);
  const sum = (term: (observation: Observation) => number): number =>
    observations.reduce((total, each) => total + each.weight * term(each), 0);
  const products = columns.map((a) => columns.map((b) => sum(({ counts }) => counts[a] * counts[b])));
  const targets = columns.map((a) => sum(({ counts, total }) => counts[a] * total));
  const costs = columns.map(() => 0);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const a of columns.filter((column) => products[column][column] > 0)) {
      const byOthers = columns.reduce((total, b) => (b === a ? total : total + products[a][b] * costs[b]), 0);
      costs[a] = Math.max(0, (targets[a] - byOthers) / (products[a][a] * (1 + RIDGE)));
    }
  }
  return costs;
}

// What the computer dislikes about a stack, as costs.

import { freeze } from "../engine/freeze";

export const enum Cost {
  Landing = 21,
  Hole = 0,
  RowWithHoles = 187,
  Roof = 128,
  Depth = 16,
  ClearedRow = 0,
  ClearedCell = -47,
  Contact = -84,

  RowAboveWell = 100_000,
  BlockingKeptColumn = 50_000,
  FourRows = -50_000,
}

/** The kinds of step from one column to the next: `Steepest` rows down to `Steepest` up, then a wall. */
export const enum Step {
  Steepest = 4,
  Wall = 2 * Steepest + 1,
  BeyondWall,
  Kinds,
}

const WELLS = [0, 0, 0, 0, 0, 43, 129, 258, 480, 0];
/** The cost of a column, by how far each neighbour rises above it: -4 to 4 rows, then a wall. */
export const SURFACE: readonly (readonly number[])[] = freeze(
  WELLS.map((_, i) => WELLS.map((_, j) => WELLS[Math.min(i, j)])),
);

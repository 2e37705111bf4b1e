// What the computer dislikes about a stack, as costs. The features are Dellacherie's and two of Thiery and
// Scherrer's, with a table of surface shapes in place of the wells. The weights began as the DT-10 of Gabillon,
// Ghavamzadeh and Scherrer, and were tuned by an evolution strategy on the game of tools/bench/bot-rows.ts.

import { freeze } from "../engine/freeze";

export const enum Cost {
  /** Each half row from the floor to the middle of the piece. */
  Landing = 26,
  /** Each side of a cell, or of a wall, that faces an empty cell in its row. */
  OpenSide = 81,
  /** A hole is an empty cell with a solid one somewhere above it. */
  RowWithHoles = 308,
  /** Each solid cell right above a hole. */
  Roof = 148,
  /** Each row from a column's lowest hole to its top. */
  Depth = 30,
  /** A clear already gains by the sides that it closes. This takes a little back. */
  ClearedRow = 41,

  // These are not tuned: each outweighs all that come before it.
  BlockingKeptColumn = 50_000,
  FourRows = -50_000,
  RowAboveWell = 200_000,
}

/** The kinds of step from one column to the next: `Steepest` rows down to `Steepest` up, then a wall. */
export const enum Step {
  Steepest = 4,
  Wall = 2 * Steepest + 1,
  BeyondWall,
  Kinds,
}

/** The cost of a column, by how far its higher and then its lower neighbour rise above it. */
// prettier-ignore
export const SURFACE: readonly (readonly number[])[] = freeze([
  //  -4    -3    -2    -1     0     1     2     3     4  wall
  [  37],                                                       // -4
  [ -25,    9],                                                 // -3
  [  30,   23,  -40],                                           // -2
  [   3,   13,  -36,   -2],                                     // -1
  [  24,   14,  -21,  -38,    0],                               // 0
  [ -32,  -19,  -34,  -41,  -46,   -2],                         // 1
  [ -15,   -1,  -71,  -58,   19,   36,   78],                   // 2
  [ -33,  -54,  -14,  -77,  -48,    6,   83,  286],             // 3
  [ -25,  -54,    2,  -36,  -49,  -32,   90,  255,  452],       // 4
  [  18,   -8,  -23,  -43,  -39,  -30,   90,  241,  527,    0], // wall
]);

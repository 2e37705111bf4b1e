// Everything that can be done to a game. With the seed, the timed list of these is the whole game: it is
// what the journal keeps and what the link cable carries, so the numbers are part of both formats.

export const enum Action {
  Left = 1,
  Right,
  Clockwise,
  CounterClockwise,
  HalfTurn,
  Hold,
  Down,
  /** Soft drop all the way, without locking. */
  DownToFloor,
  Drop,

  // These come with an amount, and from outside the player's own well.
  /** Rows from the other player. */
  Garbage,
  /** The other player's score, where it sets the speed. */
  RivalScore,
  /** A speed picked in mid-game. */
  Level,
}
export const ACTION_BITS = 4;
export const ACTION_MASK = 15;
const LAST_LIST_SHIFT = 6 * ACTION_BITS;

/** Adds to a list of actions in one integer, whose first is in the lowest bits. It takes no more than seven. */
export function appendAction(list: number, action: Action): number {
  if (list >> LAST_LIST_SHIFT) return list;
  let shift = 0;
  while (list >> shift) shift += ACTION_BITS;
  return list | (action << shift);
}

export interface Recorder {
  /** Told of each action that changed the game, once it has. `amount` is 0 below `Action.Garbage`. */
  record(time: number, action: Action, amount: number): void;
}

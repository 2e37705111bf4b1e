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

export interface Recorder {
  /** Told of each action that changed the game, once it has. `amount` is 0 below `Action.Garbage`. */
  record(time: number, action: Action, amount: number): void;
}

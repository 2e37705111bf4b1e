// One player's running game. It is told the time and given actions, and says when it next needs the time.
// Nothing here allocates after the constructor.

import { Action, ACTION_BITS, ACTION_MASK, type Recorder } from "./actions";
import { Dealer } from "./dealer";
import { Garbage } from "./garbage";
import { Piece } from "./piece";
import { CENTRED, LONGEST_GAME_MS, NEVER, type Rules, Spin, TopOut } from "./rules";
import { type Shape, shapeOf } from "./shapes";
import { Tally } from "./tally";
import type { Transfer } from "./transfer";
import { Quarters } from "./turning";
import { HIDDEN_ROWS, Well } from "./well";

export const enum Phase {
  Falling,
  /** Full rows flash, and there is no piece. */
  Clearing,
  Over,
}

export const enum Outcome {
  Undecided,
  ToppedOut,
  /** The goal or the time limit was reached. */
  Finished,
}

/** What has happened since `Game.events` was last set to 0. */
export const enum GameEvent {
  Moved = 1,
  Turned = 2,
  Lowered = 4,
  Held = 8,
  Locked = 16,
  Dropped = 32,
  LevelUp = 64,
  GarbageRose = 128,
  /** Anything beside the well may have changed. */
  Tallied = 256,
}

export const NO_HOLD = -1;
const LOCK_RESETS = 15;
/** Seven actions fill the integer that keeps those given during a flash. */
const LAST_WAITING_SHIFT = 6 * ACTION_BITS;
/** The garbage has its own stream of chance, so that it never changes the pieces. */
const GARBAGE_SEED = 0x5bd1e995;

export interface GameOptions {
  readonly seed: number;
  readonly level?: number;
  /** Two seats with one seed get the same pieces and different garbage. */
  readonly seat?: number;
  readonly dealer?: Dealer;
}

export class Game {
  readonly well: Well;
  readonly piece: Piece;
  readonly tally: Tally;
  readonly dealer: Dealer;
  readonly garbage: Garbage;
  recorder: Recorder | undefined = undefined;

  time = 0;
  /** When gravity, the lock delay or the flash next acts. */
  due = NEVER;
  phase = Phase.Falling;
  events = 0;
  outcome = Outcome.Undecided;
  /** When the outcome was decided, which is before the last flash. */
  endedAt = 0;
  /** A `Kind`, or `NO_HOLD`. */
  held = NO_HOLD;
  holdUsed = false;
  /** When a piece last locked by itself. */
  selfLockedAt = -LONGEST_GAME_MS;

  private readonly timeLimit: number;
  private fallAt = 0;
  private lockAt = NEVER;
  private lockResets = 0;
  private lowestRow = 0;
  private waiting = 0;

  constructor(
    readonly rules: Rules,
    { seed, level = rules.firstLevel, seat = 0, dealer = new Dealer(rules, seed) }: GameOptions,
  ) {
    this.well = new Well(rules.width, rules.height);
    this.piece = new Piece(this.well, rules.turning);
    this.tally = new Tally(rules, level);
    this.dealer = dealer;
    this.garbage = new Garbage(rules, this.well, seed ^ (GARBAGE_SEED + seat));
    this.timeLimit = rules.timeLimit ?? LONGEST_GAME_MS;
    dealer.fillQueue();
  }

  /** Brings in the first piece. A game restored through `transfer` needs no start. */
  start(): this {
    this.nextPiece();
    return this;
  }

  /** The time that `advance` next needs to be told. */
  nextDue(): number {
    const due = this.due;
    return due < this.timeLimit || this.outcome !== Outcome.Undecided ? due : this.timeLimit;
  }

  /** Runs all that is due up to and including `time`. */
  advance(time: number): void {
    for (let due = this.nextDue(); due <= time; due = this.nextDue()) {
      this.time = due;
      if (due !== this.due) this.reachTimeLimit();
      else if (this.phase === Phase.Clearing) this.finishLock();
      else this.pull();
    }
    if (time > this.time) this.time = time;
  }

  /** Does the action now, and tells whether it changed anything. */
  act(action: Action, amount = 0): boolean {
    let done: boolean;
    if (action >= Action.Garbage) done = this.receive(action, amount);
    else done = this.phase === Phase.Falling ? this.steer(action) : this.keepForNextPiece(action);
    if (done) this.recorder?.record(this.time, action, amount);
    return done;
  }

  /** Puts a piece in play with its timers started anew, and tells whether it fits. */
  launch(shape: Shape, x: number, y: number, rowsAtOnce = 0): boolean {
    const piece = this.piece;
    if (!piece.put(shape, x, y)) return false;
    piece.fall(rowsAtOnce);
    this.phase = Phase.Falling;
    this.fallAt = this.time + this.tally.gravity;
    this.lowestRow = NEVER;
    this.schedule();
    return true;
  }

  private steer(action: Action): boolean {
    const piece = this.piece;
    const grounded = piece.y === piece.landing;
    if (action <= Action.Right) {
      if (!piece.shift(action === Action.Left ? -1 : 1)) return false;
      this.events |= GameEvent.Moved;
    } else if (action <= Action.HalfTurn) {
      if (!piece.turn(quartersOf(action))) return false;
      this.events |= GameEvent.Turned;
    } else if (action === Action.Drop) {
      this.tally.award(piece.fall(NEVER) * this.rules.scoring.perHardRow);
      this.events |= GameEvent.Dropped;
      this.lock();
      return true;
    } else if (action === Action.Hold) {
      if (!this.canHold()) return false;
      this.enter(this.swapHeld(piece.shape));
      return true;
    } else return this.lower(action);

    if (grounded && this.lockResets < LOCK_RESETS) {
      this.lockResets++;
      this.lockAt = NEVER;
    }
    this.schedule();
    return true;
  }

  private lower(action: Action): boolean {
    const { piece, tally, rules } = this;
    const oneStep = action === Action.Down;
    const rows = piece.fall(oneStep ? rules.downRows : NEVER);
    const stopped = rules.downRows > 1 ? piece.y === piece.landing : rows === 0;
    if (oneStep && stopped && tally.lockDelay === 0) {
      this.lock();
      return true;
    }
    if (rows === 0) return false;
    tally.award(rows * rules.scoring.perSoftRow);
    this.events |= GameEvent.Lowered | GameEvent.Tallied;
    this.fallAt = this.time + tally.gravity;
    this.schedule();
    return true;
  }

  private canHold(): boolean {
    return this.rules.hold && !this.holdUsed;
  }

  private swapHeld(shape: Shape): Shape {
    const held = this.held;
    this.held = shape.kind;
    this.holdUsed = true;
    this.events |= GameEvent.Held | GameEvent.Tallied;
    return held === NO_HOLD ? this.dealer.take() : shapeOf(held, 0);
  }

  private keepForNextPiece(action: Action): boolean {
    if (this.outcome !== Outcome.Undecided || this.waiting >> LAST_WAITING_SHIFT) return false;
    let shift = 0;
    while (this.waiting >> shift) shift += ACTION_BITS;
    this.waiting |= action << shift;
    return true;
  }

  private receive(action: Action, amount: number): boolean {
    if (this.outcome !== Outcome.Undecided) return false;
    const tally = this.tally;
    if (action === Action.Garbage) this.takeGarbage(amount);
    else if (action === Action.RivalScore) tally.rivalScore = amount;
    else tally.level = amount;
    tally.updateSpeed();
    this.events |= GameEvent.Tallied;
    return true;
  }

  private takeGarbage(rows: number): void {
    const { piece, garbage } = this;
    garbage.receive(rows);
    if (this.rules.attack?.metered || this.phase !== Phase.Falling) return;
    garbage.rise();
    this.events |= GameEvent.GarbageRose;
    for (let y = piece.y; !piece.put(piece.shape, piece.x, y);) y++;
    if (piece.y === piece.landing) this.lockByItself();
    else if (this.overflows()) this.topOut();
  }

  /** Sets `due` for wherever the piece now is. */
  private schedule(): void {
    const { piece, tally, time } = this;
    const gravity = tally.gravity;
    if (gravity === 0) piece.fall(NEVER);
    if (piece.y < this.lowestRow) {
      this.lowestRow = piece.y;
      this.lockResets = 0;
      this.lockAt = NEVER;
    }
    if (piece.y > piece.landing || tally.lockDelay === 0) {
      // Gravity keeps its beat, without waking anyone, while the piece rests.
      if (this.fallAt <= time) this.fallAt = time + gravity - ((time - this.fallAt) % gravity);
      this.due = this.fallAt;
    } else if (this.lockAt === NEVER) this.due = this.lockAt = time + tally.lockDelay;
    else if (this.lockAt > time) this.due = this.lockAt;
    else this.lockByItself();
  }

  /** A gravity step, or the end of the lock delay. */
  private pull(): void {
    if (this.piece.fall(1) === 0) this.lockByItself();
    else {
      this.fallAt = this.time + this.tally.gravity;
      this.schedule();
    }
    const rising = this.rules.rising;
    const rows = rising && this.outcome === Outcome.Undecided ? this.garbage.rollRising(rising) : 0;
    if (rows) this.takeGarbage(rows);
  }

  private lockByItself(): void {
    this.selfLockedAt = this.time;
    this.lock();
  }

  private lock(): void {
    const { piece, well, tally, rules } = this;
    const spin = rules.scoring.bonuses ? piece.spin() : Spin.None;
    const rows = well.place(piece.shape, piece.x, piece.y);
    this.events |= GameEvent.Locked | GameEvent.Tallied;
    this.holdUsed = false;
    if (rows) tally.dug += well.fullGarbageRows();
    if (tally.countLock(rows, spin, rows === well.top)) {
      if (tally.reachedGoal()) this.decide(Outcome.Finished);
      else if (tally.updateLevel()) this.events |= GameEvent.LevelUp;
    }
    if (rows === 0) return this.finishLock();
    this.garbage.send(tally.attackRows());
    this.phase = Phase.Clearing;
    this.due = this.time + rules.flashMs;
  }

  private finishLock(): void {
    const { well, garbage, rules } = this;
    const cleared = well.full !== 0;
    if (cleared) well.removeFullRows();
    if (this.outcome !== Outcome.Undecided) return this.stop();
    if (garbage.incoming > 0 && !(cleared && rules.attack?.metered)) {
      garbage.rise();
      this.events |= GameEvent.GarbageRose | GameEvent.Tallied;
    }
    const lockedAbove = rules.topOut !== TopOut.AboveWell && this.piece.y >= rules.height;
    if ((lockedAbove || this.overflows()) && !this.topOut()) return;
    this.nextPiece();
  }

  private overflows(): boolean {
    const { height, topOut } = this.rules;
    return this.well.top > (topOut === TopOut.AboveWell ? height : height + HIDDEN_ROWS);
  }

  private nextPiece(): void {
    const dig = this.rules.dig;
    if (dig) this.garbage.refill(Math.min(dig.atOnce, dig.rows - this.tally.dug));
    this.events |= GameEvent.Tallied;
    let shape = this.dealer.take();
    if ((this.waiting & ACTION_MASK) === Action.Hold && this.canHold()) {
      this.waiting >>= ACTION_BITS;
      shape = this.swapHeld(shape);
    }
    this.enter(shape);
    while (this.waiting && this.phase === Phase.Falling) this.steer(this.takeWaiting());
  }

  private takeWaiting(): Action {
    const action = this.waiting & ACTION_MASK;
    this.waiting >>= ACTION_BITS;
    return action;
  }

  private enter(shape: Shape): void {
    const { piece, rules } = this;
    let x = rules.entryColumn === CENTRED ? (rules.width - shape.width) >> 1 : rules.entryColumn;
    let y = rules.height;
    if (isTurn(this.waiting & ACTION_MASK)) {
      // A pre-pressed turn comes before the piece falls, or is found to be blocked.
      piece.put(shape, x, y);
      while (isTurn(this.waiting & ACTION_MASK))
        if (piece.turn(quartersOf(this.takeWaiting()))) this.events |= GameEvent.Turned;
      shape = piece.shape;
      x = piece.x;
      y = piece.y;
    }
    if (!this.launch(shape, x, y, 1) && this.topOut()) this.launch(shape, x, y, 1);
  }

  /** Tells whether play goes on. */
  private topOut(): boolean {
    if (this.rules.topOut === TopOut.Forgiven) {
      this.well.empty();
      return true;
    }
    this.decide(Outcome.ToppedOut);
    this.stop();
    return false;
  }

  private reachTimeLimit(): void {
    this.decide(Outcome.Finished);
    if (this.phase === Phase.Falling) this.stop();
  }

  private decide(outcome: Outcome): void {
    this.outcome = outcome;
    this.endedAt = this.time;
  }

  private stop(): void {
    this.phase = Phase.Over;
    this.due = NEVER;
  }

  transfer(saved: Transfer): void {
    this.time = saved.integer(this.time);
    this.due = saved.integer(this.due);
    this.phase = saved.integer(this.phase);
    this.outcome = saved.integer(this.outcome);
    this.endedAt = saved.integer(this.endedAt);
    this.held = saved.integer(this.held);
    this.holdUsed = saved.integer(+this.holdUsed) === 1;
    this.selfLockedAt = saved.integer(this.selfLockedAt);
    this.fallAt = saved.integer(this.fallAt);
    this.lockAt = saved.integer(this.lockAt);
    this.lockResets = saved.integer(this.lockResets);
    this.lowestRow = saved.integer(this.lowestRow);
    this.waiting = saved.integer(this.waiting);
    this.well.transfer(saved);
    this.piece.transfer(saved);
    this.tally.transfer(saved);
    this.dealer.transfer(saved);
    this.garbage.transfer(saved);
  }
}

function isTurn(action: Action): boolean {
  return action >= Action.Clockwise && action <= Action.HalfTurn;
}

function quartersOf(turn: Action): Quarters {
  if (turn === Action.Clockwise) return Quarters.Clockwise;
  return turn === Action.HalfTurn ? Quarters.Half : Quarters.CounterClockwise;
}

// A person's hands: turns held commands into timed actions, with repeat and the guards against slips.

import { Action } from "../engine/actions";
import { freeze } from "../engine/freeze";
import { type Game, Phase } from "../engine/game";
import type { Player } from "../engine/match";
import { NEVER } from "../engine/rules";
import { Command, type Controls } from "./commands";

/** Times of 0, and a factor of 0, mean instant. */
export interface Handling {
  readonly repeat: number;
  readonly repeatDelay: number;
  readonly repeatRate: number;
  readonly softDropFactor: number;
  /** Ignores a hard drop while a direction is held. */
  readonly dropGuard: number;
}

const LATE_DROP_MS = 120;
const DOUBLE_TAP_MS = 250;
const NONE = 0;

/** By `Command`, from `Clockwise` on. */
const PLAIN_ACTIONS = freeze([Action.Clockwise, Action.CounterClockwise, Action.HalfTurn, Action.Hold]);

export class Pilot implements Player {
  readonly mirror = false;
  /** `Action.Left` and `Action.Right` are also one bit each. */
  private heldDirections = 0;
  private direction = NONE;
  private shiftAt = NEVER;
  /** The delay is over and the rate is instant. */
  private sliding = false;
  private downHeld = false;
  /** `NEVER` while a held Down waits for the piece to have somewhere to go. */
  private downAt = NEVER;
  private downPiece = -1;
  private tappedAt = 0;

  constructor(
    readonly game: Game,
    private readonly handling: Handling,
    private readonly controls: Controls,
    private readonly sharesButtons = false,
  ) {}

  /** Acts at the game's present time, as do `release` and `charge`. */
  press(command: Command): void {
    const game = this.game;
    if (command <= Command.Right) {
      const direction = command === Command.Left ? Action.Left : Action.Right;
      this.heldDirections |= direction;
      this.steer(direction);
      game.act(direction);
    } else if (command === Command.SoftDrop) this.pressDown();
    else if (command === Command.HardDrop) {
      const slipped = this.heldDirections && this.handling.dropGuard;
      if (!slipped && game.time - game.selfLockedAt >= LATE_DROP_MS) game.act(Action.Drop);
    } else if (command <= Command.Hold) game.act(PLAIN_ACTIONS[command - Command.Clockwise]);
    if (this.sliding || this.downHeld) this.keepPushing();
  }

  release(command: Command): void {
    if (command === Command.SoftDrop) this.releaseDown();
    else if (command <= Command.Right) {
      const direction = command === Command.Left ? Action.Left : Action.Right;
      this.heldDirections &= ~direction;
      if (direction === this.direction) this.steer(this.heldDirections);
    }
  }

  /** Counts the direction just pressed as held for `ms` already: in a countdown. */
  charge(ms: number): void {
    if (this.shiftAt === NEVER) return;
    this.shiftAt -= ms;
    if (this.shiftAt <= this.game.time) this.shiftAt = this.game.time + this.handling.repeatRate;
  }

  letGo(): void {
    this.steer((this.heldDirections = NONE));
    this.releaseDown();
  }

  due(): number {
    const due = this.game.nextDue();
    return due === NEVER ? NEVER : Math.min(due, this.shiftAt, this.downAt);
  }

  advance(time: number): void {
    const game = this.game;
    // Garbage may have changed the well, or brought a new piece, since the last call.
    if (this.sliding || this.downHeld) this.keepPushing();
    for (let due = this.due(); due <= time; due = this.due()) {
      game.advance(due);
      if (this.shiftAt <= due) this.repeatShift();
      if (this.downAt <= due) this.repeatDown();
      if (this.sliding || this.downHeld) this.keepPushing();
    }
    // Nothing is due before then, and this spares a call on every wake-up.
    if (time > game.time) game.time = time;
  }

  private steer(direction: number): void {
    const handling = this.handling;
    this.direction = direction;
    this.sliding = false;
    this.shiftAt = direction && handling.repeat ? this.firstRepeat() : NEVER;
  }

  /** With no delay, a press is still one move, and the next comes at the rate. */
  private firstRepeat(): number {
    return this.game.time + (this.handling.repeatDelay || this.handling.repeatRate);
  }

  private repeatShift(): void {
    const game = this.game;
    const rate = this.handling.repeatRate;
    this.sliding = rate === 0;
    this.shiftAt = rate ? game.time + rate : NEVER;
    // Only taps are kept through a flash.
    if (game.phase === Phase.Falling) game.act(this.direction);
  }

  private pressDown(): void {
    const { game, handling, controls } = this;
    const doubleTap = this.downPiece === game.tally.pieces && game.time - this.tappedAt <= DOUBLE_TAP_MS;
    this.downPiece = game.tally.pieces;
    this.tappedAt = game.time;
    if (doubleTap && this.sharesButtons && controls.doubleTapDrops) {
      game.act(Action.Drop);
      return;
    }
    game.act(Action.Down);
    this.downHeld = handling.repeat === 1;
    if (this.downHeld && controls.downLikeDirection) this.downAt = this.firstRepeat();
  }

  private releaseDown(): void {
    this.downHeld = false;
    this.downAt = NEVER;
  }

  private downApplies(): boolean {
    const game = this.game;
    if (this.controls.downPerPiece && this.downPiece !== game.tally.pieces) this.releaseDown();
    return this.downHeld && game.phase === Phase.Falling;
  }

  private repeatDown(): void {
    this.downAt = NEVER;
    if (this.downApplies()) this.game.act(Action.Down);
  }

  /** Lets what is held act on whatever has just changed. */
  private keepPushing(): void {
    const game = this.game;
    do {
      if (this.sliding) while (game.phase === Phase.Falling && game.act(this.direction));
    } while (this.downAt === NEVER && this.downApplies() && this.pushDown());
  }

  /** Sets the time of the next step down; or, where that is instant, goes down and tells whether it moved. */
  private pushDown(): boolean {
    const { game, handling } = this;
    const { gravity, lockDelay } = game.tally;
    const factor = handling.softDropFactor;
    const grounded = game.piece.y === game.piece.landing;
    if (grounded && lockDelay > 0) return false;
    const likeDirection = this.controls.downLikeDirection;
    let interval = handling.repeatRate;
    if (!likeDirection) interval = factor && gravity >= factor ? ((gravity + (factor >> 1)) / factor) | 0 : 0;
    if (interval === 0) return game.act(likeDirection ? Action.Down : Action.DownToFloor);
    this.downAt = game.time + interval;
    return false;
  }
}

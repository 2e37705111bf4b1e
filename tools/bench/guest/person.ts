// A quick player at one seat's buttons. It presses the computer's choices on the pins at random instants,
// with bouncing contacts, and times each press. Only `think` allocates.

import type { Random } from "../../../hardware/simulator/random";
import { type Game, Phase } from "../../../src/engine/game";
import type { Shape } from "../../../src/engine/shapes";
import { BOUNCE_MS } from "../../../src/input/debouncer";
import { type Button, BUTTON_COUNT } from "../../../src/ports";
import { type Device, playOf } from "../../tour/hands";
import { type Presses, pressesFor } from "../../tour/player";
import type { PlayTimes } from "./play-watch";

/** Between presses: 25 a second at the most. A new piece's first has no least gap, and so can meet the busiest moment. */
const SHORTEST_GAP_MS = 40;
const LONGEST_GAP_MS = 160;
/** Now and then, so that gravity gets its turn at every level. */
const HESITATION_CHANCE = 0.05;
const LONGEST_HESITATION_MS = 1200;
const SHORTEST_HOLD_MS = 20;
const LONGEST_HOLD_MS = 60;
const LONGEST_BOUNCE_MS = 3;
/** Of a piece being lowered with Down before it is dropped. */
const LOWERING_CHANCE = 0.1;
const NO_BUTTON = -1;

export class Person {
  readonly game: Game;
  /** A new piece waits for `think`. */
  undecided = true;
  private presses!: Presses;
  private pressed = 0;
  private plannedPiece = -1;
  /** The press that the firmware has yet to hear. */
  private button: Button | typeof NO_BUTTON = NO_BUTTON;
  private edge = 0;
  private readonly releasedAt = new Array<number>(BUTTON_COUNT).fill(0);

  // As the last wake left them.
  private pieces = 0;
  private shape: Shape | undefined = undefined;
  private x = 0;
  private held = 0;

  constructor(
    private readonly device: Device,
    private readonly seat: number,
    private readonly random: Random,
    private readonly times: PlayTimes,
  ) {
    this.game = playOf(device).session.pilots[seat].game;
  }

  /** A careless player drops the piece where it is. */
  think(careless: boolean): void {
    const presses = (this.presses = pressesFor(this.device, this.seat));
    if (careless) presses.steering.length = 0;
    if (this.random.chance(LOWERING_CHANCE)) presses.steering.push(presses.lower);
    this.pressed = 0;
    this.plannedPiece = this.game.tally.pieces;
    this.undecided = false;
    this.remember();
    this.pressNext();
  }

  /** Returns the edge of a press that this wake dealt with, or else its start. */
  onWake(start: number, end: number): number {
    const heard = this.button !== NO_BUTTON && this.isHeard(this.button, start);
    const cause = heard ? this.edge : start;
    if (heard) {
      this.time(start, end);
      this.button = NO_BUTTON;
    }
    this.remember();
    if (this.button === NO_BUTTON && this.game.phase === Phase.Falling) {
      if (this.pieces === this.plannedPiece) this.pressNext();
      else this.undecided = true;
    }
    return cause;
  }

  private isHeard(button: Button, start: number): boolean {
    const isDown = (this.device.program.shell.debouncer.down & (1 << button)) !== 0;
    return this.device.time > this.edge && (isDown || start >= this.releasedAt[button]);
  }

  /** A press that changes nothing, or comes during a flash, has no time: counting it would only lower the figures. */
  private time(start: number, end: number): void {
    const { piece, tally, phase, held } = this.game;
    if (!this.shape || phase !== Phase.Falling || held !== this.held) return;
    const sentAt = this.device.panel.lastSentAt;
    const ms = (sentAt > start ? sentAt : end) - this.edge;
    if (tally.pieces !== this.pieces) {
      if (this.button === this.presses.drop) this.times.drops.push(ms);
    } else if (piece.shape !== this.shape || piece.x !== this.x) this.times.moves.push(ms);
  }

  private remember(): void {
    const game = this.game;
    this.pieces = game.tally.pieces;
    this.shape = game.phase === Phase.Falling ? game.piece.shape : undefined;
    this.x = game.piece.x;
    this.held = game.held;
  }

  private pressNext(): void {
    const { device, presses } = this;
    const shortest = this.pressed ? SHORTEST_GAP_MS : 0;
    const button = presses.steering[this.pressed++] ?? presses.drop;
    const longest = this.random.chance(HESITATION_CHANCE) ? LONGEST_HESITATION_MS : LONGEST_GAP_MS;
    // A finger cannot press again until it has lifted, and the contact is still.
    const free = Math.max(0, this.releasedAt[button] + LONGEST_BOUNCE_MS + 2 * BOUNCE_MS - device.time);
    const gap = Math.max(free, this.between(shortest, longest));
    const lifted = gap + this.between(SHORTEST_HOLD_MS, LONGEST_HOLD_MS);
    device.press(button, gap, this.between(0, LONGEST_BOUNCE_MS));
    device.release(button, lifted, this.between(0, LONGEST_BOUNCE_MS));
    this.button = button;
    this.edge = device.time + gap;
    this.releasedAt[button] = device.time + lifted;
  }

  private between(leastMs: number, mostMs: number): number {
    return leastMs + this.random.below(1000 * (mostMs - leastMs)) / 1000;
  }
}

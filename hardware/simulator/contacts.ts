// The eight switches, and the changes still to come to them.

import type { Button } from "../../src/ports";
import { NOISE_MICROSECONDS } from "../esp32/drivers/buttons";
import type { Random } from "./random";

const CAPACITY = 1024;
const BUTTON = 7;
const CLOSES = 8;
const IS_BOUNCE = 16;
const MAX_BOUNCES = 4;

export class Contacts {
  /** Bit n is set while the contact of `Button` n is closed. */
  closed = 0;
  /** When the next change is due, in microseconds. */
  nextAt = Infinity;
  /** Latest first, so that the next is taken from the end. */
  private readonly times = new Float64Array(CAPACITY);
  private readonly changes = new Uint8Array(CAPACITY);
  private count = 0;

  constructor(private readonly random: Random) {}

  /**
   * The contact first moves at `micros`, and may chatter for up to `bounceMicros` before it settles. Returns the
   * first of its edges that the rules count: one that is undone sooner is noise.
   */
  schedule(button: Button, closes: boolean, micros: number, bounceMicros: number): number {
    this.dropBounce(button, micros);
    const change = button | (closes ? CLOSES : 0);
    this.insert(micros, change);
    if (bounceMicros <= 0) return micros;
    const flips = 2 * (1 + this.random.below(MAX_BOUNCES));
    const share = bounceMicros / flips;
    let edge = micros;
    let lasted = false;
    for (let flip = 0; flip < flips; flip++) {
      const time = micros + share * (flip + (1 + this.random.below(100)) / 100);
      this.insert(time, (flip & 1 ? change : change ^ CLOSES) | IS_BOUNCE);
      if (!(flip & 1)) lasted ||= time - edge > NOISE_MICROSECONDS;
      else if (!lasted) edge = time;
    }
    return edge;
  }

  /** Makes the change that is due at `nextAt`. */
  step(): void {
    const change = this.changes[--this.count];
    const bit = 1 << (change & BUTTON);
    this.closed = change & CLOSES ? this.closed | bit : this.closed & ~bit;
    this.nextAt = this.count > 0 ? this.times[this.count - 1] : Infinity;
  }

  /** A finger that moves again ends the chatter from its last move. */
  private dropBounce(button: Button, from: number): void {
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      if (this.times[i] >= from && (this.changes[i] & ~CLOSES) === (button | IS_BOUNCE)) continue;
      this.times[kept] = this.times[i];
      this.changes[kept++] = this.changes[i];
    }
    this.count = kept;
  }

  private insert(micros: number, change: number): void {
    if (this.count === CAPACITY) throw new RangeError(`More than ${CAPACITY} button changes are waiting.`);
    let i = this.count++;
    for (; i > 0 && this.times[i - 1] <= micros; i--) {
      this.times[i] = this.times[i - 1];
      this.changes[i] = this.changes[i - 1];
    }
    this.times[i] = micros;
    this.changes[i] = change;
    this.nextAt = this.times[this.count - 1];
  }
}

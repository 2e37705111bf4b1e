// Turns raw contact changes into presses and releases, in order and with their own times.
// A change counts at once; for the next 8 ms that button is deaf, and then its level counts.

import { NEVER } from "../engine/rules";
import { lowestBit } from "../engine/well";
import { type Button, BUTTON_COUNT, type Buttons } from "../ports";

export const BOUNCE_MS = 8;

export interface ButtonListener {
  onButton(button: Button, down: boolean, time: number): void;
}

export class Debouncer {
  /** Bit n is set while `Button` n counts as down. */
  down: number;
  private closed: number;
  /** `buttons` holds a change that `hasNews` took. */
  private fetched = false;
  /** The button whose contact last changed. */
  private last = 0;
  /** When each button's deaf spell began, and when its contact last changed. */
  private readonly deafFrom: number[];
  private readonly changedAt: number[];

  constructor(
    private readonly buttons: Buttons,
    private readonly listener: ButtonListener,
    now: number,
  ) {
    this.down = this.closed = buttons.closed;
    this.deafFrom = new Array<number>(BUTTON_COUNT).fill((now - BOUNCE_MS - 1) | 0);
    this.changedAt = this.deafFrom.slice();
  }

  /** Whether a contact has changed since `update`. Long work asks, so as to stop for it. */
  hasNews(): boolean {
    return (this.fetched ||= this.buttons.next());
  }

  /** Reports all that happened up to `now`, and returns the milliseconds until it must look again. */
  update(now: number): number {
    while (this.fetched || this.buttons.next()) {
      this.fetched = false;
      // Most changes are the last button still bouncing, which need only be noted.
      const since = (this.buttons.time - this.deafFrom[this.last]) | 0;
      if ((this.buttons.closed ^ this.closed) !== 1 << this.last || since > BOUNCE_MS || since < 0)
        this.change(this.buttons.time);
      else {
        this.closed = this.buttons.closed;
        this.changedAt[this.last] = this.buttons.time;
      }
    }
    return this.closed === this.down ? NEVER : this.settle(now);
  }

  private change(time: number): void {
    if (this.closed !== this.down) this.settle(time);
    let changed = this.buttons.closed ^ this.closed;
    for (this.closed ^= changed; changed; changed &= changed - 1) {
      const button = (this.last = lowestBit(changed));
      this.changedAt[button] = time;
      const since = (time - this.deafFrom[button]) | 0;
      // Negative after 25 days without a press.
      if (since > BOUNCE_MS || since < 0) this.report(button, time, time);
    }
  }

  /** Lets the level count for each button whose deaf spell ended before `time`, earliest first. */
  private settle(time: number): number {
    const deafFrom = this.deafFrom;
    while (this.closed !== this.down) {
      let first = -1;
      for (let unsettled = this.closed ^ this.down; unsettled; unsettled &= unsettled - 1) {
        const button = lowestBit(unsettled);
        if (first < 0 || ((deafFrom[button] - deafFrom[first]) | 0) < 0) first = button;
      }
      const ends = (deafFrom[first] + BOUNCE_MS) | 0;
      const wait = (ends + 1 - time) | 0;
      if (wait > 0) return wait;
      // This change may bounce too, from when it really happened.
      this.report(first, ends, this.changedAt[first]);
    }
    return NEVER;
  }

  private report(button: Button, time: number, deafFrom: number): void {
    this.deafFrom[button] = deafFrom;
    this.listener.onButton(button, ((this.down ^= 1 << button) & (1 << button)) !== 0, time);
  }
}

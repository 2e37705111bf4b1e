// The eight buttons: edges from the interrupts' ring, and samples of those that have no interrupt.

import type { Buttons } from "../../../src/ports";
import type { AnalogInput, Chip, EdgeRecorder, HardwareTimer } from "../chip";
import { type AnalogButton, type DigitalButton, isAnalog, listButtons, type Wiring } from "../wiring";

class InterruptButtons implements Buttons {
  closed: number;
  time: number;

  constructor(
    private readonly edges: EdgeRecorder,
    timer: HardwareTimer,
  ) {
    this.closed = edges.read();
    this.time = timer.now();
  }

  next(): boolean {
    const closed = this.edges.next();
    if (closed < 0) return false;
    this.closed = closed;
    this.time = this.edges.time();
    return true;
  }
}

/** The buttons that share one analog pin. */
interface Ladder {
  readonly input: AnalogInput;
  readonly steps: readonly { readonly bit: number; readonly from: number; readonly to: number }[];
}

export class PolledButtons implements Buttons {
  closed: number;
  time: number;
  private sampled: number;

  /** `polled` has a bit for each button without an interrupt, analog or not. */
  constructor(
    private readonly edges: EdgeRecorder,
    private readonly timer: HardwareTimer,
    private readonly ladders: readonly Ladder[],
    private readonly polled: number,
  ) {
    this.sampled = this.sample();
    this.closed = (edges.read() & ~polled) | this.sampled;
    this.time = timer.now();
  }

  /** Samples the pins, and says whether `next` now has a change to report. */
  poll(): boolean {
    const sampled = this.sample();
    // A ladder on its way to one step passes through another's, so a change must be read twice.
    if (sampled === this.sampled || sampled !== this.sample()) return false;
    this.sampled = sampled;
    return true;
  }

  next(): boolean {
    // Read before the ring, so that no edge still to come can be older than a sample.
    const now = this.timer.now();
    const edge = this.edges.next();
    if (edge >= 0) {
      this.closed = (edge & ~this.polled) | (this.closed & this.polled);
      this.time = this.edges.time();
      return true;
    }
    if ((this.closed & this.polled) === this.sampled) return false;
    this.closed = (this.closed & ~this.polled) | this.sampled;
    this.time = now;
    return true;
  }

  private sample(): number {
    let closed = this.edges.read() & this.polled;
    for (let i = 0; i < this.ladders.length; i++) {
      const { input, steps } = this.ladders[i];
      const level = input.read();
      for (let j = 0; j < steps.length; j++) {
        const step = steps[j];
        if (level >= step.from && level <= step.to) closed |= step.bit;
      }
    }
    return closed;
  }
}

type WiredButton = DigitalButton | AnalogButton;

function bitsWhere(buttons: readonly WiredButton[], test: (button: WiredButton) => boolean): number {
  return buttons.reduce((bits, button, index) => (test(button) ? bits | (1 << index) : bits), 0);
}

function openLadders(chip: Chip, buttons: readonly WiredButton[]): Ladder[] {
  const steps = buttons.flatMap((button, index) =>
    isAnalog(button) ? [{ ...button, bit: 1 << index }] : [],
  );
  return steps
    .map((step) => step.analog)
    .filter((pin, index, pins) => pins.indexOf(pin) === index)
    .map((pin) => ({
      input: new chip.Analog({ pin, esp32: { calibrated: false } }),
      steps: steps.filter((step) => step.analog === pin),
    }));
}

export function openButtons(chip: Chip, wiring: Wiring, timer: HardwareTimer, onEdge: () => void): Buttons {
  const buttons = listButtons(wiring);
  const polled = bitsWhere(buttons, (button) => isAnalog(button) || button.poll === true);
  const edges = new chip.Edges({
    pins: buttons.map((button) => (isAnalog(button) ? -1 : button.pin)),
    pullUps: bitsWhere(buttons, (button) => !isAnalog(button) && button.pullUp !== false),
    polled,
    onEdge,
  });
  if (polled === 0) return new InterruptButtons(edges, timer);
  return new PolledButtons(edges, timer, openLadders(chip, buttons), polled);
}

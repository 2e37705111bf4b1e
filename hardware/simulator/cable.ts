// Three wires between two handhelds, or from one back to itself, and all that can go wrong with them.

import type { Program } from "../esp32/program";
import type { SimulatedDevice } from "./device";
import { Random } from "./random";

type End = SimulatedDevice<Program>;

export class Cable {
  /** The chance, for each byte sent, that it is lost; that a bit of it flips; that a stray byte follows it. */
  loss = 0;
  damage = 0;
  noise = 0;
  /** Bytes sent from either end, whatever became of them. */
  bytesSent = 0;
  private isPlugged = true;
  private readonly random: Random;

  /** Give the same handheld twice for a loopback. The one whose time is behind runs until it is level. */
  constructor(
    readonly a: End,
    readonly b: End,
    seed = 1,
  ) {
    this.random = new Random(seed);
    a.runUntil(b.time);
    b.runUntil(a.time);
    this.connect(a, b);
    this.connect(b, a);
  }

  get plugged(): boolean {
    return this.isPlugged;
  }

  get time(): number {
    return Math.min(this.a.time, this.b.time);
  }

  plug(): void {
    this.isPlugged = true;
  }

  /** Bytes under way are lost. */
  pull(): void {
    this.isPlugged = false;
    this.a.uart.dropAfter(this.a.time * 1000);
    this.b.uart.dropAfter(this.b.time * 1000);
  }

  /** Puts bytes of any kind straight into one end's FIFO. */
  inject(to: End, bytes: Iterable<number>): void {
    for (const byte of bytes) to.uart.receive(byte, to.time * 1000 - 1);
  }

  run(ms: number): void {
    this.runUntil(this.time + ms);
  }

  /** Runs both ends in step: always the one that has something to do sooner. */
  runUntil(time: number): void {
    const { a, b } = this;
    for (;;) {
      const first = a.nextEventAt <= b.nextEventAt ? a : b;
      if (!first.step(time)) break;
    }
    a.runUntil(time);
    b.runUntil(time);
  }

  private connect(from: End, to: End): void {
    const random = this.random;
    from.uart.onSend = (byte, micros) => {
      this.bytesSent++;
      if (!this.isPlugged) return;
      if (random.chance(this.damage)) byte ^= 1 << random.below(8);
      if (!random.chance(this.loss)) to.uart.receive(byte, micros);
      if (random.chance(this.noise)) to.uart.receive(random.below(256), micros);
    };
    from.uart.onBreak = () => {
      // Before it sleeps, the firmware waits on its wake pin for longer than a full FIFO takes.
      if (from.power !== "asleep") to.uart.dropAfter(from.time * 1000);
    };
  }
}

// The simulated chip's time and power. Every call from the firmware passes through here.

import type { Costs } from "./costs";
import type { Random } from "./random";

export type Power = "off" | "on" | "asleep" | "restarting";

/** Lets a benchmark count the firmware's work and leave out the simulator's. */
export interface Meter {
  /** Control passes to the simulator. Returns the microseconds that the firmware took since `leave`. */
  enter(): number;
  /** Control passes to the firmware. */
  leave(): void;
}

/** Unwinds the firmware once the chip has stopped. Every later call throws it too, so catching it gains nothing. */
export class Stopped extends Error {}
const STOPPED = new Stopped("The simulated chip is not running.");

export class Watchdog extends Error {}

export const WATCHDOG_MICROSECONDS = 5e6;
/** No more calls than this fit in the watchdog's time, so it bites even where calls are free. */
const WATCHDOG_CALLS = 2e6;

export class Core {
  /** Since the handheld was made, whether on or off. */
  micros = 0;
  power: Power = "off";
  /** When the power will be cut. */
  cutAt = Infinity;
  /** The power will be cut during this many-th write or erase from now; 0 for none. */
  writesUntilCut = 0;
  /** Why the chip is restarting. */
  fault: unknown;
  private watchdogAt = Infinity;
  private callsLeft = Infinity;

  constructor(
    readonly costs: Costs,
    readonly random: Random,
    private readonly meter: Meter | undefined,
    private readonly onStop: () => void,
  ) {}

  /** Around each stretch of firmware: a boot or a message. */
  beginWake(): void {
    this.watchdogAt = this.micros + WATCHDOG_MICROSECONDS;
    this.callsLeft = WATCHDOG_CALLS;
    this.meter?.leave();
  }

  endWake(): void {
    if (this.meter) this.micros += this.meter.enter();
    this.watchdogAt = this.callsLeft = Infinity;
  }

  /** First in every call from the firmware, with `leave` or `refuse` last. */
  enter(): void {
    if (this.meter) this.spend(this.meter.enter());
    if (--this.callsLeft < 0) this.bite();
    if (this.power !== "on") throw this.unwind();
  }

  leave(): void {
    this.meter?.leave();
  }

  /** The error to throw at the firmware. */
  refuse(message: string): Error {
    this.leave();
    return new Error(message);
  }

  /** What to throw once the chip has stopped. */
  unwind(): Error {
    this.leave();
    return STOPPED;
  }

  /** Lets time pass within a call. Does not return if the power is cut or the watchdog bites meanwhile. */
  spend(micros: number): void {
    this.micros += micros;
    if (this.micros >= this.cutAt) {
      this.micros = this.cutAt;
      this.stop("off");
      throw this.unwind();
    }
    if (this.micros >= this.watchdogAt) this.bite();
  }

  /** Whether the power lasts through a write or erase. If it does not, the `spend` that follows cuts it. */
  survivesWrite(micros: number): boolean {
    if (this.writesUntilCut > 0 && --this.writesUntilCut === 0) this.cutAt = this.micros;
    return this.micros + micros < this.cutAt;
  }

  stop(power: Power): void {
    if (power === "off") {
      this.cutAt = Infinity;
      this.writesUntilCut = 0;
    }
    this.power = power;
    this.onStop();
  }

  crash(fault: unknown): void {
    if (this.power !== "on") return;
    this.fault = fault;
    this.stop("restarting");
  }

  private bite(): never {
    this.crash(new Watchdog("Watchdog: the firmware did not return."));
    throw this.unwind();
  }
}

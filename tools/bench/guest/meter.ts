// Turns the firmware's bytecodes into the simulated chip's time, and leaves the simulator's own out.

import type { Meter } from "../../../hardware/simulator/core";
import { bytecodesOf } from "../../xs/counters";

/** On a 240 MHz ESP32, with a twofold margin. */
const MICROS_PER_BYTECODE = 0.5;

/** No call into the chip takes more arguments, and a rest parameter would allocate. */
export type Call = (a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown) => unknown;

export class BytecodeMeter implements Meter {
  private inChip = false;
  private owed = 0;
  /** What a wrapper from `uncounted` costs before and after its readings. */
  private overhead = 0;

  constructor() {
    const empty = (): void => {};
    const wrapped = this.uncounted(empty);
    const after = bytecodesOf(() => wrapped());
    this.overhead = this.owed + after - bytecodesOf(() => empty());
    this.owed = 0;
  }

  enter(): number {
    const bytecodes = this.inChip ? this.owed : this.owed + resetMeter(0, 0);
    this.owed = 0;
    return bytecodes * MICROS_PER_BYTECODE;
  }

  leave(): void {
    if (!this.inChip) resetMeter(0, 0);
  }

  /**
   * Makes a simulated call cost the firmware what a native one would: only the bytecodes of the caller.
   * Without it, all that the simulator does before `enter` is counted too.
   */
  uncounted(call: Call): Call {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- an arrow function could not stand in for a class
    const meter = this;
    return function (a, b, c, d, e) {
      const bytecodes = resetMeter(0, 0);
      meter.owed += bytecodes - meter.overhead;
      meter.inChip = true;
      try {
        return call(a, b, c, d, e);
      } finally {
        meter.inChip = false;
        resetMeter(0, 0);
      }
    };
  }
}

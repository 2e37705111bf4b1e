// The cell's voltage, through a divider on an analog pin.

import type { Battery } from "../../../src/ports";
import type { AnalogInput, Chip } from "../chip";
import type { Wiring } from "../wiring";

export const FULL_SCALE = 4095;
/** The SDK rescales a calibrated reading so that `FULL_SCALE` means this, not 3.3 V. */
export const FULL_SCALE_MILLIVOLTS = 2450;
const SAMPLES = 4;

export class AnalogBattery implements Battery {
  private readonly input: AnalogInput;
  private readonly fullScaleMillivolts: number;

  constructor(chip: Chip, { pin, divider, enable }: NonNullable<Wiring["battery"]>) {
    this.input = new chip.Analog({ pin });
    // Left on, since the divider needs time to settle. It draws microamps, and none in deep sleep.
    if (enable !== undefined) new chip.Digital({ pin: enable, mode: chip.Digital.Output }).write(1);
    this.fullScaleMillivolts = Math.round(FULL_SCALE_MILLIVOLTS * divider);
  }

  millivolts(): number {
    let sum = 0;
    for (let i = 0; i < SAMPLES; i++) sum += this.input.read();
    return ((sum * this.fullScaleMillivolts) / (SAMPLES * FULL_SCALE)) | 0;
  }
}

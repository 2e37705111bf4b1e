// The panel's backlight, dimmed by PWM.

import type { Backlight } from "../../../src/ports";
import type { Chip, Output } from "../chip";

export const FULL_DUTY = 1023;
/** Above hearing, so that nothing on the board whines. */
const PWM_HZ = 20000;

export class PwmBacklight implements Backlight {
  private readonly pwm: Output;

  /** Lit from the start, so that even a fault during boot can be read. */
  constructor(chip: Chip, pin: number) {
    this.pwm = new chip.PWM({ pin, hz: PWM_HZ });
    this.pwm.write(FULL_DUTY);
  }

  set(percent: number): void {
    this.pwm.write(((percent * FULL_DUTY) / 100) | 0);
  }
}

// What hangs on the chip's plain pins: the piezo, the backlight, the battery's divider and resistor ladders.

import type { AnalogInput, Output, Tone } from "../esp32/chip";
import { FULL_DUTY } from "../esp32/drivers/backlight";
import { FULL_SCALE, FULL_SCALE_MILLIVOLTS } from "../esp32/drivers/battery";
import { isAnalog, listButtons, type Wiring } from "../esp32/wiring";
import type { Core } from "./core";

const LOWEST_HZ = 100;
const HIGHEST_HZ = 10000;

export class Pins {
  /** 0 while silent. */
  toneHz = 0;
  /** In 1024ths. */
  toneDuty = 0;
  /** Told of each change of the piezo, with the time in ms. */
  onTone: ((hz: number, duty: number, time: number) => void) | undefined;
  batteryMillivolts = 4000;
  /** By pin, from 0 to 1. */
  private readonly levels = new Map<number, number>();
  private readonly claimed = new Set<number>();

  constructor(
    private readonly core: Core,
    private readonly wiring: Wiring,
  ) {}

  /** From 0 to 1. Without a pin for it, the backlight is wired to the supply. */
  get backlight(): number {
    if (this.core.power === "off") return 0;
    return this.wiring.backlight === undefined ? 1 : (this.levels.get(this.wiring.backlight) ?? 0);
  }

  /** When the chip stops. */
  release(): void {
    this.sound(0, 0);
    this.levels.clear();
    this.claimed.clear();
  }

  claim(pin: number): void {
    if (this.claimed.has(pin)) throw this.core.refuse(`GPIO ${pin} is in use.`);
    this.claimed.add(pin);
  }

  openTone(pin: number): Tone {
    const core = this.core;
    this.claim(pin);
    return {
      play: (hz, duty) => {
        core.enter();
        if ((hz | 0) !== hz || hz < LOWEST_HZ || hz > HIGHEST_HZ || !(duty > 0 && duty <= FULL_DUTY)) {
          throw core.refuse(`The piezo cannot play ${hz} Hz at a duty of ${duty}.`);
        }
        if (this.isEnabledBy(this.wiring.amplifier)) this.sound(hz, duty);
        core.leave();
      },
      stop: () => {
        core.enter();
        this.sound(0, 0);
        core.leave();
      },
    };
  }

  openOutput(pin: number, highest: number): Output {
    const core = this.core;
    this.claim(pin);
    return {
      write: (value) => {
        core.enter();
        if (!(value >= 0 && value <= highest)) throw core.refuse("invalid value");
        this.levels.set(pin, value / highest);
        core.leave();
      },
    };
  }

  /** `closed` gives the buttons' contacts at this moment. */
  openAnalog(pin: number, closed: () => number): AnalogInput {
    const core = this.core;
    this.claim(pin);
    const levels = listButtons(this.wiring).map((button) =>
      isAnalog(button) && button.analog === pin ? (button.from + button.to) >> 1 : 0,
    );
    return {
      read: () => {
        core.enter();
        const level = pin === this.wiring.battery?.pin ? this.batteryLevel() : ladderLevel(levels, closed());
        core.leave();
        return level;
      },
    };
  }

  private isEnabledBy(pin: number | undefined): boolean {
    return pin === undefined || this.levels.get(pin) === 1;
  }

  private batteryLevel(): number {
    const { divider, enable } = this.wiring.battery!;
    const millivolts = this.isEnabledBy(enable) ? this.batteryMillivolts / divider : 0;
    return Math.min(FULL_SCALE, Math.round((millivolts * FULL_SCALE) / FULL_SCALE_MILLIVOLTS));
  }

  private sound(hz: number, duty: number): void {
    if (hz === this.toneHz && duty === this.toneDuty) return;
    this.toneHz = hz;
    this.toneDuty = duty;
    this.onTone?.(hz, duty, this.core.micros / 1000);
  }
}

/** Of two buttons on one ladder, the one nearer the supply wins. */
function ladderLevel(levels: readonly number[], closed: number): number {
  let level = 0;
  for (let button = 0; closed >> button !== 0; button++) {
    if (closed & (1 << button)) level = Math.max(level, levels[button]);
  }
  return level;
}

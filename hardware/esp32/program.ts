// Opens one driver for each port, and runs a program on them.

import type { Hardware } from "../../src/ports";
import type { Chip } from "./chip";
import { PwmBacklight } from "./drivers/backlight";
import { AnalogBattery } from "./drivers/battery";
import { openButtons, PolledButtons } from "./drivers/buttons";
import { Piezo } from "./drivers/buzzer";
import { PollingClock } from "./drivers/clock";
import { openDisplay } from "./drivers/display";
import { PartitionFlash } from "./drivers/flash";
import { NvsStore } from "./drivers/store";
import { openSystem } from "./drivers/system";
import { SerialWire } from "./drivers/wire";
import type { Wiring } from "./wiring";

export interface Program {
  /** Called once at the start, and then for every alarm and every change of a button. */
  wake(): void;
}

export function startProgram<P extends Program>(
  chip: Chip,
  wiring: Wiring,
  create: (hardware: Hardware) => P,
): P {
  const wake = (): void => program.wake();
  let onAlarm = wake;
  const timer = new chip.Timer(() => onAlarm());
  const buttons = openButtons(chip, wiring, timer, wake);

  let clock: Hardware["clock"] = timer;
  if (buttons instanceof PolledButtons) {
    const pollingClock = new PollingClock(timer);
    clock = pollingClock;
    onAlarm = () => {
      const due = pollingClock.ring();
      if (buttons.poll() || due) wake();
    };
  }

  const buzzer = new Piezo(chip, wiring);
  const backlight = wiring.backlight === undefined ? undefined : new PwmBacklight(chip, wiring.backlight);
  const program = create({
    clock,
    buttons,
    display: openDisplay(chip),
    buzzer,
    store: new NvsStore(chip),
    flash: new PartitionFlash(chip),
    system: openSystem(chip, wiring, buzzer, backlight),
    wire: wiring.link && new SerialWire(chip, wiring.link, timer),
    backlight,
    battery: wiring.battery && new AnalogBattery(chip, wiring.battery),
  });
  wake();
  return program;
}

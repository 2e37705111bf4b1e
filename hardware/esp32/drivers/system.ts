// Why the chip started, its entropy and memory, and deep sleep.

import { type Backlight, BootCause, Button, type Buzzer, type System } from "../../../src/ports";
import { type Chip, PanelCommand, ResetReason } from "../chip";
import { type DigitalButton, listButtons, type Wiring } from "../wiring";

function bootCause(reason: ResetReason): BootCause {
  switch (reason) {
    case ResetReason.DeepSleep:
      return BootCause.Wake;
    case ResetReason.Software:
    case ResetReason.Panic:
    case ResetReason.InterruptWatchdog:
    case ResetReason.TaskWatchdog:
    case ResetReason.CpuLockup:
      return BootCause.Fault;
    default:
      return BootCause.PowerOn;
  }
}

export function openSystem(chip: Chip, wiring: Wiring, buzzer: Buzzer, backlight?: Backlight): System {
  const start = listButtons(wiring)[Button.Start] as DigitalButton;
  return {
    bootCause: bootCause(chip.system.resetReason()),
    entropy: () => chip.system.random(),
    freeBytes: () => chip.system.freeBytes(),
    sleep(): void {
      buzzer.stop();
      backlight?.set(0);
      chip.screen.command(PanelCommand.DisplayOff);
      chip.screen.command(PanelCommand.SleepIn);
      chip.system.deepSleep(start.pin, wiring.backlight ?? -1);
    },
  };
}

// What happens with nobody asking: messages from the saves, erasing ahead, dimming, sleep and the battery.

import { NEVER } from "../engine/rules";
import { DANGER } from "../paint/colors";
import { INTERFACE_EFFECTS } from "../sound/effects";
import { text } from "../text/text";
import { openMessage } from "./menu/dialogs";
import { MenuScreen } from "./menu/menu-screen";
import { Pace } from "./screen";
import type { Shell } from "./shell";

export const DIM_MS = 45_000;
export const SLEEP_MS = 180_000;
/** An erase keeps a press waiting, so it waits until the player has stopped pressing. */
const TIDY_MS = 1500;
const TIDY_REST_MS = 20;
/** Awake for this long, the saves are trusted again after a fault. */
const STABLE_MS = 10_000;
const BATTERY_MS = 10_000;
const LAST_WORDS_MS = 3000;
const DIMMED_PERCENT = 10;

// One lithium cell. Below the first, nothing is connected to the pin.
const ABSENT_MILLIVOLTS = 2500;
const EMPTY_MILLIVOLTS = 3300;
const LOW_MILLIVOLTS = 3550;
const RECOVERED_MILLIVOLTS = 3650;
const FULL_MILLIVOLTS = 4150;

const BATTERY = text("Battery", "电池");
const LOW = text("The battery is low. Charge it soon.", "电量不足，请尽快充电。");
const EMPTY = text("The battery is empty. All is saved.", "电量耗尽，进度已保存。");

export class Housekeeper {
  /** Undefined without a battery. */
  charge: number | undefined = undefined;
  low = false;
  private touchedAt: number;
  private dimmed = false;
  private wasRunning = false;
  private tidyAt: number;
  private tidied = false;
  private checkAt: number;
  private readonly bootedAt: number;
  private stable = false;
  private lowUntold = false;
  private emptyReadings = 0;

  constructor(private readonly shell: Shell) {
    const now = shell.hardware.clock.now();
    this.bootedAt = this.touchedAt = now;
    this.tidyAt = (now + TIDY_MS) | 0;
    this.checkAt = (now + Math.min(BATTERY_MS, STABLE_MS)) | 0;
    this.setBacklight();
    this.readBattery();
  }

  touch(now: number): void {
    this.touchedAt = now;
    this.tidyAt = (now + TIDY_MS) | 0;
    this.tidied = false;
    if (!this.dimmed) return;
    this.dimmed = false;
    this.setBacklight();
  }

  /** How long since a button was pressed, or a game ran. */
  idleMs(now: number): number {
    return (now - this.touchedAt) | 0;
  }

  setBacklight(): void {
    const { hardware, settings } = this.shell;
    hardware.backlight?.set(this.dimmed ? DIMMED_PERCENT : settings.brightness);
  }

  /** Saves, and sleeps until Start. */
  powerOff(): void {
    const shell = this.shell;
    shell.screen.suspend?.(shell.hardware.clock.now());
    shell.run(undefined);
    shell.doChores();
    shell.saves.markStable();
    shell.hardware.system.sleep();
  }

  /** Returns the milliseconds until it is next needed. */
  update(now: number): number {
    let wait = (this.checkAt - now) | 0;
    if (wait <= 0) wait = this.check(now);
    if (this.shell.screen.pace !== Pace.Running) return Math.min(wait, this.rest(now));
    if (!this.wasRunning) this.touch(now);
    this.wasRunning = true;
    return wait;
  }

  private check(now: number): number {
    const shell = this.shell;
    if (this.emptyReadings > 1) this.powerOff();
    const wasLow = this.low;
    this.readBattery();
    if (this.low && !wasLow) {
      shell.play(INTERFACE_EFFECTS.warning);
      shell.screen.warnOfLowBattery?.();
    }
    if (this.emptyReadings > 1) {
      shell.screen.suspend?.(now);
      this.lowUntold = false;
      // With no way out, since presses that were meant for the game would take it unread.
      shell.show(
        new MenuScreen(shell, "message", () => ({ title: BATTERY, accent: DANGER, entries: [EMPTY] })),
      );
    }
    // One low reading may be a dip under load, so a second follows soon.
    const wait = this.emptyReadings ? LAST_WORDS_MS : BATTERY_MS;
    this.checkAt = (now + wait) | 0;
    return wait;
  }

  private readBattery(): void {
    const millivolts = this.shell.hardware.battery?.millivolts() ?? 0;
    const present = millivolts >= ABSENT_MILLIVOLTS;
    const percent = (100 * (millivolts - EMPTY_MILLIVOLTS)) / (FULL_MILLIVOLTS - EMPTY_MILLIVOLTS);
    const low = present && millivolts < (this.low ? RECOVERED_MILLIVOLTS : LOW_MILLIVOLTS);
    this.charge = present ? Math.max(0, Math.min(100, percent | 0)) : undefined;
    if (low !== this.low) this.lowUntold = this.low = low;
    this.emptyReadings = present && millivolts < EMPTY_MILLIVOLTS ? this.emptyReadings + 1 : 0;
  }

  private rest(now: number): number {
    const shell = this.shell;
    if (this.wasRunning) this.touch(now);
    this.wasRunning = false;
    if (!this.stable && ((now - this.bootedAt) | 0) >= STABLE_MS) {
      this.stable = true;
      shell.saves.markStable();
    }
    const idle = this.idleMs(now);
    if (idle >= SLEEP_MS) this.powerOff();
    if (idle >= DIM_MS && !this.dimmed) {
      this.dimmed = true;
      this.setBacklight();
    }
    const wait = (this.dimmed ? SLEEP_MS : DIM_MS) - idle;
    if (shell.screen.pace !== Pace.Waiting) return wait;
    this.tell();
    return Math.min(wait, this.tidy(now));
  }

  private tell(): void {
    const shell = this.shell;
    const notice = shell.saves.takeNotice();
    if (notice) openMessage(shell, notice);
    else if (this.lowUntold) {
      this.lowUntold = false;
      openMessage(shell, LOW);
    }
  }

  private tidy(now: number): number {
    const shell = this.shell;
    // The cable's FIFO would overflow during an erase.
    if (this.tidied || shell.task) return NEVER;
    const wait = (this.tidyAt - now) | 0;
    if (wait > 0) return wait;
    this.tidied = !shell.saves.tidy();
    this.tidyAt = (shell.hardware.clock.now() + TIDY_REST_MS) | 0;
    return (this.tidyAt - now) | 0;
  }
}

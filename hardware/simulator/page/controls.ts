// Takes keys, fingers and gamepads to the handhelds' buttons.

import { Button, BUTTON_COUNT } from "../../../src/ports";
import type { Desk } from "./desk";
import { isPressed } from "./gamepads";
import { ALONE, type KeyMap, NO_KEYS, PAIR, PAUSE_KEYS, SHARED, SHARED_SETS } from "./key-maps";
import type { Unit } from "./unit";

interface Target {
  readonly unit: Unit;
  readonly button: Button;
}

export class Controls {
  /** By key, finger or pad button. A release goes where its press went, even if the map has changed since. */
  private readonly held = new Map<string, Target>();
  private readonly fingers = new Set<number>();
  private readonly padButtonsDown = new Set<string>();
  private tabbing = false;

  /** Listens until `signal` is aborted. */
  constructor(
    private readonly desk: Desk,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    addEventListener("keyup", (event) => this.set(event.code, undefined), { signal });
    addEventListener("pointerdown", (event) => this.fingerDown(event), { signal });
    addEventListener("pointermove", (event) => this.fingerMove(event), { signal });
    addEventListener("pointerup", (event) => this.fingerUp(event), { signal });
    addEventListener("pointercancel", (event) => this.fingerUp(event), { signal });
    // A long press is a held button, not a call for the browser's menu.
    addEventListener("contextmenu", (event) => this.fingers.size > 0 && event.preventDefault(), { signal });
  }

  letGoOfAll(): void {
    for (const source of [...this.held.keys()]) this.set(source, undefined);
    this.fingers.clear();
  }

  pollGamepads(): void {
    const down = new Set<string>();
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach((pad, order) => {
      for (let button = 0; button < BUTTON_COUNT; button++) {
        if (!isPressed(pad, button)) continue;
        const source = `pad ${pad.index} ${button}`;
        down.add(source);
        if (!this.padButtonsDown.has(source)) this.padDown(source, Math.min(order, 1), button);
        this.padButtonsDown.add(source);
      }
    });
    for (const source of this.padButtonsDown) {
      if (down.has(source)) continue;
      this.padButtonsDown.delete(source);
      this.set(source, undefined);
    }
  }

  /** The keys now in force, for each handheld. */
  get keyMaps(): KeyMap[] {
    return this.desk.units.map((unit) => this.keyMapOf(unit));
  }

  private get sharedUnit(): Unit | undefined {
    return this.desk.units.find((unit) => unit.sharingButtons);
  }

  private keyMapOf(unit: Unit): KeyMap {
    const { units } = this.desk;
    if (this.sharedUnit) return unit === this.sharedUnit ? SHARED : NO_KEYS;
    return units.length > 1 ? PAIR[units.indexOf(unit)] : ALONE;
  }

  /** Someone who reached an option by Tab keeps the keys until Escape. After a click they stay the game's. */
  private isForPage({ code }: KeyboardEvent): boolean {
    if (code === "Tab") this.tabbing = true;
    const option = document.querySelector<HTMLElement>(":is(button, input, select):focus");
    if (!option) return false;
    if (!this.tabbing || code === "Escape") option.blur();
    return this.tabbing;
  }

  private keyDown(event: KeyboardEvent): void {
    // While a Mac's Command key is down, the browser does not report other keys' releases.
    if (event.key === "Meta") this.letGoOfAll();
    if (this.isForPage(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    for (const unit of this.desk.units) {
      const button = this.keyMapOf(unit).findIndex((keys) => keys.includes(event.code));
      if (button < 0) continue;
      event.preventDefault();
      if (!event.repeat) this.set(event.code, { unit, button });
      return;
    }
    if (event.repeat || !PAUSE_KEYS.includes(event.code)) return;
    const [unit, other] = this.desk.units;
    if (event.code === "Escape" && !other && !unit.isRunning)
      this.set(event.code, { unit, button: Button.B });
    else this.desk.pause();
  }

  private padDown(source: string, player: number, button: Button): void {
    const { sharedUnit, desk } = this;
    if (!sharedUnit) {
      this.set(source, { unit: desk.units[player] ?? desk.units[0], button });
    } else if (button === Button.Start) {
      desk.pause();
    } else if (button !== Button.Select) {
      // Up, A and B all turn.
      this.set(source, { unit: sharedUnit, button: SHARED_SETS[player][Math.min(button, Button.Up)] });
    }
    desk.unlockSound();
  }

  private targetUnder({ clientX, clientY }: PointerEvent): Target | undefined {
    const element = document.elementFromPoint(clientX, clientY);
    for (const unit of this.desk.units) {
      const button = unit.buttons.findIndex((candidate) => candidate.contains(element));
      if (button >= 0) return { unit, button };
    }
    return undefined;
  }

  private fingerDown(event: PointerEvent): void {
    this.tabbing = false;
    if (event.button !== 0 || !this.targetUnder(event)) return;
    this.fingers.add(event.pointerId);
    this.fingerMove(event);
  }

  /** A thumb may roll from one button to the next. */
  private fingerMove(event: PointerEvent): void {
    if (this.fingers.has(event.pointerId)) this.set(`finger ${event.pointerId}`, this.targetUnder(event));
  }

  private fingerUp(event: PointerEvent): void {
    this.fingers.delete(event.pointerId);
    this.set(`finger ${event.pointerId}`, undefined);
  }

  private set(source: string, target: Target | undefined): void {
    const before = this.held.get(source);
    if (before?.unit === target?.unit && before?.button === target?.button) return;
    this.desk.catchUp();
    before?.unit.letGo(before.button);
    target?.unit.hold(target.button);
    if (target) this.held.set(source, target);
    else this.held.delete(source);
    if (target) this.desk.answer(target.unit);
  }
}

// Takes fingers, and the mouse, to the handhelds' buttons. A thumb may slide from one button to the next.

import { Command } from "../../../src/input/commands";
import { Button } from "../../../src/ports";
import type { Desk } from "./desk";
import { Nearness } from "./game-in-view";
import type { HeldButtons, Target } from "./held-buttons";

export class Fingers {
  /** By pointer: where each came down. */
  private readonly origins = new Map<number, Target>();

  /** Listens until `signal` is aborted. */
  constructor(
    private readonly desk: Desk,
    private readonly held: HeldButtons,
    signal: AbortSignal,
  ) {
    addEventListener("pointerdown", (event) => this.down(event), { signal });
    addEventListener("pointermove", (event) => this.move(event), { signal });
    addEventListener("pointerup", (event) => this.up(event), { signal });
    addEventListener("pointercancel", (event) => this.up(event), { signal });
    addEventListener("blur", () => this.origins.clear(), { signal });
    // A long press is a held button, not a call for the browser's menu.
    addEventListener("contextmenu", (event) => this.origins.size > 0 && event.preventDefault(), { signal });
  }

  private down(event: PointerEvent): void {
    const target = this.targetUnder(event);
    if (event.button !== 0 || !target) return;
    this.origins.set(event.pointerId, target);
    this.held.set(sourceOf(event), target);
  }

  private move(event: PointerEvent): void {
    const origin = this.origins.get(event.pointerId);
    if (!origin) return;
    const target = this.targetUnder(event);
    const before = this.held.get(sourceOf(event));
    if (target && before && elementOf(target) === elementOf(before)) return;
    this.held.set(sourceOf(event), target && isMeant(origin, target, event.clientY) ? target : undefined);
  }

  private up(event: PointerEvent): void {
    this.origins.delete(event.pointerId);
    this.held.set(sourceOf(event), undefined);
  }

  private targetUnder({ clientX, clientY }: PointerEvent): Target | undefined {
    const element = document.elementFromPoint(clientX, clientY);
    for (const unit of this.desk.units) {
      const button = unit.buttons.findIndex((candidate) => candidate.contains(element));
      if (button >= 0) return { unit, button };
    }
    return undefined;
  }
}

function sourceOf({ pointerId }: PointerEvent): string {
  return `finger ${pointerId}`;
}

function elementOf({ unit, button }: Target): HTMLElement {
  return unit.buttons[button];
}

/** Whether a thumb that has slid onto a button means to press it, and is not just passing or overshooting. */
function isMeant(origin: Target, target: Target, y: number): boolean {
  const { unit, button } = target;
  if (elementOf(target).parentElement !== elementOf(origin).parentElement) return false;
  const { nearness, commands } = unit.game;
  // It cannot be taken back, so it needs a touch of its own.
  if (nearness === Nearness.Playing && commands[button] === Command.HardDrop) return false;
  // An arc from Left to Right crosses the inner half of these two.
  const { top, bottom } = elementOf(target).getBoundingClientRect();
  if (button === Button.Up) return y < (top + bottom) / 2;
  if (button === Button.Down) return y > (top + bottom) / 2;
  return true;
}

// Which key, finger or pad button is holding which of the handhelds' buttons.

import type { Button } from "../../../src/ports";
import type { Desk } from "./desk";
import type { Unit } from "./unit";

export interface Target {
  readonly unit: Unit;
  readonly button: Button;
}

export class HeldButtons {
  /** The handheld whose button was pressed last. */
  lastUsed: Unit | undefined;
  /** By source. A release goes where its press went, even if the map has changed since. */
  private readonly targets = new Map<string, Target>();

  constructor(private readonly desk: Desk) {}

  get(source: string): Target | undefined {
    return this.targets.get(source);
  }

  set(source: string, target: Target | undefined): void {
    const before = this.targets.get(source);
    if (before?.unit === target?.unit && before?.button === target?.button) return;
    this.desk.catchUp();
    before?.unit.letGo(before.button);
    if (!target) return void this.targets.delete(source);
    target.unit.hold(target.button);
    this.targets.set(source, target);
    this.lastUsed = target.unit;
    this.desk.answer(target.unit);
  }

  /** For when releases will not be heard. */
  letGoOfAll(): void {
    for (const source of [...this.targets.keys()]) this.set(source, undefined);
  }
}

// Shows which key does what: on each button, and in a table beside the handheld.

import { COMMAND_NAMES, PRESETS, SHARED_BUTTONS } from "../../../src/input/commands";
import { Button } from "../../../src/ports";
import { Language } from "../../../src/text/text";
import { find } from "./dom";
import { type KeyMap, SHARED, SHARED_SETS } from "./key-maps";
import type { Unit } from "./unit";
import { Watcher } from "./watcher";

const ARROWS: Readonly<Record<string, string>> = { Left: "←", Right: "→", Down: "↓", Up: "↑" };
const IN_MENUS: Readonly<Record<number, string>> = { [Button.A]: ", choose", [Button.B]: ", back" };

/** Only some browsers say what is printed on the user's keys. The others get a US keyboard's names. */
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

export class Legend {
  private readonly watcher = new Watcher();

  private constructor(private readonly layout: ReadonlyMap<string, string> | undefined) {}

  static async open(): Promise<Legend> {
    return new Legend(await (navigator as WithKeyboard).keyboard?.getLayoutMap());
  }

  /** `maps` has one for each unit. */
  show(units: readonly Unit[], maps: readonly KeyMap[]): void {
    if (!this.watcher.changed([...units, ...maps])) return;
    units.forEach((unit, place) => {
      unit.buttons.forEach((element, button) => {
        find("kbd", element).textContent = this.labelOf(maps[place][button]?.[0] ?? "");
      });
    });
    const rows = maps.includes(SHARED) ? this.sharedRows() : this.ownRows(maps);
    find("#keys tbody").replaceChildren(...rows);
    find("#keys thead").hidden = rows[0].cells.length < 3;
  }

  private ownRows(maps: readonly KeyMap[]): HTMLTableRowElement[] {
    return PRESETS[0].buttons.map((command, button) =>
      this.row(
        COMMAND_NAMES[command][Language.English] + (IN_MENUS[button] ?? ""),
        maps.map((map) => map[button]),
      ),
    );
  }

  private sharedRows(): HTMLTableRowElement[] {
    return SHARED_SETS[0].map((button, role) =>
      this.row(
        COMMAND_NAMES[SHARED_BUTTONS[button]][Language.English],
        SHARED_SETS.map((set) => SHARED[set[role]].slice(0, 1)),
      ),
    );
  }

  private row(name: string, keysByPlayer: KeyMap): HTMLTableRowElement {
    const row = document.createElement("tr");
    row.insertCell().textContent = name;
    for (const keys of keysByPlayer) {
      const cell = row.insertCell();
      for (const label of new Set(keys.map((code) => this.labelOf(code)))) {
        cell.appendChild(document.createElement("kbd")).textContent = label;
      }
    }
    return row;
  }

  private labelOf(code: string): string {
    if (code.startsWith("Arrow")) return ARROWS[code.slice("Arrow".length)];
    return this.layout?.get(code)?.toUpperCase() ?? code.replace(/^Key|^Numpad|Left$|Right$/, "");
  }
}

// A model of the settings, names, records and best replays that must survive a power cut. It is told what the
// player does, works out the records by itself, and never asks the saves what they should hold.

import { type Match, Winner } from "../../src/engine/match";
import { Outcome } from "../../src/engine/game";
import { MODES } from "../../src/modes/catalog";
import { type Mode, Opponent, Ranking, type Setup } from "../../src/modes/mode";
import type { Entry } from "../../src/save/records";
import type { Saves } from "../../src/save/saves";

const TOP = 5;
const NO_REPLAY = "none";

function tableKey(mode: Mode, goal: number): string {
  return `records ${mode.id} ${goal}`;
}

function replayKey(mode: Mode, goal: number): string {
  return `replay ${mode.id} ${goal}`;
}

function readAll(saves: Saves): Map<string, string> {
  const items = new Map([
    ["settings", JSON.stringify(saves.settings)],
    ["names", JSON.stringify(saves.names)],
  ]);
  const bests = saves.replays.list().filter((entry) => entry.best);
  for (const mode of MODES)
    mode.goals.forEach((_, goal) => {
      const best = bests.find(({ setup }) => setup.mode === mode && setup.goal === goal);
      items.set(tableKey(mode, goal), JSON.stringify(saves.records.list(mode, goal)));
      if (mode.keepsBestReplay) items.set(replayKey(mode, goal), `${best?.value ?? NO_REPLAY}`);
    });
  return items;
}

function newRecords({ mode, opponent }: Setup, match: Match, names: readonly string[]): Entry[] {
  return match.players.flatMap(({ game }, seat) => {
    const lost = match.players.length > 1 && match.winner !== seat && match.winner !== Winner.Both;
    if (lost || (seat > 0 && opponent !== Opponent.SameHandheld)) return [];
    const time = game.outcome === Outcome.Finished ? game.endedAt : 0;
    const value = mode.ranking === Ranking.FastestTime ? time : game.tally.total();
    return value > 0 ? [{ name: names[seat], value }] : [];
  });
}

export class Kept {
  /** For each item, the values that the next boot may find, the newest last. */
  private allowed = new Map<string, string[]>();
  /** Items changed while the storage was failing. */
  private readonly excused = new Set<string>();
  private readonly changed = new Set<string>();
  private readonly unsure = new Set<string>();

  /** Names the items that are not as they should be, and takes what it finds as the new truth. */
  compare(saves: Saves): string[] {
    const found = readAll(saves);
    const wrong = [...this.allowed]
      .filter(([key, values]) => !this.excused.has(key) && !values.includes(found.get(key)!))
      .map(([key, values]) => `${key} is ${found.get(key)}, not ${values.join(" or ")}`);
    this.allowed = new Map([...found].map(([key, value]) => [key, [value]]));
    this.excused.clear();
    this.changed.clear();
    return wrong;
  }

  /** From now until `settle`, the old value and the new one are both right. */
  change(key: string, value: string): void {
    const values = this.allowed.get(key)!;
    if (!this.unsure.delete(key) && values.at(-1) === value) return;
    values.push(value);
    this.changed.add(key);
  }

  /** A value that may or may not have been saved. */
  allow(key: string, value: string): void {
    this.allowed.get(key)!.unshift(value);
    this.unsure.add(key);
  }

  /** The handheld has had its chance to save every change. */
  settle(storageWorks: boolean): void {
    for (const key of this.changed)
      if (storageWorks) this.allowed.set(key, this.allowed.get(key)!.slice(-1));
      else this.excused.add(key);
    this.changed.clear();
  }

  /** A full store may give them up. */
  excuseReplays(): void {
    for (const key of this.allowed.keys()) if (key.startsWith("replay")) this.excused.add(key);
  }

  finish(setup: Setup, match: Match, names: readonly string[]): void {
    const { mode, goal } = setup;
    const sign = mode.ranking === Ranking.FastestTime ? 1 : -1;
    const entries = newRecords(setup, match, names);
    const table = [...this.table(mode, goal), ...entries].sort((a, b) => sign * (a.value - b.value));
    this.change(tableKey(mode, goal), JSON.stringify(table.slice(0, TOP)));
    if (!mode.keepsBestReplay || entries.length === 0 || entries[0].value !== table[0].value) return;
    // The replay of a better game outlives a damaged list of records.
    const kept = this.allowed.get(replayKey(mode, goal))!.at(-1)!;
    if (kept === NO_REPLAY || sign * (entries[0].value - +kept) < 0)
      this.change(replayKey(mode, goal), `${entries[0].value}`);
  }

  rename(mode: Mode, goal: number, place: number, name: string): void {
    const table = this.table(mode, goal).map((entry, index) =>
      index === place ? { ...entry, name } : entry,
    );
    this.change(tableKey(mode, goal), JSON.stringify(table));
  }

  clear(mode: Mode, goal: number): void {
    this.change(tableKey(mode, goal), "[]");
    if (mode.keepsBestReplay) this.change(replayKey(mode, goal), NO_REPLAY);
  }

  private table(mode: Mode, goal: number): Entry[] {
    return JSON.parse(this.allowed.get(tableKey(mode, goal))!.at(-1)!);
  }
}

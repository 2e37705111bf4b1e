// The top five of each mode and goal, read from the store when they are asked for.

import { freeze } from "../engine/freeze";
import { type Game, Outcome } from "../engine/game";
import { type Match, Winner } from "../engine/match";
import { type Mode, Opponent, Ranking, type Setup } from "../modes/mode";
import { cleanName } from "./codecs";
import { type ItemCodec, type Items, keyFor } from "./items";
import { Notice } from "./notices";
import type { Shelf } from "./shelf";

export const PLACES = 5;
export const NO_PLACE = -1;
export const NO_VALUE = -1;

export interface Entry {
  readonly name: string;
  /** Points or milliseconds, by the mode's ranking. */
  readonly value: number;
}

interface Table {
  /** The id of the last journalled game that went in, so that it cannot go in twice. */
  game: number;
  entries: Entry[];
}

const TABLE_CODEC: ItemCodec<Table> = freeze({
  whenDamaged: Notice.DamagedRecords,
  pack(packer, { game, entries }) {
    packer.integer(game).byte(entries.length);
    for (const { name, value } of entries) packer.word(name).integer(value);
  },
  unpack: (unpacker) => ({
    game: unpacker.integer(),
    entries: Array.from({ length: unpacker.byteWithin(0, PLACES) }, () => ({
      name: cleanName(unpacker.word()),
      value: unpacker.integer(),
    })),
  }),
});

export function beats(mode: Mode, value: number, other: number): boolean {
  return mode.ranking === Ranking.FastestTime ? value < other : value > other;
}

/** Where a value would go. An equal earlier record stays ahead. */
export function placeAmong(entries: readonly Entry[], mode: Mode, value: number): number {
  const place = entries.filter((entry) => !beats(mode, value, entry.value)).length;
  return value > 0 && place < PLACES ? place : NO_PLACE;
}

/** What a game is worth in its mode's ranking, or `NO_VALUE`. */
export function valueOf(mode: Mode, game: Game): number {
  if (mode.ranking === Ranking.HighestScore) return game.tally.total();
  return game.outcome === Outcome.Finished ? game.endedAt : NO_VALUE;
}

/** What each seat brings to the records: `NO_VALUE` unless it is played here, by a person, and did not lose. */
export function claimsOf(setup: Setup, match: Match): number[] {
  return match.players.map(({ game }, seat) => {
    const won = match.players.length === 1 || match.winner === Winner.Both || match.winner === seat;
    const ours = seat === 0 || setup.opponent === Opponent.SameHandheld;
    return won && ours ? valueOf(setup.mode, game) : NO_VALUE;
  });
}

export class Records {
  /** Tables that the store would not take. They last until power-off, and each later change tries again. */
  private readonly unsaved = new Map<string, Table>();
  private latest: { mode: Mode; goal: number; table: Table } | undefined = undefined;

  constructor(
    private readonly items: Items,
    private readonly shelf: Shelf,
  ) {}

  /** The best first. */
  list(mode: Mode, goal: number): readonly Entry[] {
    return this.table(mode, goal).entries;
  }

  tookLast({ mode, goal }: Setup, game: number): boolean {
    return this.table(mode, goal).game === game;
  }

  rename(mode: Mode, goal: number, place: number, name: string): void {
    const table = this.table(mode, goal);
    const entry = table.entries[place];
    name = cleanName(name);
    if (!entry || entry.name === name) return;
    table.entries[place] = { name, value: entry.value };
    this.save(mode, goal, table);
  }

  /** Every goal's records, and with them the best replays. */
  clear(mode: Mode): void {
    mode.goals.forEach((_, goal) => {
      const table = this.table(mode, goal);
      this.shelf.dropBest(mode, goal);
      if (table.entries.length === 0) return;
      table.entries = [];
      this.save(mode, goal, table);
    });
  }

  /** Enters every seat's claim in one write, and returns their places. */
  enter({ mode, goal }: Setup, claims: readonly number[], names: readonly string[], game?: number): number[] {
    const table = this.table(mode, goal);
    const entries = table.entries.slice();
    const places = claims.map((value, seat) => {
      const place = game === table.game ? NO_PLACE : placeAmong(entries, mode, value);
      if (place !== NO_PLACE) entries.splice(place, 0, { name: cleanName(names[seat] ?? "", seat), value });
      return place;
    });
    if (places.some((place) => place !== NO_PLACE)) {
      table.entries = entries.slice(0, PLACES);
      table.game = game ?? table.game;
      this.save(mode, goal, table);
    }
    return places;
  }

  private table(mode: Mode, goal: number): Table {
    if (this.latest?.mode === mode && this.latest.goal === goal) return this.latest.table;
    const key = keyFor("top", mode, goal);
    const table = this.unsaved.get(key) ?? this.items.read(key, TABLE_CODEC) ?? { game: 0, entries: [] };
    this.latest = this.items.isLocked(key) ? undefined : { mode, goal, table };
    return table;
  }

  private save(mode: Mode, goal: number, changed: Table): void {
    this.unsaved.set(keyFor("top", mode, goal), changed);
    this.unsaved.forEach((table, key) => {
      if (this.items.write(key, TABLE_CODEC, table)) this.unsaved.delete(key);
    });
  }
}

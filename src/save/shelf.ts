// The games that are kept: the last one, and the best of some modes. Each is a card in the store and a track
// in the partition. A track stays where it was played, and is freed only once no card names it.

import { freeze } from "../engine/freeze";
import { MODES } from "../modes/catalog";
import type { Mode, Setup } from "../modes/mode";
import { type Card, CARD_CODEC } from "./card";
import { type Items, keyFor } from "./items";
import { Notice, type Notices } from "./notices";
import type { Partition } from "./partition";
import { Track } from "./track";

export interface KeptGame {
  readonly card: Card;
  readonly track: Track;
}

const LAST = "last";
/** The game before the last. It is the last replay until that one has been played and closed. */
const PRIOR = "prior";
const LAST_CODEC = freeze({ ...CARD_CODEC, whenDamaged: Notice.DamagedGame });
const BEST_KEYS = freeze(
  MODES.flatMap((mode) => (mode.keepsBestReplay ? mode.goals.map((_, goal) => bestKey(mode, goal)) : [])),
);

function bestKey(mode: Mode, goal: number): string {
  return keyFor("best", mode, goal);
}

export class Shelf {
  private readonly games = new Map<string, KeptGame>();

  constructor(
    private readonly items: Items,
    private readonly partition: Partition,
    private readonly notices: Notices,
  ) {
    const tracks: Track[] = [];
    for (const key of [LAST, PRIOR, ...BEST_KEYS]) {
      const card = items.read(key, key === LAST ? LAST_CODEC : CARD_CODEC);
      if (items.isLocked(key)) partition.locked = true;
      if (!card) continue;
      let track = tracks.find(({ id }) => id === card.id);
      if (!track) tracks.push((track = new Track(card.id, partition.span)));
      this.games.set(key, { card, track });
    }
    if (items.setAside || !partition.survey(tracks)) this.games.clear();
    const newest = this.last() ?? this.games.get(PRIOR);
    if (newest) partition.follow(newest.track);
    if (!partition.locked) this.dropDamaged();
  }

  last(): KeptGame | undefined {
    return this.games.get(LAST);
  }

  lastReplay(): KeptGame | undefined {
    return this.games.get(this.keyOfLastReplay());
  }

  best(mode: Mode, goal: number): KeptGame | undefined {
    return this.games.get(bestKey(mode, goal));
  }

  /** In the order of the modes. */
  bests(): KeptGame[] {
    return BEST_KEYS.flatMap((key) => this.games.get(key) ?? []);
  }

  /** Makes it the last game, and gives up replays until it has room for its whole span. */
  open(game: KeptGame): boolean {
    const { items, partition } = this;
    const last = this.last();
    if (last?.card.closed && last.track.isWhole() && items.writeIfRoom(PRIOR, CARD_CODEC, last.card))
      this.put(PRIOR, last);
    if (!items.write(LAST, CARD_CODEC, game.card)) return false;
    this.put(LAST, game);
    if (!partition.hasRoomForAGame(game.track)) this.dropPrior();
    while (!partition.hasRoomForAGame(game.track) && this.giveUpOne());
    return true;
  }

  /** Where the store has no room to say that the last game is closed, it is given up. */
  close(game: KeptGame): void {
    this.put(LAST, game);
    if (!this.items.writeIfRoom(LAST, CARD_CODEC, game.card)) this.giveUp(LAST);
  }

  keepAsBest(game: KeptGame): void {
    const key = bestKey(game.card.setup.mode, game.card.setup.goal);
    if (this.items.writeIfRoom(key, CARD_CODEC, game.card)) this.put(key, game);
    else this.notices.raiseOnce(Notice.StoreFails);
  }

  rename({ mode, seed }: Setup, names: readonly string[]): void {
    this.games.forEach(({ card, track }, key) => {
      const isThatGame = card.setup.mode === mode && card.setup.seed === seed;
      if (!isThatGame || names.every((name, seat) => name === card.names[seat])) return;
      const renamed = { ...card, names: names.slice() };
      if (this.items.writeIfRoom(key, CARD_CODEC, renamed)) this.put(key, { card: renamed, track });
      else this.notices.raiseOnce(Notice.StoreFails);
    });
  }

  /** Tells whether the store has let go of it. */
  dropLast(): boolean {
    const last = this.last();
    if (!last || this.drop(LAST)) return true;
    // Whatever the store does, it must not be offered again.
    this.put(LAST, { ...last, card: { ...last.card, closed: true } });
    return false;
  }

  dropPrior(): void {
    if (this.games.has(PRIOR)) this.drop(PRIOR);
  }

  dropBest(mode: Mode, goal: number): void {
    if (this.best(mode, goal)) this.drop(bestKey(mode, goal));
  }

  /** The last replay, else the longest of the best. Tells whether one went. */
  giveUpOne(): boolean {
    if (this.lastReplay()) return this.giveUp(this.keyOfLastReplay());
    const longest = this.bests().sort((one, other) => other.track.last - one.track.last)[0];
    return longest !== undefined && this.giveUp(bestKey(longest.card.setup.mode, longest.card.setup.goal));
  }

  private giveUp(key: string): boolean {
    if (!this.drop(key)) return false;
    this.notices.raise(Notice.ReplayGivenUp);
    return true;
  }

  private keyOfLastReplay(): string {
    return this.last()?.card.closed ? LAST : PRIOR;
  }

  /** An open game may do without its early sectors, as may one that outgrew its track. */
  private dropDamaged(): void {
    this.games.forEach(({ card, track }, key) => {
      if (track.isWhole() || track.hasOutgrown() || (!card.closed && track.last >= 0)) return;
      this.notices.raise(card.closed ? Notice.DamagedReplay : Notice.DamagedGame);
      if (key === LAST) this.dropLast();
      else this.drop(key);
    });
  }

  private drop(key: string): boolean {
    if (!this.items.remove(key)) return false;
    this.put(key, undefined);
    return true;
  }

  private put(key: string, game: KeptGame | undefined): void {
    const old = this.games.get(key)?.track;
    if (game) this.games.set(key, game);
    else this.games.delete(key);
    if (old && ![...this.games.values()].some(({ track }) => track === old)) this.partition.release(old);
  }
}

// The sectors of the data partition: which game has which, and which wait to be erased.
// They are handed out in a ring, which spreads the wear.

import { crc32 } from "../engine/crc";
import { type Flash, SECTOR_BYTES } from "../ports";
import { Notice, type Notices } from "./notices";
import { FORMAT_VERSION } from "./packing";

/** The integers of a sector's header. */
const enum Header {
  /** `MAGIC`, with the format version in the top byte. */
  Mark,
  Game,
  Index,
  /** The checksum that the sector's first block carries on from. */
  Chain,
  Checksum,
}
export const HEADER_BYTES = 20;
const CHECKED_BYTES = Header.Checksum * 4;
/** "PMJ" */
const MAGIC = 0x4a4d50;
const MAGIC_MASK = 0xffffff;
const VERSION_SHIFT = 24;
const BLANK_INTEGER = -1;
/** As much of a sector's end as a header takes of its start. */
const TAIL = SECTOR_BYTES - HEADER_BYTES;

const enum State {
  Blank,
  Dirty,
  Taken,
}

export const NO_SECTOR = 0xffff;
/** Half an hour of fast play, at least. */
const LEAST_SPAN = 40;
/** Five best replays, the game in play, and twice as much to spare. */
const SPANS = 8;
const MOST_ERASES_BEFORE_A_GAME = 8;

/** The sectors of one game. Once it outgrows `sectors`, each new one takes the place of the oldest. */
export class Track {
  /** The sector of index n is at n % length. */
  readonly sectors: Uint16Array;
  /** The newest index. */
  last = -1;

  constructor(
    readonly id: number,
    span: number,
  ) {
    this.sectors = new Uint16Array(span).fill(NO_SECTOR);
  }

  first(): number {
    return Math.max(0, this.last + 1 - this.sectors.length);
  }

  sectorAt(index: number): number {
    return this.sectors[index % this.sectors.length];
  }

  /** Whether it has every sector since the game began. */
  isWhole(): boolean {
    return (
      this.last >= 0 && this.first() === 0 && !this.sectors.subarray(0, this.last + 1).includes(NO_SECTOR)
    );
  }
}

export class Partition {
  /** The most sectors that one game holds. */
  readonly span: number;
  /** It may hold games that this firmware cannot account for, so nothing is written or erased. */
  locked = false;
  private readonly states: Uint8Array;
  private readonly bytes = new Uint8Array(HEADER_BYTES);
  private readonly header = new Int32Array(this.bytes.buffer);
  /** Where the search for a free sector starts. */
  private head = 0;
  /** Stirred with every id met, so that a new game's differs from those of leftover sectors. */
  private idPool = 0;

  constructor(
    readonly flash: Flash,
    private readonly notices: Notices,
  ) {
    this.span = Math.max(1, Math.min(flash.sectors >> 1, LEAST_SPAN), (flash.sectors / SPANS) | 0);
    this.states = new Uint8Array(flash.sectors);
  }

  /** Reads each sector's header, and gives the tracks their sectors. Tells whether it could. */
  survey(tracks: readonly Track[]): boolean {
    const { states, header } = this;
    const ids = tracks.map((track) => track.id);
    try {
      for (let sector = 0; sector < states.length; sector++) {
        this.readHeader(sector);
        if (this.readsBlank()) continue;
        states[sector] = State.Dirty;
        this.stir(header[Header.Game]);
        if ((header[Header.Mark] & MAGIC_MASK) !== MAGIC) continue;
        const track = tracks[ids.indexOf(header[Header.Game])];
        const newer = header[Header.Mark] >>> VERSION_SHIFT > FORMAT_VERSION;
        if (!(track || newer) || !this.headerIsSound()) continue;
        if (newer) this.lock(Notice.Newer);
        else this.claim(track, header[Header.Index], sector);
      }
      return true;
    } catch {
      this.lock(Notice.FlashFails);
      return false;
    }
  }

  /** Makes the ring go on from the end of that game. */
  follow(track: Track): void {
    this.stir(track.id);
    if (track.last >= 0) this.head = track.sectorAt(track.last) + 1;
  }

  createTrack(seed: number): Track {
    this.stir(seed);
    return new Track(this.idPool || 1, this.span);
  }

  /** The chain that a sector starts with. Throws when the flash fails. */
  chainAt(sector: number): number {
    this.readHeader(sector);
    return this.header[Header.Chain];
  }

  /**
   * Gives the track one more sector; false if that one turned out spoilt. It erases only when
   * no sector is blank, and throws when the flash fails.
   */
  extend(track: Track, chain: number): boolean {
    const { states, header, bytes, flash } = this;
    let sector = this.find(State.Blank);
    if (sector < 0) {
      sector = this.nextToErase();
      if (sector < 0) throw new RangeError("no free sector");
      this.erase(sector);
    }
    const index = track.last + 1;
    states[sector] = State.Dirty;
    this.head = sector + 1;
    flash.read(sector * SECTOR_BYTES + TAIL, bytes);
    if (!this.readsBlank()) return false;
    header[Header.Mark] = MAGIC | (FORMAT_VERSION << VERSION_SHIFT);
    header[Header.Game] = track.id;
    header[Header.Index] = index;
    header[Header.Chain] = chain;
    header[Header.Checksum] = crc32(bytes, 0, CHECKED_BYTES);
    flash.write(sector * SECTOR_BYTES, bytes, HEADER_BYTES);
    this.readHeader(sector);
    if (!this.headerIsSound()) return false;
    this.assign(track, index, sector);
    return true;
  }

  release(track: Track): void {
    for (const sector of track.sectors) if (sector !== NO_SECTOR) this.states[sector] = State.Dirty;
    track.sectors.fill(NO_SECTOR);
    track.last = -1;
  }

  /** Whether the sectors of other games leave this one an hour's room. */
  hasRoomForAGame(track: Track): boolean {
    return this.states.length - this.count(State.Taken) + track.last + 1 >= this.sectorsForAnHour();
  }

  /** Makes up for erasing that the menus left no time for, without holding up the game for long. */
  prepareForAGame(): void {
    let short = Math.min(MOST_ERASES_BEFORE_A_GAME, this.sectorsForAnHour() - this.count(State.Blank));
    while (short-- > 0 && this.eraseAhead());
  }

  /** Erases at most one sector, and tells whether more wait. */
  eraseAhead(): boolean {
    const sector = this.locked ? -1 : this.nextToErase();
    if (sector < 0) return false;
    try {
      this.erase(sector);
    } catch {
      // Left out until the next boot, so that one worn sector does not hold up the rest.
      this.states[sector] = State.Taken;
      this.notices.raiseOnce(Notice.FlashFails);
      return false;
    }
    this.states[sector] = State.Blank;
    return this.states.includes(State.Dirty);
  }

  /** The nearest ahead in the ring, or -1. */
  nextToErase(): number {
    return this.find(State.Dirty);
  }

  /** The tail is spoilt first, so that an erase which is cut short shows at one end or the other. */
  private erase(sector: number): void {
    this.flash.write(sector * SECTOR_BYTES + TAIL, this.bytes.fill(0), HEADER_BYTES);
    this.flash.erase(sector);
  }

  private sectorsForAnHour(): number {
    return 2 * this.span;
  }

  private count(state: State): number {
    const states = this.states;
    let count = 0;
    for (let sector = states.length; sector--;) if (states[sector] === state) count++;
    return count;
  }

  private find(state: State): number {
    const sector = this.states.indexOf(state, this.head);
    return sector < 0 ? this.states.indexOf(state) : sector;
  }

  /** A long game's outgrown sectors still bear its id until they are erased. */
  private claim(track: Track, index: number, sector: number): void {
    if (index < 0) return;
    const rival = track.sectorAt(index);
    if (rival !== NO_SECTOR) this.readHeader(rival);
    if (rival === NO_SECTOR || this.header[Header.Index] < index) this.assign(track, index, sector);
  }

  private assign(track: Track, index: number, sector: number): void {
    const outgrown = track.sectorAt(index);
    if (outgrown !== NO_SECTOR) this.states[outgrown] = State.Dirty;
    this.states[sector] = State.Taken;
    track.sectors[index % this.span] = sector;
    if (index > track.last) track.last = index;
  }

  private lock(reason: Notice): void {
    this.locked = true;
    this.notices.raiseOnce(reason);
  }

  private stir(value: number): void {
    const mixed = Math.imul(this.idPool ^ value ^ 0x2545f491, 0x45d9f3b);
    this.idPool = mixed ^ (mixed >>> 15);
  }

  private readHeader(sector: number): void {
    this.flash.read(sector * SECTOR_BYTES, this.bytes);
  }

  private readsBlank(): boolean {
    const header = this.header;
    return (header[0] & header[1] & header[2] & header[3] & header[4]) === BLANK_INTEGER;
  }

  private headerIsSound(): boolean {
    return this.header[Header.Checksum] === crc32(this.bytes, 0, CHECKED_BYTES);
  }
}

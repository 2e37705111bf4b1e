// What is kept of the latest Cable match, which has no journal: enough to count what it had earned when the
// handheld went off, and to say so at the next power-on.

import { crc32 } from "../engine/crc";
import { freeze } from "../engine/freeze";
import { type Match, Winner } from "../engine/match";
import { defaultChoices, type Mode, type Setup } from "../modes/mode";
import { type Text, text } from "../text/text";
import { cleanName, MODE_CODEC } from "./codecs";
import { type ItemCodec, type Items, sealItem } from "./items";
import { Notice } from "./notices";
import { CHECKSUM_BYTES, checksumOfWord } from "./packing";
import { claimsOf, isEarned, NO_VALUE, type Records, valueOf, winnerOf } from "./records";
import type { Shelf } from "./shelf";

interface Note {
  /** For the records, so that the match cannot go in twice. */
  readonly id: number;
  readonly mode: Mode;
  readonly goal: number;
  readonly names: readonly string[];
  /** The id of the game that was the last replay when the match began, or 0. */
  readonly follows: number;
  /** The player has been shown how it ended. */
  closed: boolean;
  /** `Undecided` and `NO_VALUE`, unless this handheld has won or tied. */
  winner: Winner;
  claim: number;
}

const KEY = "cable";
/** Where the two fields that change in play lie, counted back from the item's end. */
const CLAIM_FROM_END = CHECKSUM_BYTES + 4;
const WINNER_FROM_END = CLAIM_FROM_END + 1;

const NOTE_CODEC: ItemCodec<Note> = freeze({
  whenDamaged: Notice.DamagedGame,
  pack(packer, { id, mode, goal, names, follows, closed, winner, claim }) {
    MODE_CODEC.pack(packer.integer(id), mode);
    packer.byte(goal).word(names[0]).word(names[1]).integer(follows).byte(+closed);
    packer.byte(winner).integer(claim);
  },
  unpack(unpacker) {
    const id = unpacker.integer();
    const mode = MODE_CODEC.unpack(unpacker);
    return {
      id,
      mode,
      goal: unpacker.byteWithin(0, mode.goals.length - 1),
      names: [0, 1].map((seat) => cleanName(unpacker.word(), seat)),
      follows: unpacker.integer(),
      closed: unpacker.byteWithin(0, 1) === 1,
      winner: unpacker.byteWithin(0, Winner.Undecided),
      claim: unpacker.integer(),
    };
  },
});

/** A table that no game has entered has the id 0. */
function idOf({ seed }: Setup): number {
  return seed | 1;
}

function putInteger(bytes: Uint8Array, at: number, value: number): void {
  for (let shift = 0; shift < 32; shift += 8) bytes[at++] = value >> shift;
}

export class CableNote {
  private note: Note | undefined = undefined;
  private isRead = false;
  private news: Text | undefined = undefined;
  /** The open note as it is stored, so that play can change it with no allocation. */
  private bytes!: Uint8Array;
  private keyChecksum = 0;

  constructor(
    private readonly items: Items,
    private readonly records: Records,
    private readonly shelf: Shelf,
  ) {}

  /** What became of a match that the last power-off cut short. It is told once. */
  takeNews(): Text | undefined {
    this.read();
    const news = this.news;
    this.news = undefined;
    return news;
  }

  /** No other game has ended since the latest Cable match. */
  wasLastGame(): boolean {
    return this.read()?.follows === this.lastReplayId();
  }

  /** What this handheld was called in the latest Cable match. */
  lastName(): string | undefined {
    return this.read()?.names[0];
  }

  /** For the countdown. */
  begin(setup: Setup, names: readonly string[]): void {
    this.read();
    const { mode, goal } = setup;
    const note = (this.note = {
      id: idOf(setup),
      mode,
      goal,
      names,
      follows: this.lastReplayId(),
      closed: false,
      winner: Winner.Undecided,
      claim: NO_VALUE,
    });
    this.bytes = sealItem(KEY, NOTE_CODEC, note);
    this.keyChecksum = checksumOfWord(KEY);
    this.items.write(KEY, NOTE_CODEC, note);
  }

  /** Keeps what the match has earned if it stops here. It writes only when that has changed. */
  update(setup: Setup, match: Match): void {
    const { note, bytes } = this;
    const winner = winnerOf(setup, match);
    if (!note || note.closed || !isEarned(winner)) return;
    const claim = valueOf(setup.mode, match.players[0].game);
    if (claim === note.claim && winner === note.winner) return;
    const end = bytes.length;
    bytes[end - WINNER_FROM_END] = note.winner = winner;
    putInteger(bytes, end - CLAIM_FROM_END, (note.claim = claim));
    putInteger(bytes, end - CHECKSUM_BYTES, crc32(bytes, 0, end - CHECKSUM_BYTES, this.keyChecksum));
    this.items.writeSealed(KEY, bytes);
  }

  /** Enters the records, and returns each seat's place. The note goes first: a power-on can do the rest from it. */
  finish(setup: Setup, match: Match, names: readonly string[]): number[] {
    this.update(setup, match);
    return this.records.enter(setup, claimsOf(setup, match), names, idOf(setup));
  }

  /** The player has been shown how the match ended. */
  close(): void {
    const note = this.note;
    if (!note || note.closed) return;
    note.closed = true;
    this.items.write(KEY, NOTE_CODEC, note);
  }

  private lastReplayId(): number {
    return this.shelf.lastReplay()?.card.id ?? 0;
  }

  /** When it is first wanted, which is after the first picture. */
  private read(): Note | undefined {
    if (this.isRead) return this.note;
    this.isRead = true;
    const note = (this.note = this.items.read(KEY, NOTE_CODEC));
    if (note && !note.closed) {
      const { id, mode, goal, names, claim } = note;
      this.records.enter({ ...defaultChoices(mode), mode, goal, seed: id }, [claim], names, id);
      this.news = describe(note);
      this.close();
    }
    return note;
  }
}

function describe({ mode, names, winner, claim }: Note): Text {
  const fate =
    winner === Winner.First
      ? text(`Your win counts, with ${claim}.`, `你的胜利有效，得分 ${claim}。`)
      : winner === Winner.Both
        ? text(`It counts as a tie at ${claim}.`, `按平局记录，得分 ${claim}。`)
        : text("It does not count for you.", "这一局不计入你的纪录。");
  return text(
    `This handheld went off during ${mode.name[0]} against ${names[1]}. ${fate[0]}`,
    `本机在与 ${names[1]} 的${mode.name[1]}中关机了。${fate[1]}`,
  );
}

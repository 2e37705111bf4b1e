// The lead in a linked duel, kept while it is played. It goes to the partition, which takes a write in a
// millisecond: the store may stop to erase.

import { Winner } from "../engine/match";
import { Contest } from "../engine/rules";
import type { Setup } from "../modes/mode";
import { BlockKind, FIRST_WORD, LogReader, LogWriter } from "./log";
import { Notice, type Notices } from "./notices";
import type { Partition } from "./partition";
import { NO_VALUE } from "./records";
import { findEnding } from "./resume";
import { StepBlock } from "./steps";
import { Track } from "./track";

export class LeadLog {
  private track: Track | undefined = undefined;
  private writer: LogWriter | undefined = undefined;
  private readonly block = new StepBlock();
  /** This handheld's claim and the winner, as last written: the two amounts of an end mark. */
  private readonly lead = [NO_VALUE, Winner.Undecided];

  constructor(
    private readonly partition: Partition,
    private readonly notices: Notices,
  ) {}

  /** For the countdown. Returns an id for the match. Only one that is won on points takes a sector. */
  begin({ mode, goal, seed }: Setup): number {
    this.release();
    const partition = this.partition;
    const track = (this.track = partition.createTrack(seed));
    this.lead[0] = NO_VALUE;
    if (partition.locked || mode.goals[goal].rules.contest !== Contest.HigherScore) return track.id;
    try {
      const writer = new LogWriter(partition, track);
      while (!writer.isPrepared()) writer.prepare();
      this.writer = writer;
    } catch {
      this.fail();
    }
    return track.id;
  }

  /** Writes only what has changed. */
  keep(winner: Winner, claim: number): void {
    const { writer, block, lead } = this;
    if (!writer || (claim === lead[0] && winner === lead[1])) return;
    lead[0] = claim;
    lead[1] = winner;
    block.end = FIRST_WORD;
    block.addEnd(0, lead);
    try {
      while (!writer.append(BlockKind.Steps, block));
    } catch {
      this.fail();
    }
  }

  /** The last lead that was kept before the power went. For a power-on, before any sector is erased. */
  read(id: number): { claim: number; winner: Winner } | undefined {
    const partition = this.partition;
    if (partition.locked) return undefined;
    const track = (this.track = new Track(id, partition.span));
    try {
      partition.gather(track);
      const lead = track.last >= 0 ? findEnding(new LogReader(partition, track))?.claims : undefined;
      return lead && { claim: lead[0], winner: lead[1] };
    } catch {
      this.fail();
      return undefined;
    }
  }

  release(): void {
    if (this.track) this.partition.release(this.track);
    this.track = this.writer = undefined;
  }

  private fail(): void {
    this.writer = undefined;
    this.notices.raiseOnce(Notice.FlashFails);
  }
}

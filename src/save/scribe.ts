// Writes a match down as it is played: its steps after each lock, and now and then a snapshot.
// Nothing here allocates after the constructor, unless the flash fails.

import type { Action, Recorder } from "../engine/actions";
import type { Match } from "../engine/match";
import type { Tally } from "../engine/tally";
import { BlockKind, FIRST_WORD, type LogWriter, WORD_LIMIT } from "./log";
import { Notice, type Notices } from "./notices";
import type { Snapshot } from "./snapshot";
import { Mark, MOST_WORDS_A_STEP, StepBlock } from "./steps";

/** Steps go out once this many words wait, so that a write stays near a millisecond of work. */
const USUAL_END = FIRST_WORD + 14;
/** Leaves room for one more step, a clock mark, and the marks that end a game. */
const LATEST_END = WORD_LIMIT - 4 * MOST_WORDS_A_STEP;

/** The work that resuming would have to redo, counted in words of steps. It sets how often a snapshot is due. */
const EFFORT_OF_A_PIECE = 8;
const MOST_EFFORT = 800;

export class Scribe implements Recorder {
  /** Steps have been lost, so the log is no replay. */
  hasGap = false;
  /** The flash has failed. Nothing is written until a pause tries it again. */
  private failed = false;
  private readonly steps = new StepBlock();
  /** The steps end in a clock mark, and wait only for their write. */
  private sealed = false;
  private readonly first: Tally;
  private readonly second: Pick<Tally, "pieces">;
  /** The match's time and count of pieces at the last clock mark. */
  private time: number;
  private pieces: number;
  private effort: number;

  constructor(
    readonly match: Match,
    private readonly writer: LogWriter,
    private readonly snapshot: Snapshot,
    private readonly notices: Notices,
  ) {
    const players = match.players;
    // The first seat's steps come straight here, since its every press waits for them.
    players[0].game.recorder = this;
    if (players[1])
      players[1].game.recorder = { record: (time, action, amount) => this.record(time, action, amount, 1) };
    this.first = players[0].game.tally;
    this.second = players[1]?.game.tally ?? { pieces: 0 };
    this.time = match.time;
    this.pieces = this.first.pieces + this.second.pieces;
    // A resumed game starts with a snapshot, so that many short sittings cannot add up to a slow resume.
    this.effort = match.time > 0 ? MOST_EFFORT : 0;
    this.steps.forgetTime();
    snapshot.discard();
  }

  record(time: number, action: Action, amount: number, seat = 0): void {
    // Only where `work` has had no turn for a very long time.
    while (this.steps.end > LATEST_END) this.write(true);
    this.steps.add(time, action, seat, amount);
    this.sealed = false;
  }

  /** Makes at most one write, and tells whether more is left. */
  work(): boolean {
    if (!this.stepsAreDue() && this.effort < MOST_EFFORT && !this.snapshot.isWaiting()) return false;
    // The last steps go in with the end, so that a finished game is never found open.
    if (this.failed || this.match.isOver()) return false;
    const snapshotIsDue = this.effort >= MOST_EFFORT && !this.snapshot.isWaiting();
    const stepsFirst = this.stepsAreDue() || (snapshotIsDue && this.steps.end > FIRST_WORD);
    if (stepsFirst && !this.sealed) this.seal();
    if (snapshotIsDue && !stepsFirst) this.takeSnapshot();
    else this.write(stepsFirst);
    return !this.failed && (this.stepsAreDue() || this.effort >= MOST_EFFORT || this.snapshot.isWaiting());
  }

  /** Writes all that waits. */
  pause(): void {
    if (this.failed) this.startAfresh();
    else if (this.steps.end > FIRST_WORD || this.match.time !== this.time) this.seal();
    while (this.steps.end > FIRST_WORD || this.snapshot.isWaiting()) this.write(this.steps.end > FIRST_WORD);
  }

  /** Writes the last steps and the end in one block, and lets go of the match. */
  end(claims: readonly number[]): void {
    for (const { game } of this.match.players) game.recorder = undefined;
    this.snapshot.discard();
    this.steps.addEnd(this.match.time, claims);
    this.seal();
    while (this.steps.end > FIRST_WORD) this.write(true);
  }

  private stepsAreDue(): boolean {
    return (
      this.sealed || this.first.pieces + this.second.pieces !== this.pieces || this.steps.end >= USUAL_END
    );
  }

  private seal(): void {
    const { steps, match } = this;
    const pieces = this.first.pieces + this.second.pieces;
    steps.add(match.time, Mark.Clock, 0, 0);
    this.effort += (pieces - this.pieces) * EFFORT_OF_A_PIECE;
    this.pieces = pieces;
    this.time = match.time;
    this.sealed = true;
  }

  private takeSnapshot(): void {
    this.snapshot.take(this.match);
    this.steps.forgetTime();
    this.effort = 0;
  }

  /** A snapshot stands in for the steps that a failure lost. */
  private startAfresh(): void {
    this.failed = false;
    this.writer.breakChain();
    this.dropSteps();
    this.takeSnapshot();
  }

  private write(stepsFirst: boolean): void {
    const { snapshot, steps, writer } = this;
    if (this.failed) return this.dropSteps();
    try {
      if (!stepsFirst || !snapshot.holdsItsPlace()) snapshot.writePart(writer);
      else if (writer.append(BlockKind.Steps, steps)) {
        this.effort += steps.end;
        this.dropSteps();
      }
    } catch {
      this.failed = this.hasGap = true;
      snapshot.discard();
      this.notices.raiseOnce(Notice.FlashFails);
    }
  }

  private dropSteps(): void {
    this.steps.end = FIRST_WORD;
    this.sealed = false;
  }
}

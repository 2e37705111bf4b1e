// A model of the game that must be there after a power cut: exactly, from a pause, and else but for the piece in play.

import type { Game } from "../../src/engine/game";
import { PlayScreen } from "../../src/screens/play/play-screen";
import type { Session } from "../../src/screens/play/session";
import type { Shell } from "../../src/screens/shell";

/** A piece locked this shortly before a cut is still the piece in play: its lock is painted first, then written. */
const WRITING_MS = 15;

export function localSession(shell: Shell): Session | undefined {
  const screen = [shell.screen, ...shell.below].find((screen) => screen instanceof PlayScreen);
  return screen?.session.local ? screen.session : undefined;
}

/** What only a lock, or rising garbage, changes. */
function stackOf({ well, tally }: Game): string {
  return `${tally.pieces} ${tally.lines} ${well.rows.slice(0, well.top)}`;
}

function stateOf({ match }: Session): string {
  return match.players
    .map(({ game }) => {
      const { piece, tally, dealer, held, time } = game;
      return [
        stackOf(game),
        piece.shape.index,
        piece.x,
        piece.y,
        tally.score,
        tally.level,
        dealer.queue,
        held,
        time,
      ];
    })
    .join(" | ");
}

export class Suspended {
  private session: Session | undefined;
  /** Its start has been saved. */
  private begun = false;
  /** It is being finished or given up, or the storage failed it: it need not come back. */
  private ending = false;
  private ended: number | undefined;
  private paused: string | undefined;
  /** When each of the latest pieces locked. */
  private locks: { pieces: number; at: number }[] = [];

  /** After each whole wake-up. */
  observe(shell: Shell, time: number, storageWorks: boolean): void {
    const session = localSession(shell);
    if (session !== this.session) {
      if (this.ending && storageWorks) this.ended = this.session?.setup.seed;
      this.session = session;
      this.ending = this.begun = false;
      this.locks = [];
    }
    if (!session) return;
    this.begun = true;
    this.ending ||= !storageWorks;
    this.paused = shell.screen instanceof PlayScreen ? undefined : stateOf(session);
    const pieces = session.match.players[0].game.tally.pieces;
    if (this.locks.at(-1)?.pieces !== pieces) this.locks = [...this.locks.slice(-8), { pieces, at: time }];
  }

  /** The player has ended the game, or begun another. */
  end(): void {
    this.ending = true;
  }

  /** Says what is wrong with the game that a boot has found. `lastWake` is when the last whole wake-up ended. */
  compare(found: Session | undefined, lastWake: number): string[] {
    const { session, paused, ended, locks } = this;
    const expected = this.begun && !this.ending ? session : undefined;
    this.session = this.ended = undefined;
    this.begun = this.ending = false;
    if (found && found.setup.seed === ended) return ["a finished game came back"];
    if (!expected) return [];
    if (found?.setup.seed !== expected.setup.seed) return expected.match.isOver() ? [] : ["the game is gone"];
    const state = stateOf(found);
    // The cut may have come in the wake-up that ended the pause, or that changed the speed in it.
    if (paused)
      return state === paused || state === stateOf(expected) ? [] : [`the game is ${state}, not ${paused}`];
    if (found.match.players.length > 1) return [];
    const pieces = found.match.players[0].game.tally.pieces;
    const written = locks.filter(({ at }) => at <= lastWake - WRITING_MS).at(-1)?.pieces ?? 0;
    const played = expected.match.players[0].game.tally.pieces;
    return pieces >= written && pieces <= played
      ? []
      : [`the game has ${pieces} pieces, not ${written} to ${played}`];
  }
}

// Reading a suspended game back: its newest whole snapshot, and the steps after it.
// Everything here throws when the flash fails.

import { Action } from "../engine/actions";
import type { Match } from "../engine/match";
import { BlockKind, LogPlace, type LogReader } from "./log";
import type { Snapshot } from "./snapshot";
import { HeldSteps, isAction, LoggedSteps, Mark, StepReader } from "./steps";

export interface Ending {
  readonly time: number;
  /** By seat. */
  readonly claims: number[];
}

/** Brings a new match to where the log ends, and leaves the reader there. False if nothing is left of it. */
export function replayInto(match: Match, reader: LogReader, snapshot: Snapshot): boolean {
  const place = findSnapshot(reader);
  if (place) {
    snapshot.restore(reader.moveTo(place), match);
    reader.moveTo(place);
  } else if (reader.track.first() > 0 || !reader.seek(0)) return false;

  const steps = new StepReader(new LoggedSteps(reader));
  while (steps.next()) {
    const { time, code, seat, amount } = steps;
    if (time > match.time) match.time = time;
    if (!isAction(code)) continue;
    const game = match.players[seat].game;
    game.advance(time);
    game.act(code, amount);
    if (code === Action.Garbage) match.given[seat] += amount;
  }
  for (const { game } of match.players) {
    game.advance(match.time);
    game.events = 0;
  }
  return true;
}

/** Reads just the newest sector, leaves the reader at its end, and returns how the game ended if it has. */
export function findEnding(reader: LogReader): Ending | undefined {
  reader.seek(reader.track.last);
  const source = new LoggedSteps(reader);
  let lastSteps: Uint16Array | undefined;
  while (source.refill()) lastSteps = source.block.words.slice(0, source.block.end);
  if (!lastSteps) return undefined;
  const steps = new StepReader(new HeldSteps(lastSteps));
  const claims: number[] = [];
  while (steps.next()) if (steps.code === Mark.End) claims.push(steps.amount);
  return claims.length > 0 ? { time: steps.time, claims } : undefined;
}

function findSnapshot(reader: LogReader): LogPlace | undefined {
  for (let index = reader.track.last; index >= reader.track.first(); index--) {
    const place = reader.seek(index) ? findSnapshotInSector(reader) : undefined;
    if (place) return place;
  }
  return undefined;
}

/** The last whole one that starts in the reader's sector. It may end in a later one. */
function findSnapshotInSector(reader: LogReader): LogPlace | undefined {
  const index = reader.index;
  const before = new LogPlace();
  let started: LogPlace | undefined;
  let whole: LogPlace | undefined;
  while (started || reader.index === index) {
    before.moveTo(reader);
    if (!reader.next()) break;
    if (reader.kind === BlockKind.SnapshotStart) started = new LogPlace().moveTo(before);
    else if (reader.kind === BlockKind.SnapshotEnd) {
      whole = started ?? whole;
      started = undefined;
    }
  }
  return whole;
}

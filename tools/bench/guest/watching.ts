// Games that run with no presses: an idle one, a replay at full speed, and the demo.

import type { BoardName } from "../../../hardware/simulator/boards";
import type { Match } from "../../../src/engine/match";
import type { Choices } from "../../../src/modes/mode";
import { Button } from "../../../src/ports";
import { DEMO_AFTER_MS } from "../../../src/screens/pages/title";
import type { DemoScreen } from "../../../src/screens/play/demo-screen";
import type { ReplayScreen } from "../../../src/screens/play/replay-screen";
import { choose, goToTitle, isPlaying, loseGame, screenOf, startMode, tap } from "../../tour/hands";
import { playPieces } from "../../tour/player";
import { type Counting, slotsOf } from "../../xs/counters";
import type { Figures } from "../figures";
import { liveBytes } from "./memory";
import { MeteredHandheld } from "./metered-handheld";

const STRETCH_MS = 200;
const REPLAYED_PIECES = 150;
const DEMO_PIECES = 100;
const DOUBLINGS_TO_FULL_SPEED = 4;

/** Over one whole game, which gravity alone plays and loses. */
export function measureIdle(board: BoardName, seed: number): Figures {
  const device = new MeteredHandheld(board, seed).powerOn();
  device.program.shell.settings.music = 0;
  startMode(device, "marathon");
  const { time, wakes } = device;
  while (isPlaying(device)) device.step(Infinity);
  return { idleWakesPerSecond: (1000 * (device.wakes - wakes)) / (device.time - time) };
}

function* watch(device: MeteredHandheld, id: string, mostPieces: number): Counting<Figures> {
  if (screenOf(device) !== id) throw new Error(`The ${id} did not start.`);
  const match: Pick<Match, "players" | "isOver"> = (device.program.shell.screen as DemoScreen | ReplayScreen)
    .match;
  const tally = match.players[0].game.tally;
  const before = tally.pieces;
  let longestPlayWakeMs = 0;
  let slots = 0;
  device.onWake = (start, end) => {
    if (!match.isOver()) longestPlayWakeMs = Math.max(longestPlayWakeMs, end - start);
  };
  while (!match.isOver() && tally.pieces < mostPieces) {
    const allocated = yield* slotsOf(() => device.run(STRETCH_MS));
    if (!match.isOver()) slots += allocated;
    screenOf(device);
  }
  device.onWake = undefined;
  const pieces = tally.pieces - before;
  return { pieces, rows: tally.lines, longestPlayWakeMs, slotsPerPiece: slots / pieces };
}

export function* measureReplay(
  mode: string,
  choices: Partial<Choices>,
  board: BoardName,
  seed: number,
): Counting<Figures> {
  const device = new MeteredHandheld(board, seed).powerOn();
  startMode(device, mode, choices);
  playPieces(device, REPLAYED_PIECES);
  loseGame(device);
  goToTitle(device);
  choose(device, "Replays");
  tap(device, Button.A);
  for (let press = 0; press < DOUBLINGS_TO_FULL_SPEED; press++) tap(device, Button.Right);
  return { ...(yield* watch(device, "replay", Infinity)), liveBytes: yield* liveBytes(device) };
}

export function* measureDemo(board: BoardName, seed: number): Counting<Figures> {
  const device = new MeteredHandheld(board, seed).powerOn();
  device.run(DEMO_AFTER_MS + 1000);
  return { ...(yield* watch(device, "demo", DEMO_PIECES)), liveBytes: yield* liveBytes(device) };
}

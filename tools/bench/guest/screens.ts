// Times what happens outside play: cursor moves, new screens, saving and starting up.

import type { BoardName } from "../../../hardware/simulator/boards";
import { Button } from "../../../src/ports";
import { MenuScreen } from "../../../src/screens/menu/menu-screen";
import { Pace, type Screen } from "../../../src/screens/screen";
import type { Language } from "../../../src/text/text";
import { choose, type Device, isPlaying, loseGame, startMode } from "../../tour/hands";
import { playPieces } from "../../tour/player";
import { takeTour } from "../../tour/tour";
import { type Figures, greatest, percentile99 } from "../figures";
import { MeteredHandheld } from "./metered-handheld";

const BYTES_A_PIXEL = 2;
const TOUR_PIECES = 2;
/** Resuming replays the pieces since the last snapshot, so these cover a range of distances from one. */
const PIECES_BETWEEN_CUTS = [25, 35, 45, 55];

/** In modelled milliseconds. */
class ScreenTimes {
  readonly cursorMoves: number[] = [];
  readonly optionChanges: number[] = [];
  readonly screenChanges: number[] = [];
  readonly saves: number[] = [];
  readonly powerOns: number[] = [];
  readonly resumes: number[] = [];

  figures(): Figures {
    return {
      menuMoveMsP99: percentile99(this.cursorMoves),
      screenChangeMsMax: greatest(this.screenChanges),
      optionChangeMsMax: greatest(this.optionChanges),
      saveMsMax: greatest(this.saves),
      powerOnMs: greatest(this.powerOns),
      resumeMs: greatest(this.resumes),
    };
  }
}

/** Sorts each of its wakes by what it sent to the panel. */
class WatchedHandheld extends MeteredHandheld {
  private pending: { readonly button: Button; readonly edge: number } | undefined;
  private before = { boots: 0, bytes: 0, itemWrites: 0 };
  private bootMs = 0;

  constructor(
    board: BoardName,
    seed: number,
    private readonly times: ScreenTimes,
  ) {
    super(board, seed);
    this.onWake = (start, end) => this.timeWake(start, end);
  }

  override press(button: Button, afterMs = 0, bounceMs = 0): void {
    this.pending = { button, edge: this.time + afterMs };
    super.press(button, afterMs, bounceMs);
  }

  override powerOn(): this {
    super.powerOn();
    const isTitle = this.program.shell.screen.id === "title";
    (isTitle ? this.times.powerOns : this.times.resumes).push(this.bootMs);
    return this;
  }

  private timeWake(start: number, end: number): void {
    const { panel, before, times, pending, boots } = this;
    const { itemWrites } = this.storage;
    const shell = boots === before.boots && this.power === "on" ? this.program.shell : undefined;
    this.before = { boots, bytes: panel.bytes, itemWrites };
    if (!shell) {
      this.bootMs = panel.lastSentAt - start;
      return;
    }
    const press = pending && shell.debouncer.down & (1 << pending.button) ? pending : undefined;
    if (press) this.pending = undefined;
    if (itemWrites !== before.itemWrites) times.saves.push(end - Math.max(start, panel.lastSentAt));

    const { screen } = shell;
    const bytes = panel.bytes - before.bytes;
    const ms = panel.lastSentAt - (press?.edge ?? start);
    if (bytes >= BYTES_A_PIXEL * panel.width * panel.height) times.screenChanges.push(ms);
    else if (bytes > 0 && press && screen.pace === Pace.Waiting)
      (movesCursor(press.button, screen) ? times.cursorMoves : times.optionChanges).push(ms);
  }
}

function movesCursor(button: Button, screen: Screen): boolean {
  return button <= Button.Up && (button >= Button.Down || !(screen instanceof MenuScreen));
}

export function measureTour(language: Language, board: BoardName, seed: number): Figures {
  const times = new ScreenTimes();
  const make = (): Device => new WatchedHandheld(board, seed++, times);
  takeTour({ make, see: () => {}, language, pieces: TOUR_PIECES });
  return times.figures();
}

export function measurePowerCuts(board: BoardName, seed: number): Figures {
  const times = new ScreenTimes();
  const device = new WatchedHandheld(board, seed, times).powerOn();
  for (const pieces of PIECES_BETWEEN_CUTS) {
    startMode(device, "versus", { strength: 3 });
    playPieces(device, pieces);
    if (!isPlaying(device)) continue;
    device.powerOff();
    choose(device.powerOn(), "Resume");
    loseGame(device);
  }
  return { ...times.figures(), menuMoveMsP99: undefined };
}

// The scripted runs: each plays the firmware on the simulated chip, and gives one tape for each handheld in it.

import { startFirmware } from "../../hardware/esp32/firmware";
import type { BoardName } from "../../hardware/simulator/boards";
import { SimulatedDevice } from "../../hardware/simulator/device";
import { readResources } from "../../hardware/simulator/node";
import { MODES } from "../../src/modes/catalog";
import { type Choices, isForTwo, type Mode, Opponent, STRENGTHS } from "../../src/modes/mode";
import { Button } from "../../src/ports";
import { ENDING_MS } from "../../src/screens/play/play-screen";
import { Language } from "../../src/text/text";
import { choose, type Device, isPlaying, pause, screenOf, startMode, tap } from "../tour/hands";
import { join, startLinked } from "../tour/link";
import { playPieces } from "../tour/player";
import { takeTour } from "../tour/tour";
import { Recorder } from "./recorder";

const PLAY_MS = 10 * 60_000;
const BETWEEN_PIECES_MS = 50;
/** It has every part, and the ESP32-C3 board's panel, so it needs at least as much memory as that. */
const FULLEST_BOARD: BoardName = "devkit";

export interface Run {
  readonly name: string;
  record(): string[][];
}

/** Makes handhelds that record. */
class Studio {
  private readonly recorders: Recorder[] = [];

  constructor(private readonly board: BoardName) {}

  make(): Device {
    const recorder = new Recorder(() => device.power === "on" && isPlaying(device));
    const device: Device = new SimulatedDevice(
      (chip, wiring) => recorder.boot(chip, (recording) => startFirmware(recording, wiring)),
      { board: this.board, seed: this.recorders.length + 1, resources: readResources() },
    );
    this.recorders.push(recorder);
    return device;
  }

  measure(): void {
    for (const recorder of this.recorders) recorder.measure();
  }

  tapes(): string[][] {
    return this.recorders.map((recorder) => recorder.lines);
  }
}

export function recordBoot(board: BoardName): string[] {
  const studio = new Studio(board);
  studio.make().powerOn();
  return studio.tapes()[0];
}

function tour(board: BoardName, name: string, language: Language): Run {
  return {
    name,
    record(): string[][] {
      const studio = new Studio(board);
      takeTour({ language, make: () => studio.make(), see: () => studio.measure() });
      return studio.tapes();
    },
  };
}

/** Plays as many games as fill the time. `start` begins one, and gives the handhelds whose people play it. */
function playLong(studio: Studio, start: () => Device[]): string[][] {
  for (let played = 0; played < PLAY_MS;) {
    const devices = start();
    const [clock] = devices;
    const startedAt = clock.time;
    while (devices.every(isPlaying) && played + clock.time - startedAt < PLAY_MS) {
      for (const device of devices) if (isPlaying(device)) playPieces(device, 1);
      clock.run(BETWEEN_PIECES_MS);
    }
    played += clock.time - startedAt;
    studio.measure();
  }
  return studio.tapes();
}

function localPlay(board: BoardName, name: string, mode: Mode, choices: Partial<Choices>): Run {
  return {
    name,
    record(): string[][] {
      const studio = new Studio(board);
      const device = studio.make().powerOn();
      return playLong(studio, () => {
        startMode(device, mode.id, choices);
        return [device];
      });
    },
  };
}

function linkedPlay(board: BoardName, mode: Mode): Run {
  return {
    name: `${mode.id}, cable`,
    record(): string[][] {
      const studio = new Studio(board);
      const pair = join(studio.make().powerOn(), studio.make().powerOn());
      return playLong(studio, () => {
        pair.a.run(ENDING_MS);
        startLinked(pair, mode.id);
        return [pair.a, pair.b];
      });
    },
  };
}

function longPlays(board: BoardName, mode: Mode): Run[] {
  if (!isForTwo(mode)) return [localPlay(board, mode.id, mode, {})];
  return [
    localPlay(board, `${mode.id}, computer`, mode, { opponent: Opponent.Computer, strength: STRENGTHS }),
    localPlay(board, `${mode.id}, shared buttons`, mode, { opponent: Opponent.SameHandheld }),
    linkedPlay(board, mode),
  ];
}

/** The most that can be in memory at once: every mode's choices, two wells, and menus stacked on the pause. */
function fullest(board: BoardName): Run {
  return {
    name: "fullest memory",
    record(): string[][] {
      const studio = new Studio(board);
      const pair = join(studio.make().powerOn(), studio.make().powerOn());
      const device = pair.a;
      const stackMenus = (): void => {
        playPieces(device, 2);
        pause(device);
        for (const path of [["Help"], ["Settings", "Buttons"], ["Settings", "Names", "Player 1"]]) {
          choose(device, ...path);
          studio.measure();
          while (screenOf(device) !== "pause")
            tap(device, screenOf(device) === "name" ? Button.Start : Button.B);
        }
      };
      for (const mode of MODES) {
        startMode(device, mode.id);
        stackMenus();
      }
      startLinked(pair, MODES.find(isForTwo)!.id);
      stackMenus();
      return studio.tapes();
    },
  };
}

export function runsFor(board: BoardName): Run[] {
  return [
    tour(board, "every screen, English", Language.English),
    tour(board, "every screen, Chinese", Language.Chinese),
    ...(board === FULLEST_BOARD ? [fullest(board), ...MODES.flatMap((mode) => longPlays(board, mode))] : []),
  ];
}

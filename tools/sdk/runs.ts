// The scripted runs: each plays the firmware on the simulated chip, and gives one tape for each handheld in it.

import { startFirmware } from "../../hardware/esp32/firmware";
import type { BoardName } from "../../hardware/simulator/boards";
import { SimulatedDevice } from "../../hardware/simulator/device";
import { readResources } from "../../hardware/simulator/node";
import { MODES } from "../../src/modes/catalog";
import { type Choices, isForTwo, type Mode, Opponent, STRENGTHS } from "../../src/modes/mode";
import { Language } from "../../src/text/text";
import { type Device, isPlaying, startMode } from "../tour/hands";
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
  private readonly recorders = new Map<Device, Recorder>();

  constructor(private readonly board: BoardName) {}

  make(): Device {
    const recorder = new Recorder(() => device.power === "on" && isPlaying(device));
    const device: Device = new SimulatedDevice(
      (chip, wiring) => recorder.boot(chip, (recording) => startFirmware(recording, wiring)),
      { board: this.board, seed: this.recorders.size + 1, resources: readResources() },
    );
    this.recorders.set(device, recorder);
    return device;
  }

  measure(device: Device): void {
    this.recorders.get(device)!.measure();
  }

  tapes(): string[][] {
    return [...this.recorders.values()].map((recorder) => recorder.lines);
  }
}

function tour(board: BoardName, name: string, language: Language): Run {
  return {
    name,
    record(): string[][] {
      const studio = new Studio(board);
      takeTour({ language, make: () => studio.make(), see: (_, device) => studio.measure(device) });
      return studio.tapes();
    },
  };
}

/** As many games as fill the time. */
function longPlay(board: BoardName, name: string, mode: Mode, choices: Partial<Choices>): Run {
  return {
    name,
    record(): string[][] {
      const studio = new Studio(board);
      const device = studio.make().powerOn();
      for (let played = 0; played < PLAY_MS;) {
        startMode(device, mode.id, choices);
        const start = device.time;
        studio.measure(device);
        while (isPlaying(device) && played + device.time - start < PLAY_MS) {
          playPieces(device, 1);
          device.run(BETWEEN_PIECES_MS);
        }
        played += device.time - start;
      }
      return studio.tapes();
    },
  };
}

function longPlays(board: BoardName, mode: Mode): Run[] {
  if (!isForTwo(mode)) return [longPlay(board, mode.id, mode, {})];
  return [
    longPlay(board, `${mode.id}, computer`, mode, { opponent: Opponent.Computer, strength: STRENGTHS }),
    longPlay(board, `${mode.id}, shared buttons`, mode, { opponent: Opponent.SameHandheld }),
  ];
}

export function runsFor(board: BoardName): Run[] {
  return [
    tour(board, "every screen, English", Language.English),
    tour(board, "every screen, Chinese", Language.Chinese),
    ...(board === FULLEST_BOARD ? MODES.flatMap((mode) => longPlays(board, mode)) : []),
  ];
}

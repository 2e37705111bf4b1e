// The boards, as far as the simulator needs to know them, from the manifests that the firmware is built with.

import c3 from "../boards/c3/manifest.json";
import devkitSt7735 from "../boards/devkit-st7735/manifest.json";
import devkitSt7789 from "../boards/devkit-st7789/manifest.json";
import devkit from "../boards/devkit/manifest.json";
import odroidGo from "../boards/odroid-go/manifest.json";
import tDisplay from "../boards/t-display/manifest.json";
import type { Wiring } from "../esp32/wiring";

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly spiHz: number;
  readonly wiring: Wiring;
}

interface Manifest {
  readonly config: { readonly pocketmino: Wiring };
  readonly defines: {
    readonly ili9341: { readonly width: number; readonly height: number; readonly hz: number };
  };
}

function boardOf({ config, defines: { ili9341 } }: Manifest): Board {
  return { width: ili9341.width, height: ili9341.height, spiHz: ili9341.hz, wiring: config.pocketmino };
}

/** By folder name. */
export const BOARDS = {
  devkit: boardOf(devkit),
  "devkit-st7789": boardOf(devkitSt7789),
  "devkit-st7735": boardOf(devkitSt7735),
  "t-display": boardOf(tDisplay),
  "odroid-go": boardOf(odroidGo),
  c3: boardOf(c3),
};

export type BoardName = keyof typeof BOARDS;
export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];

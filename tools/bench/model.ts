// The time model: what each kind of work costs on each chip. `npm run test:image -- --fit` writes costs.json.

import type { BoardName } from "../../hardware/simulator/boards";
import type { Costs } from "../../hardware/simulator/costs";
import { MANIFESTS } from "../../hardware/simulator/manifests";
import COSTS from "./costs.json";

export const WORK = [
  // From the app's entry to the first bytecode, with the panel's delays.
  "boot",
  "wake",
  // Play runs the same few bytecodes; menus and booting allocate, and call built-in functions.
  "playBytecode",
  "menuBytecode",
  "bootBytecode",
  // Extra, for each of a wake-up's first bytecodes, which find the flash cache cold.
  "coldBytecode",
  "window",
  // Extra, beyond the byte's time on the wire.
  "panelByte",
  "fill",
  "bitmap",
  "pattern",
  "text",
  "textWidth",
  "tone",
  "flashRead",
  "flashWrite",
  "itemRead",
  "itemWrite",
  "otherCall",
] as const;

export type Work = (typeof WORK)[number];
/** Microseconds for one of each. */
export type Model = Readonly<Record<Work, number>>;

export const COLD_BYTECODES = 2000;
/** At 40 MHz. */
export const WIRE_MICROS_PER_BYTE = 0.2;
/** A flash chip's typical figure, which the emulator uses too. */
export const ERASE_MICROS = 45000;
const BUTTON_WAKE_UP_MICROS = 50;

export type ChipName = keyof typeof COSTS;

export function chipOf(board: BoardName): ChipName {
  return MANIFESTS[board].build.ESP32_SUBCLASS as ChipName;
}

export function modelOf(board: BoardName): Model {
  return COSTS[chipOf(board)];
}

/** What the simulated chip charges by itself. The meter charges all else. */
export function simulatorCosts(model: Model): Costs {
  return {
    drawingCall: 0,
    addressWindow: 0,
    spiByte: WIRE_MICROS_PER_BYTE + model.panelByte,
    flashWrite: 0,
    sectorErase: ERASE_MICROS,
    buttonWakeUp: BUTTON_WAKE_UP_MICROS,
  };
}

// The panel's memory, and counts of what has been sent to it.

import { type Panel, PanelCommand } from "../esp32/chip";
import type { Core } from "./core";

/**
 * Stands for whatever was left in Poco's buffer or the panel's memory. The real leftovers are often the
 * right colour by luck; this loud magenta never is.
 */
export const STALE = 0xf83e;

export class SimulatedPanel implements Panel {
  /** RGB565, row by row. */
  readonly pixels: Uint16Array;
  /** Whether the panel shows its memory: from the first drawing until it is told to stop. */
  showing = false;

  // Running totals.
  drawingCalls = 0;
  windows = 0;
  bytes = 0;
  /** Pixels sent that no drawing call had covered. Always a bug. */
  stalePixels = 0;
  /** The most bytes of display list that one window has used. */
  longestList = 0;
  /** When the last pixel was sent, in ms. */
  lastSentAt = 0;

  constructor(
    private readonly core: Core,
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint16Array(width * height);
  }

  /** As at boot, when the driver resets the panel. */
  reset(): void {
    this.pixels.fill(STALE);
    this.showing = false;
  }

  command(id: number): void {
    this.core.enter();
    if (id === PanelCommand.DisplayOff || id === PanelCommand.SleepIn) this.showing = false;
    this.core.leave();
  }
}

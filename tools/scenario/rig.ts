// What a scenario's game runs on.

import type { SimulatedHandheld } from "../../hardware/simulator/handheld";
import type { Game } from "../../src/engine/game";

export interface Rig {
  readonly game: Game;
  /** The bare engine has none. */
  readonly device?: SimulatedHandheld;
  isPaused(): boolean;
  wait(ms: number): void;
  /** Brings the game up to the present, even in a stall, before and after it is changed directly. */
  catchUp?(): void;
}

export function bareEngine(game: Game): Rig {
  return { game, isPaused: () => false, wait: (ms) => game.advance(game.time + ms) };
}

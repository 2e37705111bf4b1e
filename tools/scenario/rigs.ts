// What a scenario's game runs on: the bare engine, or, where it presses buttons, a whole simulated handheld.

import { FREE } from "../../hardware/simulator/costs";
import type { SimulatedHandheld } from "../../hardware/simulator/handheld";
import type { Game } from "../../src/engine/game";
import { defaultChoices, type Mode } from "../../src/modes/mode";
import type { Handheld } from "../../src/screens/handheld";
import { SLEEP_MS } from "../../src/screens/housekeeper";
import { LocalSession } from "../../src/screens/play/launch";
import { PlayScreen } from "../../src/screens/play/play-screen";
import { newHandheld } from "../tour/handhelds";

export class EngineRig {
  constructor(readonly game: Game) {}

  isPaused(): boolean {
    return false;
  }

  wait(ms: number): void {
    this.game.advance(this.game.time + ms);
  }

  /** Brings the game up to the present, even in a stall, before and after it is changed directly. */
  catchUp(): void {}
}

export class HandheldRig extends EngineRig {
  readonly device: SimulatedHandheld;
  private readonly handheld: Handheld;
  private readonly screen: PlayScreen;

  constructor(game: Game, mode: Mode, seed: number) {
    super(game);
    this.device = newHandheld({ costs: FREE, rasterise: false }).powerOn();
    const { shell } = (this.handheld = this.device.program);
    const session = new LocalSession(shell, { ...defaultChoices(mode), mode, seed }, game);
    this.screen = new PlayScreen(shell, session, false);
    this.call(() => shell.show(this.screen));
    this.catchUp();
  }

  override isPaused(): boolean {
    return this.handheld.shell.screen !== this.screen;
  }

  override wait(ms: number): void {
    const { housekeeper, hardware } = this.handheld.shell;
    do {
      // It is kept awake through a long pause, since this game is in no journal to come back from.
      const stretch = Math.min(ms, SLEEP_MS / 2);
      this.device.run(stretch);
      this.call(() => housekeeper.touch(hardware.clock.now()));
      ms -= stretch;
    } while (ms > 0);
  }

  override catchUp(): void {
    this.call(() => this.handheld.wake());
  }

  private call(action: () => void): void {
    this.device.call(action);
    if (this.handheld.fault) throw this.handheld.fault;
  }
}

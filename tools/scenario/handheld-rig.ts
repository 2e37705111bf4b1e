// A scenario's game on the play screen of a simulated handheld, behind the real button driver.

import { FREE } from "../../hardware/simulator/costs";
import type { SimulatedHandheld } from "../../hardware/simulator/handheld";
import { Storage } from "../../hardware/simulator/storage";
import type { Game } from "../../src/engine/game";
import { defaultChoices, type Mode } from "../../src/modes/mode";
import type { Handheld } from "../../src/screens/handheld";
import { SLEEP_MS } from "../../src/screens/housekeeper";
import { LocalSession } from "../../src/screens/play/launch";
import { PlayScreen } from "../../src/screens/play/play-screen";
import { newHandheld } from "../tour/handhelds";
import type { Rig } from "./rig";

/** Nothing is journalled, and a whole partition would take longer to set up than most scenarios to play. */
const SECTORS = 8;

export class HandheldRig implements Rig {
  readonly device: SimulatedHandheld;
  private readonly handheld: Handheld;
  private readonly screen: PlayScreen;

  constructor(
    readonly game: Game,
    mode: Mode,
    seed: number,
  ) {
    this.device = newHandheld({ costs: FREE, rasterise: false, storage: new Storage(SECTORS) }).powerOn();
    const { shell } = (this.handheld = this.device.program);
    const session = new LocalSession(shell, { ...defaultChoices(mode), mode, seed }, game);
    this.screen = new PlayScreen(shell, session, false);
    this.call(() => shell.show(this.screen));
    this.catchUp();
  }

  isPaused(): boolean {
    return this.handheld.shell.screen !== this.screen;
  }

  wait(ms: number): void {
    const { housekeeper, hardware } = this.handheld.shell;
    do {
      // It is kept awake through a long pause, since this game is in no journal to come back from.
      const stretch = Math.min(ms, SLEEP_MS / 2);
      this.device.run(stretch);
      this.call(() => housekeeper.touch(hardware.clock.now()));
      ms -= stretch;
    } while (ms > 0);
  }

  catchUp(): void {
    this.call(() => this.handheld.wake());
  }

  private call(action: () => void): void {
    this.device.call(action);
    if (this.handheld.fault) throw this.handheld.fault;
  }
}

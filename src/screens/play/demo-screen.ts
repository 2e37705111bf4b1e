// The computer plays while the title waits.

import { Bot } from "../../bot/bot";
import { Match } from "../../engine/match";
import { DEMO_MODE } from "../../modes/catalog";
import { createGame, defaultChoices } from "../../modes/mode";
import type { Scene } from "../../paint/scene";
import { text } from "../../text/text";
import { Pace, type Screen } from "../screen";
import type { Shell } from "../shell";
import type { Show } from "./show";
import { stageSpectacle } from "./spectacle";

const STRENGTH = 4;
const CAPTION = text("Pocketmino - press A", "Pocketmino 按任意键");

export class DemoScreen implements Screen {
  readonly id = "demo";
  readonly pace = Pace.Showing;
  match!: Match;
  private show!: Show;
  private origin = 0;

  constructor(private readonly shell: Shell) {}

  enter(now: number): Scene {
    const shell = this.shell;
    const setup = { ...defaultChoices(DEMO_MODE), mode: DEMO_MODE, seed: shell.hardware.system.entropy() };
    const match = (this.match = new Match([new Bot(createGame(setup, 0), STRENGTH, setup.seed)]));
    this.show = stageSpectacle(
      shell,
      { setup, match, names: [""], audible: false },
      shell.type.say(CAPTION),
    ).show;
    this.origin = now;
    return this.show.scene;
  }

  press(): void {
    this.shell.back();
  }

  update(now: number): number {
    const time = (now - this.origin) | 0;
    this.match.advance(time);
    if (!this.match.isOver()) return this.show.update(time);
    this.shell.replace(this);
    return 0;
  }
}

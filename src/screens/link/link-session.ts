// A match whose second player is across the cable. It is not journalled, since it cannot go on alone.

import type { Match } from "../../engine/match";
import { Pilot } from "../../input/pilot";
import { type Link, Stage } from "../../link/link";
import { createGame, type Setup } from "../../modes/mode";
import { type Text, text } from "../../text/text";
import type { Session } from "../play/session";
import type { Shell } from "../shell";

const READY = text("Rival ready", "对方已准备");
const GONE = text("Rival left", "对方已离开");

export class LinkSession implements Session {
  readonly local = false;
  readonly setup: Setup;
  readonly match: Match;
  readonly pilots: readonly Pilot[];
  readonly names: readonly string[];

  /** Begins the match that the link has agreed. */
  constructor(
    private readonly shell: Shell,
    private readonly link: Link,
    readonly again: () => void,
  ) {
    const setup = (this.setup = link.setup!);
    const pilot = new Pilot(createGame(setup, link.seat), shell.settings, setup.mode.controls);
    const names = [link.name, link.rivalName];
    // Both handhelds mark the same one of two namesakes.
    if (names[0] === names[1]) names[1 - link.seat] = `*${link.name}`;
    this.names = names;
    this.pilots = [pilot];
    this.match = link.begin(pilot);
  }

  work(): boolean {
    return false;
  }

  /** Nothing to save. The other handheld is held for as long as any menu covers the game. */
  pause(): void {}

  abandon(): void {
    this.shell.run(undefined);
  }

  awaitsRival(): boolean {
    return this.link.stage !== Stage.Finished;
  }

  rivalNews(): Text | undefined {
    const link = this.link;
    return !link.hasRival() ? GONE : link.rivalTerms && READY;
  }
}

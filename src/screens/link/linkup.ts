// Keeps the link going from the lobby until the title screen, and shows the screen that its state calls for.

import { Hold, Link, Stage } from "../../link/link";
import type { Terms } from "../../link/messages";
import type { Mode } from "../../modes/mode";
import type { Wire } from "../../ports";
import { MenuScreen } from "../menu/menu-screen";
import type { Page } from "../menu/page";
import { PlayScreen } from "../play/play-screen";
import type { Screen, Task } from "../screen";
import type { Shell } from "../shell";
import { LinkSession } from "./link-session";
import { abandonedPage, heldPage, Interruption, lobbyPage } from "./pages";

export class Linkup implements Task {
  readonly link: Link;
  /** The latest match's, unless it was abandoned. */
  private play: PlayScreen | undefined = undefined;
  private held: Screen | undefined = undefined;
  /** What the menus last showed of the link. */
  private shownState = 0;
  private shownTerms: Terms | undefined = undefined;

  constructor(
    private readonly shell: Shell,
    wire: Wire,
    private terms: Terms,
  ) {
    const { system, clock } = shell.hardware;
    this.link = new Link(wire, system, shell.saves.names[0], clock.now());
  }

  showLobby(terms = this.terms): void {
    const { shell, link } = this;
    link.offer((this.terms = terms));
    const build = (): Page => lobbyPage(shell, link, terms, (other) => this.showLobby(other));
    shell.show(new MenuScreen(shell, "lobby", build));
  }

  poll(now: number): number {
    const link = this.link;
    const wait = link.poll(now);
    if (this.shell.screen !== this.play || link.stage !== Stage.Playing || link.hold || link.rivalHold)
      this.steer(now);
    return wait;
  }

  close(): void {
    this.link.leave();
  }

  private steer(now: number): void {
    const { shell, link, play } = this;
    if (link.canBegin()) {
      shell.speaker.rewindMusic();
      shell.show((this.play = new PlayScreen(shell, new LinkSession(shell, link, () => this.showLobby()))));
    } else if (play && link.stage === Stage.Playing) this.followHolds(play, now);
    else if (play && link.stage === Stage.Abandoned) this.showAbandoned(now);
    else if (shell.screen === this.held) shell.back();
    this.refreshMenu();
  }

  private followHolds(play: PlayScreen, now: number): void {
    const { shell, link, held } = this;
    const screen = shell.screen;
    link.setPaused(screen !== play && screen !== held);
    const isHeld = link.hold || link.rivalHold;
    if (screen === held && !isHeld) shell.back();
    else if (screen === play && isHeld && play.halt(now)) this.showHeld(now);
  }

  private showHeld(now: number): void {
    const { shell, link } = this;
    shell.open((this.held = new Interruption(shell, "held", () => heldPage(shell, link), now)));
  }

  private showAbandoned(now: number): void {
    const shell = this.shell;
    const page = abandonedPage(shell, this.link.parting, () => this.showLobby());
    this.play?.halt(now);
    this.play = undefined;
    shell.show(new Interruption(shell, "abandoned", () => page, now));
  }

  private refreshMenu(): void {
    const link = this.link;
    const lost = (link.hold | link.rivalHold) & Hold.Cable;
    const state = (link.connection.contact << 2) | lost | +link.hasRival();
    if (state === this.shownState && link.rivalTerms === this.shownTerms) return;
    this.shownState = state;
    this.shownTerms = link.rivalTerms;
    const screen = this.shell.screen;
    if (screen instanceof MenuScreen) screen.refresh();
  }
}

/** With the options that the player has chosen for the mode. A suspended game is kept. */
export function openLobby(shell: Shell, wire: Wire, mode: Mode): void {
  const { goal, level } = shell.saves.choices(mode);
  const linkup = new Linkup(shell, wire, { mode, goal, level });
  shell.run(linkup);
  linkup.showLobby();
  shell.afterPainting(() => shell.saves.saveChoices(mode));
}

// The pause menu.

import { Action } from "../../engine/actions";
import { TopOut } from "../../engine/rules";
import { placeAmong } from "../../save/records";
import { text, verbatim } from "../../text/text";
import { confirm } from "../menu/dialogs";
import { openMenu } from "../menu/menu-screen";
import type { Page } from "../menu/page";
import type { Session } from "../play/session";
import type { Shell } from "../shell";
import { helpItem } from "./help";
import { levelItem } from "./modes";
import { finish, showResults } from "./results";
import { openSettings, soundItem } from "./settings";
import { powerOffItem, showTitle } from "./title";

/** Over the play screen, which goes on when it is back on top. */
export function openPause(shell: Shell, session: Session): void {
  openMenu(shell, "pause", () => pausePage(shell, session));
}

function pausePage(shell: Shell, session: Session): Page {
  const { mode } = session.setup;
  const players = session.match.players;
  const game = players[0].game;
  const isSaved = session.local && shell.saves.journal.suspendedSetup()?.seed === session.setup.seed;
  const resume = (): void => shell.back();
  const restart = text("Restart", "重新开始");
  const quit = text("Quit", "退出");
  // A game that cannot be lost ends only here.
  const counts = game.rules.topOut === TopOut.Forgiven;
  const question = counts
    ? text("End this game and count its score?", "结束这一局并记录得分？")
    : text("Give up this game?", "放弃这一局？");
  const close = (): void => (counts ? shell.afterPainting(() => finish(shell, session)) : session.abandon());
  const again = (): void => {
    close();
    session.again();
  };
  const leave = (): void => {
    // Across the cable, the match can be decided while this menu is open.
    if (session.match.isOver() && !session.awaitsRival?.()) return resume();
    close();
    if (!counts) return showTitle(shell);
    const records = shell.saves.records.list(mode, session.setup.goal);
    showResults(shell, session, [placeAmong(records, mode, game.tally.total())]);
  };
  const setLevel = (level: number): void => {
    game.act(Action.Level, level);
    shell.afterPainting(() => session.pause());
  };
  return {
    title: text("Paused", "暂停"),
    accent: mode.look.frame,
    start: resume,
    entries: [
      { label: mode.name, value: verbatim(players.map((player) => player.game.tally.total()).join(" : ")) },
      { label: text("Resume", "继续"), choose: resume },
      mode.levelChoice?.inPlay && levelItem(mode, game.tally.level, setLevel),
      session.local && { label: restart, choose: () => confirm(shell, restart, question, again) },
      soundItem(shell),
      helpItem(shell, mode, session.pilots.length > 1),
      { label: text("Settings", "设置"), choose: () => openSettings(shell) },
      isSaved && { label: text("Keep for later", "保存并离开"), choose: () => showTitle(shell) },
      { label: quit, choose: () => confirm(shell, quit, question, leave) },
      isSaved && powerOffItem(shell),
    ],
  };
}

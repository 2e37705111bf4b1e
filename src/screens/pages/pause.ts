// The pause menu.

import { Action } from "../../engine/actions";
import type { Game } from "../../engine/game";
import { type Mode, Ranking } from "../../modes/mode";
import { Stat } from "../../paint/look";
import { playTime, STATS } from "../../paint/stats";
import { claimsOf, hasResult } from "../../save/records";
import { type Text, text, verbatim } from "../../text/text";
import { confirm } from "../menu/dialogs";
import { menuBehind, type PressGuard } from "../menu/guarded-menu";
import type { Item, Page } from "../menu/page";
import { countIfEarned, leavingQuestion } from "../play/leaving";
import type { Session } from "../play/session";
import type { Shell } from "../shell";
import { helpItem } from "./help";
import { levelItem } from "./modes";
import { describeStanding, describeTime } from "./records";
import { showResults } from "./results";
import { openSettings, soundItem } from "./settings";
import { powerOffItem, showTitle } from "./title";

/** Over the play screen, which goes on when it is back on top. */
export function openPause(shell: Shell, session: Session, guard?: PressGuard): void {
  shell.open(menuBehind(guard, shell, "pause", () => pausePage(shell, session)));
}

/** How far off the end is, in a game against the clock. */
function remainder(mode: Mode, game: Game): Item | undefined {
  const timeLimit = game.rules.timeLimit;
  if (timeLimit)
    return {
      label: text("Time left", "剩余时间"),
      value: verbatim(describeTime(timeLimit - playTime(game))),
    };
  if (mode.ranking !== Ranking.FastestTime) return undefined;
  return { label: text("Rows left", "剩余行数"), value: verbatim(STATS[Stat.RowsLeft].read(game)) };
}

function pausePage(shell: Shell, session: Session): Page {
  const { setup, match } = session;
  const mode = setup.mode;
  const game = match.players[0].game;
  const isSaved = session.isSaved?.();
  const resume = (): void => shell.back();
  const asking = (label: Text, action: () => void): Item => ({
    label,
    choose: () => confirm(shell, label, leavingQuestion(session), action),
  });
  const leave = (): void => {
    // Across the cable, the match can be decided while this menu is open.
    if (match.isOver() && !session.awaitsRival?.()) return resume();
    shell.afterPainting(() => countIfEarned(shell, session));
    session.abandon();
    if (!session.local || !hasResult(setup, match)) return showTitle(shell);
    showResults(shell, session, shell.saves.records.placesFor(setup, claimsOf(setup, match)));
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
      { label: mode.name, value: verbatim(describeStanding(mode, match)) },
      remainder(mode, game),
      { label: text("Resume", "继续"), choose: resume },
      mode.levelChoice?.inPlay && levelItem(mode, game.tally.level, setLevel),
      session.local && asking(text("Restart", "重新开始"), () => session.again()),
      soundItem(shell),
      helpItem(shell, mode, session.pilots.length > 1),
      { label: text("Settings", "设置"), choose: () => openSettings(shell) },
      isSaved && { label: text("Keep for later", "保存并离开"), choose: () => showTitle(shell) },
      asking(text("Quit", "退出"), leave),
      isSaved && powerOffItem(shell),
    ],
  };
}

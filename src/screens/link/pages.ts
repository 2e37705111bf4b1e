// What the link has to say: in the lobby, while a match is held up, and when one ends with no result.

import { freeze } from "../../engine/freeze";
import { Contact, type Parting } from "../../link/connection";
import { Hold, type Link } from "../../link/link";
import { sameTerms, type Terms } from "../../link/messages";
import { DANGER } from "../../paint/colors";
import type { Button } from "../../ports";
import { type Text, text, verbatim } from "../../text/text";
import { confirm } from "../menu/dialogs";
import { MenuScreen } from "../menu/menu-screen";
import type { Page } from "../menu/page";
import { openMode } from "../pages/modes";
import { showTitle } from "../pages/title";
import type { Shell } from "../shell";

/** Long enough for a player to notice that the game has stopped. */
export const DEAF_MS = 700;

const SEARCHING = text(
  "Looking for the other handheld. Plug in the cable, and start a Cable game there too.",
  "正在寻找另一台掌机。请接好连线，并在那台掌机上也开始联机。",
);
const ECHO = text(
  "The cable leads back to this handheld. Join TX to the other's RX.",
  "连线接回了本机。请把 TX 接到对方的 RX。",
);
const OTHER_VERSION = text(
  "The other handheld has another version. Put the same one on both.",
  "另一台掌机的版本不同。请给两台装上相同的版本。",
);

/** By `Parting`. */
const PARTINGS = freeze([
  text("The other player left.", "对方已离开。"),
  text("The link carried data that made no sense.", "连线传来了无法理解的数据。"),
  text("The other handheld restarted.", "另一台掌机重启了。"),
]);

/** A page that breaks into play, and so ignores the presses that were meant for the game. */
export class Interruption extends MenuScreen {
  constructor(
    shell: Shell,
    id: string,
    build: () => Page,
    private readonly openedAt: number,
  ) {
    super(shell, id, build);
  }

  override press(button: Button, time = this.openedAt): void {
    if (((time - this.openedAt) | 0) >= DEAF_MS) super.press(button);
  }
}

function lobbyNews(link: Link, otherTerms: Terms | undefined): Text {
  const contact = link.connection.contact;
  if (contact === Contact.Echo) return ECHO;
  if (contact === Contact.OtherVersion) return OTHER_VERSION;
  if (!link.hasRival()) return SEARCHING;
  return otherTerms
    ? text("They chose another mode.", "对方选了别的模式。")
    : text("Waiting for them to start.", "等待对方开始。");
}

export function lobbyPage(shell: Shell, link: Link, terms: Terms, offer: (terms: Terms) => void): Page {
  const rivalTerms = link.hasRival() ? link.rivalTerms : undefined;
  const otherTerms = rivalTerms && !sameTerms(rivalTerms, terms) ? rivalTerms : undefined;
  const cancel = (): void => {
    showTitle(shell);
    openMode(shell, terms.mode);
  };
  return {
    title: terms.mode.name,
    accent: terms.mode.look.frame,
    back: cancel,
    entries: [
      link.hasRival() && { label: text("Against", "对手"), value: verbatim(link.rivalName) },
      lobbyNews(link, otherTerms),
      otherTerms && {
        label: text("Join", "加入"),
        value: otherTerms.mode.name,
        choose: () => offer(otherTerms),
      },
      { label: text("Cancel", "取消"), choose: cancel },
    ],
  };
}

export function heldPage(shell: Shell, link: Link): Page {
  const label = text("Quit", "退出");
  const quit = (): void =>
    confirm(shell, label, text("Give up this game?", "放弃这一局？"), () => showTitle(shell));
  const lost = (link.hold | link.rivalHold) & Hold.Cable;
  return {
    title: lost ? text("Link lost", "连接中断") : text("Paused", "暂停"),
    accent: lost ? DANGER : link.setup!.mode.look.frame,
    back: quit,
    entries: [
      lost
        ? text(
            "The other handheld does not answer. Check the cable: the game goes on once it does.",
            "另一台掌机没有回应。请检查连线，恢复后游戏会继续。",
          )
        : text("The other player has paused the game.", "对方暂停了游戏。"),
      { label, choose: quit },
    ],
  };
}

export function abandonedPage(shell: Shell, why: Parting, again: () => void): Page {
  return {
    title: text("No result", "没有结果"),
    accent: DANGER,
    entries: [
      PARTINGS[why],
      { label: text("Again", "再来一局"), choose: again },
      { label: text("Title", "主菜单"), choose: () => showTitle(shell) },
    ],
  };
}

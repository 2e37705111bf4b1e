// A message, and a question that one stray press cannot answer with yes.

import { DANGER, GOLD } from "../../paint/colors";
import { type Text, text } from "../../text/text";
import type { Shell } from "../shell";
import { openMenu } from "./menu-screen";

export function openMessage(shell: Shell, words: Text): void {
  openMenu(shell, "message", () => ({
    title: text("Notice", "提示"),
    accent: GOLD,
    entries: [words, { label: text("OK", "确定"), choose: () => shell.back() }],
  }));
}

/** `action` finds the screen that asked back on top. */
export function confirm(shell: Shell, title: Text, question: Text, action: () => void): void {
  openMenu(shell, "confirm", () => ({
    title,
    accent: DANGER,
    entries: [
      question,
      { label: text("No", "否"), choose: () => shell.back() },
      { label: text("Yes", "是"), choose: () => shell.backAfter(action) },
    ],
  }));
}

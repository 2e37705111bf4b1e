// Picks the player's language, and makes words fit a width.

import type { Color, Display, Font } from "../ports";
import type { Text } from "../text/text";
import type { Box } from "./scene";
import { Align, Label } from "./widgets";

export const LINE_HEIGHT = 12;

const LONGEST_WORD = 16;
const CLOSING_MARKS = "，。、！？）";

/**
 * English breaks after a space; Chinese after any character, but not before its punctuation.
 * A regular expression would add 33 KB to the firmware.
 */
function nextBreak(words: string, start: number): number {
  if (words[start] === "（") start++;
  const limit = start + LONGEST_WORD;
  let end = start;
  for (let letter; end < limit && (letter = words[end]) > " " && letter <= "~";) end++;
  if (end === start) end++;
  while (end < words.length && CLOSING_MARKS.includes(words[end])) end++;
  return words[end] === " " ? end + 1 : end;
}

export class Typesetter {
  constructor(
    readonly display: Display,
    private readonly settings: { readonly language: number },
  ) {}

  say(words: Text): string {
    return words[this.settings.language];
  }

  widthOf(words: string, font = this.display.smallFont): number {
    return this.display.canvas.getTextWidth(words, font);
  }

  /** Cut short if need be. Only a player's name should ever need it. */
  cut(words: string, width: number): string {
    if (this.widthOf(words) <= width + 1) return words;
    while (words && this.widthOf(`${words}..`) > width + 1) words = words.slice(0, -1);
    return `${words}..`;
  }

  /** In the large font if that fits. */
  label(place: Box, words: string, color: Color, align = Align.Centre): Label {
    const font = this.fontFor(words, place);
    return new Label(place, this.cut(words, place.width), font, color, align);
  }

  private fontFor(words: string, { width, height }: Box): Font {
    const { largeFont, smallFont } = this.display;
    return height >= largeFont.height && this.widthOf(words, largeFont) <= width ? largeFont : smallFont;
  }

  wrap(words: string, width: number): string[] {
    if (this.widthOf(words) <= width) return [words];
    const lines: string[] = [];
    let line = "";
    for (let start = 0, end; start < words.length; start = end) {
      const piece = words.slice(start, (end = nextBreak(words, start)));
      const longer = line + piece;
      if (this.widthOf(longer.trimEnd()) <= width) line = longer;
      else {
        lines.push(line.trimEnd());
        line = piece;
      }
    }
    lines.push(line);
    return lines;
  }
}

// The plainest widgets: a patch of colour and a line of text.

import type { Canvas, Color, Font } from "../ports";
import { type Box, Placed } from "./scene";

export class Fill extends Placed {
  constructor(
    place: Box,
    private readonly color: Color,
  ) {
    super(place);
  }

  draw(canvas: Canvas): void {
    canvas.fillRectangle(this.color, this.x, this.y, this.width, this.height);
  }
}

/** A patch with its corners taken off. */
export function drawCard(canvas: Canvas, color: Color, { x, y, width, height }: Box): void {
  canvas.fillRectangle(color, x + 1, y, width - 2, height);
  canvas.fillRectangle(color, x, y + 1, width, height - 2);
}

/** In halves of the spare width. */
export const enum Align {
  Left,
  Centre,
  Right,
}

/** With no words it draws nothing, not even its card. */
export class Label extends Placed {
  card: Color | undefined = undefined;

  constructor(
    place: Box,
    public words: string,
    private readonly font: Font,
    public color: Color,
    private readonly align = Align.Centre,
  ) {
    super(place);
  }

  draw(canvas: Canvas): void {
    const { words, font, card } = this;
    if (!words) return;
    if (card !== undefined) drawCard(canvas, card, this);
    // The 1 is the gap that ends the last glyph.
    const spare = this.width + 1 - canvas.getTextWidth(words, font);
    const y = this.y + ((this.height + 1 - font.height) >> 1);
    canvas.drawText(words, font, this.color, this.x + ((spare * this.align) >> 1), y);
  }
}

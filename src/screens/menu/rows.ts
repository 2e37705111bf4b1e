// Sets a page's entries as rows on one or more sheets, as roomily as the panel allows.

import { ACCENT, BRIGHT, DIM, GOLD, SURFACE } from "../../paint/colors";
import type { Box, Widget } from "../../paint/scene";
import { LINE_HEIGHT, type Typesetter } from "../../paint/typesetter";
import { drawCard } from "../../paint/widgets";
import type { Canvas } from "../../ports";
import type { Text } from "../../text/text";
import type { Entry, Item, Picture } from "./page";

const WIDE_ROW = 160;
const VALUE_GAP = 4;
/** Above and below the words of a row, from the roomiest. */
const PADDINGS = Object.freeze([5, 4, 3, 2, 1, 0]);
/** Two taller rows could not be sent within the time allowed for a cursor move. */
const MOST_PADDING_OF_TWO_LINES = 3;

export class Row implements Widget {
  y = 0;
  height = 0;
  selected = false;
  readonly selectable: boolean;
  /** From the left; the value goes at the right of the last of them. */
  lines: string[] = [];
  value = "";
  detail: string[] = [];
  showsDetail = false;
  /** Starts a paragraph, or a run of another kind of row. */
  apart = false;
  private readonly inset: number;

  constructor(
    private readonly type: Typesetter,
    readonly x: number,
    readonly width: number,
    readonly item?: Item,
    readonly picture?: Picture,
  ) {
    this.selectable = item?.choose !== undefined || item?.change !== undefined;
    this.inset = insetOf(width);
    if (item) this.setItem(item);
  }

  readsLike(other: Row): boolean {
    const look = ({ lines, value, detail, item, selected }: Row): string =>
      [lines, value, detail, item?.color, selected].join();
    return look(this) === look(other);
  }

  measure(padding: number, inlineDetails: boolean): void {
    this.showsDetail = inlineDetails && this.detail.length > 0;
    const lines = this.lines.length + (this.showsDetail ? this.detail.length : 0);
    const roomy = lines > 1 ? Math.min(padding, MOST_PADDING_OF_TWO_LINES) : padding;
    const spare = this.selectable
      ? Math.max(1, 2 * roomy)
      : this.item
        ? Math.max(0, padding - 1)
        : (padding + 1) >> 1;
    this.height = this.picture?.height ?? lines * LINE_HEIGHT + spare;
  }

  draw(canvas: Canvas): void {
    const { lines, value, detail, selected, selectable, item } = this;
    const font = this.type.display.smallFont;
    if (selectable) drawCard(canvas, selected ? ACCENT : SURFACE, this);
    const x = this.x + this.inset;
    const count = lines.length + (this.showsDetail ? detail.length : 0);
    let y = this.y + ((this.height + 1 - count * LINE_HEIGHT) >> 1);
    const color = item?.color ?? (item && !selectable ? DIM : BRIGHT);
    for (let line = 0; line < count; line++, y += LINE_HEIGHT) {
      if (line < lines.length) canvas.drawText(lines[line], font, color, x, y);
      else canvas.drawText(detail[line - lines.length], font, selected ? BRIGHT : DIM, x, y);
      if (line !== lines.length - 1 || !value) continue;
      const right = this.x + this.width - this.inset + 1;
      const valueColor = item?.color ?? (selectable ? GOLD : BRIGHT);
      canvas.drawText(value, font, valueColor, right - canvas.getTextWidth(value, font), y);
    }
  }

  /** A value that does not fit beside its label goes below it. */
  private setItem({ label, cutsLabel, value, detail, change }: Item): void {
    const type = this.type;
    const room = this.width - 2 * this.inset + 1;
    this.lines = cutsLabel ? [type.cut(type.say(label), room)] : type.wrap(type.say(label), room);
    if (detail) this.detail = type.wrap(type.say(detail), room);
    if (!value) return;
    const words = type.say(value);
    this.value = !change ? words : this.width >= WIDE_ROW ? `◀${words}▶` : `<${words}>`;
    if (type.widthOf(this.lines[this.lines.length - 1]) + VALUE_GAP + type.widthOf(this.value) > room)
      this.lines.push("");
    this.value = type.cut(this.value, room);
  }
}

function insetOf(width: number): number {
  return width >= WIDE_ROW ? 8 : 3;
}

function isText(entry: Entry): entry is Text {
  return Array.isArray(entry);
}

function toRows(entries: readonly Entry[], type: Typesetter, { x, width }: Box): Row[] {
  const rows: Row[] = [];
  entries.forEach((entry) => {
    const first = rows.length;
    if (isText(entry))
      type.wrap(type.say(entry), width - 2 * insetOf(width) + 1).forEach((line) => {
        const row = new Row(type, x, width);
        row.lines = [line];
        rows.push(row);
      });
    else
      rows.push(
        "label" in entry ? new Row(type, x, width, entry) : new Row(type, x, width, undefined, entry),
      );
    const row = rows[first];
    const before = rows[first - 1];
    row.apart = before !== undefined && (!row.item || !before.item || row.selectable !== before.selectable);
  });
  return rows;
}

export interface Sheets {
  readonly sheets: readonly (readonly Row[])[];
  /** At the foot of the area, for the detail of the row under the cursor. */
  readonly detailLines: number;
}

function paginate(
  rows: readonly Row[],
  { y: top, height }: Box,
  padding: number,
  inlineDetails: boolean,
): Sheets {
  const detailLines = inlineDetails ? 0 : rows.reduce((most, row) => Math.max(most, row.detail.length), 0);
  const bottom = top + height - detailLines * LINE_HEIGHT;
  const sheets: Row[][] = [[]];
  let y = top;
  for (let index = 0, row; (row = rows[index]); index++) {
    row.measure(padding, inlineDetails);
    if (y > top) y += row.apart ? padding + 2 : row.selectable ? (padding > 1 ? 2 : 1) : 0;
    if (y + row.height > bottom) {
      sheets.push([]);
      y = top;
    }
    row.y = y;
    y += row.height;
    sheets[sheets.length - 1].push(row);
  }
  return { sheets, detailLines };
}

export function typeset(entries: readonly Entry[], type: Typesetter, area: Box): Sheets {
  const rows = toRows(entries, type, area);
  // Spacings that plainly cannot fit, or that differ only in details where there are none, are not tried.
  const mayFit = (padding: number): boolean => rows.length * (LINE_HEIGHT + (padding >> 1)) <= area.height;
  const tighter = PADDINGS.slice(rows.some((row) => row.detail.length > 0) ? 0 : 1, -1);
  const tries = [PADDINGS[0], ...tighter].filter(mayFit);
  for (let index = 0; index < tries.length; index++) {
    const result = paginate(rows, area, tries[index], index === 0 && tries[0] === PADDINGS[0]);
    if (result.sheets.length === 1) return result;
  }
  return paginate(rows, area, PADDINGS[PADDINGS.length - 1], false);
}

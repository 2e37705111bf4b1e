// Sets a page's entries as rows on one or more sheets, as roomily as the panel allows.

import { ACCENT, BRIGHT, DIM, GOLD, SURFACE } from "../../paint/colors";
import type { Box, Widget } from "../../paint/scene";
import { LINE_HEIGHT, type Typesetter } from "../../paint/typesetter";
import { drawCard } from "../../paint/widgets";
import type { Canvas } from "../../ports";
import type { Text } from "../../text/text";
import type { Entry, Item, Page, Picture } from "./page";

const WIDE_ROW = 160;
const VALUE_GAP = 4;
/** Above and below the words of a row. */
const MOST_PADDING = 5;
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
  private textTop = 0;
  private color = BRIGHT;
  private valueColor = BRIGHT;
  private valueX = 0;

  constructor(
    private readonly type: Typesetter,
    readonly x: number,
    readonly width: number,
    public item?: Item,
    readonly picture?: Picture,
  ) {
    this.selectable = item?.choose !== undefined || item?.change !== undefined;
    this.inset = insetOf(width);
    if (item) this.setItem(item);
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
    this.textTop = (spare + 1) >> 1;
  }

  draw(canvas: Canvas): void {
    const font = this.type.display.smallFont;
    const x = this.x + this.inset;
    let y = this.y + this.textTop;
    if (this.selectable) drawCard(canvas, this.selected ? ACCENT : SURFACE, this);
    for (let index = 0, line; (line = this.lines[index]) !== undefined; index += 1, y += LINE_HEIGHT)
      canvas.drawText(line, font, this.color, x, y);
    if (this.value) canvas.drawText(this.value, font, this.valueColor, this.valueX, y - LINE_HEIGHT);
    if (!this.showsDetail) return;
    for (let index = 0, line; (line = this.detail[index]) !== undefined; index += 1, y += LINE_HEIGHT)
      canvas.drawText(line, font, this.selected ? BRIGHT : DIM, x, y);
  }

  /** A value that does not fit beside its label goes below it. */
  private setItem({ label, cutsLabel, value, detail, change, color }: Item): void {
    const type = this.type;
    const room = this.width - 2 * this.inset + 1;
    this.color = color ?? (this.selectable ? BRIGHT : DIM);
    this.lines = cutsLabel ? [type.cut(type.say(label), room)] : type.wrap(type.say(label), room);
    if (detail) this.detail = type.wrap(type.say(detail), room);
    if (!value) return;
    const words = type.say(value);
    this.value = !change ? words : this.width >= WIDE_ROW ? `◀${words}▶` : `<${words}>`;
    let width = type.widthOf(this.value);
    if (type.widthOf(this.lines[this.lines.length - 1]) + VALUE_GAP + width > room) this.lines.push("");
    if (width > room) width = type.widthOf((this.value = type.cut(this.value, room)));
    this.valueX = this.x + this.inset + room - width;
    this.valueColor = color ?? (this.selectable ? GOLD : BRIGHT);
  }
}

function insetOf(width: number): number {
  return width >= WIDE_ROW ? 8 : 3;
}

function isText(entry: Entry): entry is Text {
  return Array.isArray(entry);
}

/** An entry, and the rows that it has been set in. */
interface SetEntry {
  readonly entry: Entry;
  readonly rows: readonly Row[];
}

function rowsOf(entry: Entry, type: Typesetter, { x, width }: Box): Row[] {
  if (!isText(entry))
    return ["label" in entry ? new Row(type, x, width, entry) : new Row(type, x, width, undefined, entry)];
  return type.wrap(type.say(entry), width - 2 * insetOf(width) + 1).map((line) => {
    const row = new Row(type, x, width);
    row.lines = [line];
    return row;
  });
}

/** A picture cannot be compared, so it never does. */
function readsAlike(one: Entry, other: Entry, language: number): boolean {
  if (isText(one) || isText(other)) return (one as Text)[language] === (other as Text)[language];
  return (
    "label" in one &&
    "label" in other &&
    one.value?.[language] === other.value?.[language] &&
    one.label[language] === other.label[language] &&
    one.detail?.[language] === other.detail?.[language] &&
    one.color === other.color &&
    !one.change === !other.change &&
    !one.choose === !other.choose
  );
}

/** Measuring words is most of the work, so an entry that reads as it did keeps its rows. */
function setEntries(
  entries: Page["entries"],
  type: Typesetter,
  area: Box,
  before: readonly SetEntry[],
): SetEntry[] {
  const set: SetEntry[] = [];
  const language = type.language();
  for (let index = 0, last: Row | undefined; index < entries.length; index++) {
    const entry = entries[index];
    if (!entry) continue;
    const old = before[set.length];
    const rows = old && readsAlike(old.entry, entry, language) ? old.rows : rowsOf(entry, type, area);
    const row = rows[0];
    if (row.item) row.item = entry as Item;
    row.apart = last !== undefined && (!row.item || !last.item || row.selectable !== last.selectable);
    last = rows[rows.length - 1];
    set.push({ entry, rows });
  }
  return set;
}

export interface Sheets {
  readonly sheets: readonly (readonly Row[])[];
  /** At the foot of the area, for the detail of the row under the cursor. */
  readonly detailLines: number;
}

export interface SetPage extends Sheets {
  readonly entries: readonly SetEntry[];
  readonly language: number;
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

function fitSheets(rows: readonly Row[], area: Box): Sheets {
  // Spacings that plainly cannot fit, or that differ only in details where there are none, are not tried.
  const hasDetails = rows.some((row) => row.detail.length > 0);
  for (let padding = MOST_PADDING; padding > 0; padding--) {
    if (rows.length * (LINE_HEIGHT + (padding >> 1)) > area.height) continue;
    let result = paginate(rows, area, padding, padding === MOST_PADDING);
    if (result.sheets.length > 1 && padding === MOST_PADDING && hasDetails)
      result = paginate(rows, area, padding, false);
    if (result.sheets.length === 1) return result;
  }
  return paginate(rows, area, 0, false);
}

/** Takes over those rows of `before` that still serve, and may move them. */
export function typeset(wanted: Page["entries"], type: Typesetter, area: Box, before?: SetPage): SetPage {
  const language = type.language();
  const entries = setEntries(wanted, type, area, before?.language === language ? before.entries : []);
  const { sheets, detailLines } = fitSheets(
    entries.flatMap((each) => each.rows),
    area,
  );
  return { sheets, detailLines, entries, language };
}

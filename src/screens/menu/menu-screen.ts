// The one mechanism behind every menu: shows a page, moves a cursor through it, and repaints the rows that change.

import { NEVER } from "../../engine/rules";
import { ACCENT, DIM } from "../../paint/colors";
import { box, type Scene } from "../../paint/scene";
import { LINE_HEIGHT } from "../../paint/typesetter";
import type { Label } from "../../paint/widgets";
import { Button } from "../../ports";
import { INTERFACE_EFFECTS } from "../../sound/effects";
import { type Text, text } from "../../text/text";
import { Pace, type Screen } from "../screen";
import type { Shell } from "../shell";
import { contentArea, framedScene } from "./chrome";
import type { Entry, Item, Page } from "./page";
import { type Row, type Sheets, typeset } from "./rows";

const CHOOSE = text("A:OK", "A:确定");
const CHOOSE_OR_BACK = text("A:OK  B:Back", "A:确定 B:返回");
const BACK = text("B:Back", "B:返回");
const NO_HINTS = text("", "");
const MORE = text("↓More", "↓翻页");
const MORE_OR_BACK = text("↓More B:Back", "↓翻页 B:返回");

/** A place for the cursor: a row that can be chosen, or a sheet that has none. */
interface Stop {
  readonly sheet: number;
  readonly row?: Row;
}

export class MenuScreen implements Screen {
  readonly pace = Pace.Waiting;
  page!: Page;
  private set!: Sheets;
  private stops: Stop[] = [];
  private details: Label[] = [];
  /** All that the scene shows apart from its rows. */
  private frame = "";

  constructor(
    private readonly shell: Shell,
    readonly id: string,
    private readonly build: () => Page,
    public cursor = 0,
  ) {}

  /** The item under the cursor. */
  get item(): Item | undefined {
    return this.stops[this.cursor].row?.item;
  }

  get sheet(): number {
    return this.stops[this.cursor].sheet;
  }

  get sheetCount(): number {
    return this.set.sheets.length;
  }

  enter(): Scene {
    this.typeset();
    return this.compose();
  }

  /** Four menus, one over another, would fill the heap. */
  cover(): void {
    this.page = { entries: [] };
    this.set = { sheets: [], detailLines: 0 };
    this.stops = [];
    this.details = [];
  }

  update(now: number): number {
    return this.page.update?.(now) ?? NEVER;
  }

  press(button: Button): void {
    const { shell, page, item } = this;
    const step = button === Button.Left || button === Button.Up ? -1 : 1;
    if (button === Button.Select) return;
    if (button === Button.Down || button === Button.Up) this.move(step);
    else if (button === Button.B) this.goBack();
    else if (button === Button.Start && page.start) page.start();
    else if (button >= Button.A && item?.choose) {
      shell.play(INTERFACE_EFFECTS.choose);
      item.choose();
    } else if (item?.change) {
      shell.play(INTERFACE_EFFECTS.cursor);
      item.change(step);
      this.refresh();
    } else if (!item && button >= Button.A && this.cursor === this.stops.length - 1) this.goBack();
    else if (!item) this.move(step);
  }

  /** Makes the page afresh, and repaints what differs. */
  refresh(): void {
    const shell = this.shell;
    if (shell.screen !== this || this.stops.length === 0) return;
    const before = this.shownRows();
    const frame = this.frame;
    this.typeset();
    const rows = this.shownRows();
    const scene = this.compose();
    const same = (row: Row, index: number): boolean =>
      row.y === before[index].y && row.height === before[index].height;
    if (frame !== this.frame || rows.length !== before.length || !rows.every(same))
      return shell.present(scene);
    shell.scene = scene;
    rows.forEach((row, index) => {
      if (row.picture || !row.readsLike(before[index])) scene.repaint(row);
    });
    this.repaintDetail();
  }

  private shownRows(): readonly Row[] {
    return this.set.sheets[this.sheet];
  }

  private canGoBack(): boolean {
    return this.page.back !== undefined || this.shell.canGoBack();
  }

  private goBack(): void {
    if (!this.canGoBack()) return;
    this.shell.play(INTERFACE_EFFECTS.back);
    if (this.page.back) this.page.back();
    else this.shell.back();
  }

  private move(step: number): void {
    const { shell, stops } = this;
    if (stops.length === 1) return;
    const from = stops[this.cursor];
    const to = stops[(this.cursor = (this.cursor + step + stops.length) % stops.length)];
    shell.play(INTERFACE_EFFECTS.cursor);
    if (from.row) from.row.selected = false;
    if (from.sheet !== to.sheet) return shell.present(this.compose());
    to.row!.selected = true;
    shell.scene.repaintAlone(to.row!);
    shell.scene.repaintAlone(from.row!);
    this.repaintDetail();
  }

  private repaintDetail(): void {
    const detail = this.stops[this.cursor].row?.detail ?? [];
    this.details.forEach((label, line) => {
      label.words = detail[line] ?? "";
      this.shell.scene.repaintAlone(label);
    });
  }

  private typeset(): void {
    const page = (this.page = this.build());
    const entries = page.entries.filter((entry): entry is Entry => !!entry);
    this.set = typeset(entries, this.shell.type, contentArea(this.shell, page.title !== undefined));
    this.stops = this.set.sheets.flatMap((rows, sheet) => {
      const stops: Stop[] = rows.filter((row) => row.selectable).map((row) => ({ sheet, row }));
      return stops.length ? stops : [{ sheet }];
    });
    this.cursor = Math.min(this.cursor, this.stops.length - 1);
  }

  private hints({ row }: Stop): Text {
    if (row) return this.canGoBack() ? CHOOSE_OR_BACK : CHOOSE;
    if (this.stops.length > 1) return this.canGoBack() ? MORE_OR_BACK : MORE;
    return this.canGoBack() ? BACK : NO_HINTS;
  }

  private compose(): Scene {
    const { shell, page } = this;
    const { sheets, detailLines } = this.set;
    const stop = this.stops[this.cursor];
    const sheet = sheets.length > 1 ? `${stop.sheet + 1}/${sheets.length}` : "";
    const hints = this.hints(stop);
    const scene = framedScene(shell, page.title, page.accent ?? ACCENT, hints, sheet);
    const { charge, low } = shell.housekeeper;
    this.frame = [page.title, page.accent, shell.type.say(hints), sheet, detailLines, charge, low].join();
    this.shownRows().forEach((row) => scene.add(row.picture?.draw(row) ?? row));
    if (stop.row) stop.row.selected = true;
    const { x, y, width, height } = contentArea(shell, false);
    this.details = Array.from({ length: detailLines }, (_, line) => {
      const place = box(x, y + height - (detailLines - line) * LINE_HEIGHT, width, LINE_HEIGHT);
      return scene.add(shell.type.label(place, stop.row?.detail[line] ?? "", DIM));
    });
    return scene;
  }
}

export function openMenu(shell: Shell, id: string, build: () => Page, cursor = 0): void {
  shell.open(new MenuScreen(shell, id, build, cursor));
}

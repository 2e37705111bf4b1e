// Remembers what the panel shows of a well, and sends the difference: the piece at once, in a few merged
// blocks, and rows that moved in slices short enough that a button never waits long.

import { type Game, Phase } from "../engine/game";
import type { Shape } from "../engine/shapes";
import { highestBit, lowestBit } from "../engine/well";
import type { Canvas, Display } from "../ports";
import type { WellPicture } from "./well-picture";

/** Opening a window takes as long as sending this many pixels. */
const WINDOW_PIXELS = 700;
const SLICE_MS = 2;

export class WellPainter {
  /** Bit masks by row: the solid cells as last seen, and the cells that wait for a slice. */
  private readonly seen: number[];
  private readonly stale: number[];
  /** Every stale row is below this. */
  staleTo = 0;

  // The piece on the panel; no shape while there is none.
  private shape: Shape | undefined = undefined;
  private x = 0;
  private y = 0;
  private landing = 0;

  // The block being gathered; `right` is 0 while there is none.
  private left = 0;
  private right = 0;
  private from = 0;
  private to = 0;

  private readonly canvas: Canvas;
  private readonly windowCells: number;
  private readonly sliceCells: number;

  /** Takes the panel to show the well as it is now. */
  constructor(
    private readonly game: Game,
    private readonly picture: WellPicture,
    display: Display,
  ) {
    const { well, piece } = game;
    const cellPixels = picture.cell * picture.cell;
    this.canvas = display.canvas;
    this.windowCells = Math.min(8, Math.ceil(WINDOW_PIXELS / cellPixels));
    // Drawing a cell takes about as long as sending 60 pixels of it.
    this.sliceCells = ((SLICE_MS * display.pixelsPerMs) / (cellPixels + 60)) | 0;
    this.seen = well.rows.slice(0, picture.rowsShown);
    this.stale = this.seen.map(() => 0);
    well.forgetChanges();
    if (game.phase === Phase.Falling) this.shape = piece.shape;
    this.x = piece.x;
    this.y = piece.y;
    this.landing = piece.landing;
  }

  /** Brings the piece, its ghost and newly locked cells up to date, and tells whether any had changed. */
  paintPiece(): boolean {
    const game = this.game;
    const { x, y, landing } = game.piece;
    const shape = game.phase === Phase.Falling ? game.piece.shape : undefined;
    const old = this.shape;
    const stackChanged = game.well.changedTo > 0;
    const shifted = shape !== old || x !== this.x;
    if (!shifted && !stackChanged && y === this.y) return false;

    if (old) this.gather(this.x, this.y, old.width, old.height);
    if (shape) this.gather(x, y, shape.width, shape.height);
    const ghostMoved = (shifted || landing !== this.landing) && this.picture.style.ghost;
    if (ghostMoved && old) this.gather(this.x, this.landing, old.width, old.height);
    if (stackChanged) this.followStack();
    if (ghostMoved && shape) this.gather(x, landing, shape.width, shape.height);
    if (this.right) this.picture.send(this.canvas, this.left, this.from, this.right, this.to);
    this.right = 0;
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.landing = landing;
    return true;
  }

  /** Sends the highest stale rows, which are the ones that the player is looking at. */
  paintSlice(): void {
    const { stale, sliceCells } = this;
    let to = this.staleTo;
    while (to > 0 && stale[to - 1] === 0) to--;
    let from = to;
    let left = 0;
    let right = 0;
    for (let columns = 0; from > 0 && stale[from - 1]; stale[--from] = 0) {
      columns |= stale[from - 1];
      const lowest = lowestBit(columns);
      const beyond = highestBit(columns) + 1;
      if (right && (beyond - lowest) * (to - from + 1) > sliceCells) break;
      left = lowest;
      right = beyond;
    }
    this.staleTo = from;
    this.picture.send(this.canvas, left, from, right, to);
  }

  /** Takes `steps` columns on each side of the middle out of the flashing rows. */
  wipe(steps: number): void {
    const { picture, game } = this;
    const { width, full, fullFrom } = game.well;
    const left = Math.max(0, ((width + 1) >> 1) - steps);
    const wiped = steps ? (1 << (width - left)) - (1 << left) : 0;
    const changed = wiped ^ picture.wiped;
    picture.wiped = wiped;
    if (changed)
      for (let rows = full; rows; rows &= rows - 1) this.markStale(fullFrom + lowestBit(rows), changed);
  }

  greyUpTo(rows: number): void {
    const picture = this.picture;
    while (picture.greyRows < rows) this.markStale(picture.greyRows++, this.game.well.fullRow);
  }

  private markStale(row: number, columns: number): void {
    if (row >= this.stale.length) return;
    this.stale[row] |= columns;
    if (row >= this.staleTo) this.staleTo = row + 1;
  }

  private followStack(): void {
    const seen = this.seen;
    const well = this.game.well;
    const { rows, moved, fullRow, changedFrom } = well;
    const to = Math.min(well.changedTo, seen.length);
    let locked = 0;
    for (let row = changedFrom; row < to; row++) {
      const solid = rows[row];
      if (moved || solid === fullRow) this.markStale(row, solid | seen[row]);
      else locked |= solid ^ seen[row];
      seen[row] = solid;
    }
    well.forgetChanges();
    if (!locked) return;
    const left = lowestBit(locked);
    this.gather(left, changedFrom, highestBit(locked) + 1 - left, to - changedFrom);
  }

  /** Adds a block to the one being gathered where one window is quicker than two, and else sends that one. */
  private gather(x: number, y: number, width: number, height: number): void {
    const { left, right, from, to } = this;
    let newLeft = x;
    let newRight = x + width;
    let newFrom = y;
    let newTo = y + height;
    if (right) {
      const bothLeft = left < x ? left : x;
      const bothRight = right > newRight ? right : newRight;
      const bothFrom = from < y ? from : y;
      const bothTo = to > newTo ? to : newTo;
      const apart = (right - left) * (to - from) + width * height + this.windowCells;
      if ((bothRight - bothLeft) * (bothTo - bothFrom) > apart)
        this.picture.send(this.canvas, left, from, right, to);
      else {
        newLeft = bothLeft;
        newRight = bothRight;
        newFrom = bothFrom;
        newTo = bothTo;
      }
    }
    this.left = newLeft;
    this.right = newRight;
    this.from = newFrom;
    this.to = newTo;
  }
}

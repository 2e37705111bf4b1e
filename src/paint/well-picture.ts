// Draws any block of a well's cells as they are now: the stack, the ghost and the falling piece.

import { type Game, Phase } from "../engine/game";
import { Kind, PIECE_CELLS } from "../engine/shapes";
import type { Bitmap, Canvas, Color } from "../ports";
import { box, Placed } from "./scene";
import type { WellTiles } from "./tiles";

export interface WellPlace {
  /** The top left corner of the rows shown. */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** Rows shown above the well. */
  readonly above: number;
}

export interface WellStyle {
  readonly tiles: WellTiles;
  /** Behind the rows above the well. */
  readonly sky: Color;
  readonly ghost: boolean;
  /** At game over the grey fills the empty cells too. */
  readonly curtain: boolean;
}

export class WellPicture extends Placed {
  readonly cell: number;
  readonly rowsShown: number;
  /** The columns of the flashing rows that are already gone. */
  wiped = 0;
  /** The rows, from the floor, that game over has turned grey. */
  greyRows = 0;
  /** The y of the pixel row below the floor. */
  private readonly floor: number;

  constructor(
    private readonly game: Game,
    { x, y, cell, above }: WellPlace,
    readonly style: WellStyle,
  ) {
    super(box(x, y, game.well.width * cell, (game.well.height + above) * cell));
    this.cell = cell;
    this.rowsShown = game.well.height + above;
    this.floor = y + this.height;
  }

  draw(canvas: Canvas, top: number, bottom: number): void {
    const { cell, floor } = this;
    const from = Math.max(0, ((floor - bottom) / cell) | 0);
    const to = Math.min(this.rowsShown, ((floor - top + cell - 1) / cell) | 0);
    this.drawCells(canvas, 0, from, this.game.well.width, to);
  }

  /** Sends columns `left` up to `right` of rows `from` up to `to`, in a window of their own. */
  send(canvas: Canvas, left: number, from: number, right: number, to: number): void {
    const cell = this.cell;
    if (to > this.rowsShown) to = this.rowsShown;
    if (from >= to) return;
    canvas.begin(this.x + left * cell, this.floor - to * cell, (right - left) * cell, (to - from) * cell);
    this.drawCells(canvas, left, from, right, to);
    canvas.end();
  }

  private drawCells(canvas: Canvas, left: number, from: number, right: number, to: number): void {
    const { cell, floor, game, style } = this;
    const { well, piece } = game;
    const x = this.x + left * cell;
    const width = (right - left) * cell;
    const brim = to < well.height ? to : well.height;
    if (to > brim) canvas.fillRectangle(style.sky, x, floor - to * cell, width, (to - from) * cell);
    if (brim > from)
      canvas.fillPattern(style.tiles.empty, x, floor - brim * cell, width, (brim - from) * cell);
    if (from < well.top || from < this.greyRows) this.drawStack(canvas, (1 << right) - (1 << left), from, to);

    if (game.phase !== Phase.Falling) return;
    const { shape, y, landing } = piece;
    if (style.ghost && landing < y && landing < to && landing + shape.height > from)
      this.drawPiece(canvas, style.tiles.ghost[shape.kind], landing, to);
    if (y < to && y + shape.height > from) this.drawPiece(canvas, style.tiles.falling[shape.kind], y, to);
  }

  private drawStack(canvas: Canvas, columns: number, from: number, to: number): void {
    const { cell, x, greyRows, style } = this;
    const { rows, kinds, width, height, fullRow } = this.game.well;
    const stack = style.tiles.stack;
    for (let row = from, y = this.floor - (from + 1) * cell; row < to; row++, y -= cell) {
      let solid = rows[row];
      let plain: Bitmap | undefined;
      if (row < greyRows) {
        plain = stack[Kind.Garbage];
        if (style.curtain && row < height) solid = fullRow;
      } else if (solid === fullRow) {
        plain = style.tiles.flash;
        solid &= ~this.wiped;
      }
      const first = row * width;
      for (solid &= columns; solid;) {
        // `highestBit`, written out: the call would cost as much as the rest of the cell.
        const column = 31 - Math.clz32(solid);
        solid ^= 1 << column;
        canvas.drawBitmap(plain ?? stack[kinds[first + column]], x + column * cell, y);
      }
    }
  }

  private drawPiece(canvas: Canvas, tile: Bitmap, row: number, to: number): void {
    const cell = this.cell;
    const piece = this.game.piece;
    const { cellX, cellY } = piece.shape;
    const x = this.x + piece.x * cell;
    const y = this.floor - (row + 1) * cell;
    const room = to - row;
    for (let index = PIECE_CELLS; index--;) {
      const up = cellY[index];
      if (up < room) canvas.drawBitmap(tile, x + cellX[index] * cell, y - up * cell);
    }
  }
}

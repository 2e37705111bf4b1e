// Draws any block of a well's cells as they are now: the stack, the ghost and the falling piece.
// Every move is drawn here, so fields are read in place: XS spends more on a local than on a few reads.

import { type Game, Phase } from "../engine/game";
import type { Piece } from "../engine/piece";
import { Kind } from "../engine/shapes";
import type { Well } from "../engine/well";
import type { Bitmap, Canvas, Color } from "../ports";
import { drawShape } from "./blocks";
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
  private readonly well: Well;
  private readonly piece: Piece;
  private readonly tiles: WellTiles;

  constructor(
    private readonly game: Game,
    { x, y, cell, above }: WellPlace,
    readonly style: WellStyle,
  ) {
    super(box(x, y, game.well.width * cell, (game.well.height + above) * cell));
    this.cell = cell;
    this.rowsShown = game.well.height + above;
    this.floor = y + this.height;
    this.well = game.well;
    this.piece = game.piece;
    this.tiles = style.tiles;
  }

  draw(canvas: Canvas, top: number, bottom: number): void {
    const { cell, floor } = this;
    const from = Math.max(0, ((floor - bottom) / cell) | 0);
    this.drawCells(canvas, 0, from, this.well.width, ((floor - top + cell - 1) / cell) | 0, false);
  }

  /** Columns `left` up to `right` of rows `from` up to `to`: `alone` in a window of their own, or in an open one. */
  drawCells(canvas: Canvas, left: number, from: number, right: number, to: number, alone: boolean): void {
    if (to > this.rowsShown) to = this.rowsShown;
    if (from >= to) return;
    const x = this.x + left * this.cell;
    const y = this.floor - to * this.cell;
    const width = (right - left) * this.cell;
    const height = (to - from) * this.cell;
    if (alone) canvas.begin(x, y, width, height);

    if (to <= this.well.height) canvas.fillPattern(this.tiles.empty, x, y, width, height);
    else this.drawSky(canvas, x, y, width, height);
    if (from < this.well.top || from < this.greyRows) this.drawStack(canvas, left, from, right, to);
    if (this.game.phase === Phase.Falling) {
      const piece = this.piece;
      const below = from - piece.shape.height;
      if (piece.landing > below && piece.landing < to && this.style.ghost && piece.landing < piece.y)
        this.drawPiece(canvas, this.tiles.ghost[piece.shape.kind], piece.landing);
      if (piece.y > below && piece.y < to)
        this.drawPiece(canvas, this.tiles.falling[piece.shape.kind], piece.y);
    }

    if (alone) canvas.end();
  }

  /** For a block that reaches above the well. */
  private drawSky(canvas: Canvas, x: number, y: number, width: number, height: number): void {
    const brim = this.floor - this.well.height * this.cell;
    canvas.fillRectangle(this.style.sky, x, y, width, height);
    if (y + height > brim) canvas.fillPattern(this.tiles.empty, x, brim, width, y + height - brim);
  }

  private drawStack(canvas: Canvas, left: number, from: number, right: number, to: number): void {
    const { well, cell } = this;
    const kinds = well.kinds;
    const stack = this.tiles.stack;
    const columns = (1 << right) - (1 << left);
    for (let row = from, solid, plain, at, x, y; row < to; row++) {
      solid = well.rows[row];
      plain = undefined;
      if (row < this.greyRows) {
        plain = stack[Kind.Garbage];
        if (this.style.curtain && row < well.height) solid = well.fullRow;
      } else if (solid === well.fullRow) {
        plain = this.tiles.flash;
        solid &= ~this.wiped;
      }
      if (!(solid = (solid & columns) >> left)) continue;
      y = this.floor - (row + 1) * cell;
      for (at = row * well.width + left, x = this.x + left * cell; solid; solid >>= 1, at++, x += cell)
        if (solid & 1) canvas.drawBitmap(plain ?? stack[kinds[at]], x, y);
    }
  }

  private drawPiece(canvas: Canvas, tile: Bitmap, row: number): void {
    const shape = this.piece.shape;
    const x = this.x + this.piece.x * this.cell;
    if (row + shape.height <= this.rowsShown)
      return drawShape(canvas, tile, shape, x, this.floor - row * this.cell);
    // Cell by cell, since something else may be on the panel above the picture.
    for (let index = shape.cellX.length; index--;) {
      const y = this.floor - (row + shape.cellY[index] + 1) * this.cell;
      if (y >= this.y) canvas.drawBitmap(tile, x + shape.cellX[index] * this.cell, y);
    }
  }
}

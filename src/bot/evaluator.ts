// Prices a placement by how much worse it makes the stack. It keeps the well as one bit mask a column, so that
// most placements are priced from the piece's own columns, however high the stack is.

import { freeze } from "../engine/freeze";
import { PIECE_CELLS, SHAPES, type Shape } from "../engine/shapes";
import { highestBit, lowestBit, type Well } from "../engine/well";
import { Cost, Step, SURFACE } from "./weights";

/** A column's mask holds this many rows, counted from the top of the stack, and a piece on them. */
const enum Column {
  SeenRows = 26,
  Solid = 0x3fffffff,
  WallHeight = 63,
}

/** The kind of step, by its rise plus `Column.WallHeight`. */
const STEPS = freeze(
  Array.from({ length: 2 * Column.WallHeight + 1 }, (_, index) => {
    const rise = index - Column.WallHeight;
    if (Math.abs(rise) > Column.SeenRows + PIECE_CELLS) return Step.Wall;
    return Step.Steepest + Math.max(-Step.Steepest, Math.min(Step.Steepest, rise));
  }),
);

/** `SURFACE` by the step into a column, then the step out of it. */
const BETWEEN_STEPS = freeze(
  Array.from({ length: Step.Kinds }, (_, into) =>
    Array.from({ length: Step.Kinds }, (_, out) => {
      if (into === Step.BeyondWall || out === Step.BeyondWall) return 0;
      return SURFACE[into === Step.Wall ? into : 2 * Step.Steepest - into][out];
    }),
  ),
);

/** By `Shape.index`: a mask for each column. */
const SHAPE_COLUMNS = freeze(
  SHAPES.map(({ width, rows }) =>
    Array.from({ length: width }, (_, x) => rows.reduce((mask, row, y) => mask | (((row >> x) & 1) << y), 0)),
  ),
);

// By the mask of one column of a piece. XS reads a table several times faster than it calls a function.
const CELL_COUNTS = freeze(Array.from({ length: 16 }, (_, mask) => countBits(mask)));
const BOTTOMS = freeze(Array.from({ length: 16 }, (_, mask) => lowestBit(mask)));
const TOPS = freeze(Array.from({ length: 16 }, (_, mask) => highestBit(mask) + 1));

export class Evaluator {
  /** The last placement clears rows or slips under a roof: its price needs `reshape` and `priceReshaped`. */
  reshapes = false;

  /** The columns that count: all, or all but the last while that is kept open for four rows at once. */
  private width = 0;
  /** The row that is bit 0 of a column. */
  private floor = 0;
  private covered = 0;
  private holeRows = 0;
  /** What the surface and the holes cost now. */
  private total = 0;

  // By column, counted from 1: the walls are columns too.
  private readonly columns: number[];
  private readonly heights: number[];
  /** The step into each column. */
  private readonly steps: number[];
  /** The cost of the surface to the left of each column. */
  private readonly surfaceBefore: number[];
  /** The rows that are solid in every column to the left, and from each column on. */
  private readonly solidBefore: number[];
  private readonly solidFrom: number[];
  private readonly reshaped: number[];

  // Of the last placement: the rows that it fills, and the part of its price that does not need the whole well.
  private full = 0;
  private ownCost = 0;

  constructor(private readonly well: Well) {
    const byColumn = (value: number): number[] => new Array<number>(well.width + 3).fill(value);
    this.columns = byColumn(Column.Solid);
    this.heights = byColumn(Column.WallHeight);
    this.steps = byColumn(Step.BeyondWall);
    this.surfaceBefore = byColumn(0);
    this.solidBefore = byColumn(Column.Solid);
    this.solidFrom = byColumn(Column.Solid);
    this.reshaped = byColumn(0);
  }

  /** Starts on the well as it now is. Returns how many rows `readRow` must then be given, from the top. */
  readOutline(): number {
    const { well, columns, heights } = this;
    const floor = (this.floor = Math.max(0, well.top - Column.SeenRows));
    for (let x = well.width, height; x; x--) {
      height = well.heights[x - 1] - floor;
      columns[x] = (1 << (heights[x] = height > 0 ? height : 0)) - 1;
    }
    this.covered = this.holeRows = 0;
    return well.top - floor;
  }

  /** Returns how many holes the row has. */
  readRow(row: number): number {
    const cells = this.well.rows[this.floor + row];
    let count = 0;
    for (let holes = (this.covered |= cells) ^ cells; holes; holes &= holes - 1, count++)
      this.columns[32 - Math.clz32(holes & -holes)] ^= 1 << row;
    if (count) this.holeRows |= 1 << row;
    return count;
  }

  /** Follows the rows. A stack lower than `keepBelow` keeps its last column open, if no holes are in the way. */
  readSurface(keepBelow: number): void {
    const { well, columns, heights, steps, surfaceBefore, solidBefore, solidFrom } = this;
    let width = well.width;
    for (let x = width, solid = Column.Solid; x; x--) solidFrom[x] = solid &= columns[x];
    if (well.top < keepBelow && this.holeRows >> heights[width] === 0) {
      columns[width] = Column.Solid;
      heights[width--] = Column.WallHeight;
    }
    let cost = 0;
    for (let x = 1, step = Step.BeyondWall, solid = Column.Solid; x <= width + 1; x++) {
      surfaceBefore[x] = cost +=
        BETWEEN_STEPS[step][(step = steps[x] = STEPS[heights[x] - heights[x - 1] + Column.WallHeight])];
      solidBefore[x] = solid &= columns[x - 1];
    }
    steps[width + 2] = Step.BeyondWall;
    surfaceBefore[width + 2] = this.total = cost + BETWEEN_STEPS[steps[width + 1]][Step.BeyondWall];
    this.width = width;
  }

  /** Ends the reading. */
  readHoles(): void {
    this.total += priceHoles(this.columns, this.width);
  }

  price(shape: Shape, x: number, y: number): number {
    const { columns, heights } = this;
    const shapeColumns = SHAPE_COLUMNS[shape.index];
    const first = x + 1;
    const end = first + shape.width;
    let own = Cost.Landing * (y + y + shape.height) + Cost.Contact * -shape.height;
    if (y + shape.height > this.well.height) own += Cost.RowAboveWell * (y + shape.height - this.well.height);
    if (end > this.width + 1) return own + this.priceInKeptColumn(shape, y);
    y = y > this.floor ? y - this.floor : 0;

    let full = (this.solidBefore[first] & this.solidFrom[end]) >> y;
    let cost = this.surfaceBefore[x] - this.surfaceBefore[end + 1];
    let step = this.steps[x];
    let left = heights[x];
    let gaps = 0;
    let tucked = false;
    for (let cells, top, gap; ++x < end; left = top) {
      cells = shapeColumns[x - first];
      top = y + TOPS[cells];
      gap = y + BOTTOMS[cells] - heights[x];
      full &= (columns[x] >> y) | cells;
      own +=
        Cost.Contact *
        (CELL_COUNTS[cells & (columns[x - 1] >> y)] + CELL_COUNTS[cells & (columns[x + 1] >> y)]);
      cost += BETWEEN_STEPS[step][(step = STEPS[top - left + Column.WallHeight])];
      if (gap > 0) {
        gaps |= ((1 << gap) - 1) << heights[x];
        cost += Cost.Roof + Cost.Hole * gap + Cost.Depth * (top - heights[x]);
      } else if (gap < 0) tucked = true;
      else if (columns[x] & (columns[x] + 1)) cost += Cost.Depth * (top - heights[x]);
    }
    if ((this.reshapes = full !== 0 || tucked)) {
      this.full = full;
      return (this.ownCost = own);
    }
    if (gaps) cost += Cost.RowWithHoles * countBits(gaps & ~this.holeRows);
    cost += BETWEEN_STEPS[step][(step = STEPS[heights[end] - left + Column.WallHeight])];
    return own + cost + BETWEEN_STEPS[step][this.steps[end + 1]];
  }

  private priceInKeptColumn(shape: Shape, y: number): number {
    this.reshapes = false;
    const fills = shape.height === PIECE_CELLS && ((this.solidBefore[this.width + 1] >> y) & 15) === 15;
    return fills ? Cost.FourRows : Cost.BlockingKeptColumn;
  }

  /** Works out the stack that the last placement leaves. */
  reshape(shape: Shape, x: number, y: number): void {
    const { columns, reshaped, width } = this;
    const shapeColumns = SHAPE_COLUMNS[shape.index];
    const rows = CELL_COUNTS[this.full];
    y = Math.max(0, y - this.floor);
    for (let column = width; column; column--) reshaped[column] = columns[column];
    for (let column = shape.width; column--;) {
      reshaped[x + 1 + column] |= shapeColumns[column] << y;
      this.ownCost += Cost.ClearedCell * rows * CELL_COUNTS[shapeColumns[column] & this.full];
    }
    this.ownCost += Cost.ClearedRow * rows + Cost.Hole * (rows * width - PIECE_CELLS);
    this.full <<= y;
  }

  /** Removes one of the rows that the last placement fills, and tells whether there was one. */
  clearRow(): boolean {
    if (this.full === 0) return false;
    const row = 1 << highestBit(this.full);
    this.full ^= row;
    for (let x = this.width, reshaped = this.reshaped, below = row - 1; x; x--)
      reshaped[x] = (reshaped[x] & below) | ((reshaped[x] >> 1) & ~below);
    return true;
  }

  priceReshapedSurface(): void {
    const { reshaped, width } = this;
    let cost = 0;
    let step = Step.BeyondWall;
    for (let x = 1, left = Column.WallHeight, height; x <= width; x++, left = height) {
      height = 32 - Math.clz32(reshaped[x]);
      cost += BETWEEN_STEPS[step][(step = STEPS[height - left + Column.WallHeight])];
    }
    this.ownCost += cost + BETWEEN_STEPS[step][Step.Wall];
  }

  priceReshaped(): number {
    return this.ownCost + priceHoles(this.reshaped, this.width) - this.total;
  }
}

/** Heights stand in for the count of holes: they differ by the count of cells, which the caller knows. */
function priceHoles(columns: readonly number[], width: number): number {
  let cost = 0;
  let holeRows = 0;
  for (let column, height, holes; width; width--) {
    column = columns[width];
    height = 32 - Math.clz32(column);
    cost += Cost.Hole * height;
    if ((holes = column ^ ((1 << height) - 1)) === 0) continue;
    holeRows |= holes;
    cost += Cost.Depth * (height + Math.clz32(holes & -holes) - 31);
    for (holes &= column >> 1; holes; holes &= holes - 1) cost += Cost.Roof;
  }
  return cost + Cost.RowWithHoles * countBits(holeRows);
}

function countBits(mask: number): number {
  let count = 0;
  for (; mask; mask &= mask - 1) count++;
  return count;
}

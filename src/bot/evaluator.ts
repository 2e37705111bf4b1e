// Prices the stack that a placement would leave. It keeps the well as one bit mask a column, with running
// totals, so that most placements are priced from the piece's own columns, however high the stack is.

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

const NO_CELLS = freeze(new Array<number>(16).fill(0));

const BIT_COUNTS = freeze(Array.from({ length: 1024 }, (_, mask) => mask.toString(2).split("1").length - 1));

export class Evaluator {
  /** The columns that count: all, or all but the last while that is kept open for four rows at once. */
  private width = 0;
  /** The row that is bit 0 of a column. */
  private floor = 0;
  private covered = 0;
  private holeRows = 0;
  // By column, counted from 1: the walls are columns too.
  private readonly columns: number[];
  private readonly cleared: number[];
  private readonly heights: number[];
  private readonly steps: number[];
  /** The costs that stay the same for a piece that starts in this column, and for one that ends before it. */
  private readonly before: number[];
  private readonly after: number[];

  constructor(private readonly well: Well) {
    const byColumn = (value: number): number[] => new Array<number>(well.width + 3).fill(value);
    this.columns = byColumn(Column.Solid);
    this.cleared = byColumn(0);
    this.heights = byColumn(Column.WallHeight);
    this.steps = byColumn(Step.BeyondWall);
    this.before = byColumn(0);
    this.after = byColumn(0);
  }

  /** Starts on the well as it now is. Returns how many rows, from the top, `readRow` must then be given. */
  readOutline(): number {
    const { well, columns } = this;
    const floor = (this.floor = Math.max(0, well.top - Column.SeenRows));
    for (let x = well.width, heights = well.heights; x > 0; x--)
      columns[x] = (1 << Math.max(0, heights[x - 1] - floor)) - 1;
    this.covered = this.holeRows = 0;
    return well.top - floor;
  }

  /** Returns how many holes the row has. */
  readRow(row: number): number {
    const cells = this.well.rows[this.floor + row];
    let holes = (this.covered |= cells) ^ cells;
    if (holes === 0) return 0;
    this.holeRows |= 1 << row;
    let count = 0;
    for (; holes; holes &= holes - 1, count++) this.columns[lowestBit(holes) + 1] ^= 1 << row;
    return count;
  }

  /** Ends the reading. A stack with no more than `highestKept` rows keeps its last column open, if it can. */
  addUp(highestKept: number): void {
    const { well, columns, heights, steps, before, after } = this;
    const keeps = well.top < highestKept && this.holeRows >> well.heights[well.width - 1] === 0;
    const width = (this.width = keeps ? well.width - 1 : well.width);
    columns[width + 1] = Column.Solid;
    steps[width + 2] = Step.BeyondWall;
    let cost = 0;
    let own = 0;
    for (let x = 1, column, height, surface; x <= width + 1; x++) {
      column = columns[x];
      height = heights[x] = x > width ? Column.WallHeight : 32 - Math.clz32(column);
      surface = BETWEEN_STEPS[steps[x - 1]][(steps[x] = STEPS[height - heights[x - 1] + Column.WallHeight])];
      after[x - 1] = cost + surface;
      before[x] = cost += own;
      cost += surface + Cost.RowChange * countBits(column ^ columns[x - 1]);
      own = x > width ? 0 : columnCost(column, height);
    }
    after[width + 1] = cost;
    for (let x = 1; x <= width + 1; x++) after[x] = cost - after[x];
  }

  /** The rows that a placement fills: bit n is row `y` + n. */
  fullRows(shape: Shape, x: number, y: number): number {
    const { rows, fullRow } = this.well;
    let full = 0;
    for (let row = shape.height; row--;)
      if ((rows[y + row] | (shape.rows[row] << x)) === fullRow) full |= 1 << row;
    return full;
  }

  /** For a placement that fills no row. */
  price(shape: Shape, x: number, y: number): number {
    const to = x + shape.width + 1;
    if (to > this.width + 1) return Cost.BlockingKept + this.priceLanding(shape, y);
    const row = y > this.floor ? y - this.floor : 0;
    return (
      this.priceLanding(shape, y) +
      this.priceColumns(this.columns, SHAPE_COLUMNS[shape.index], row, x + 1, to, this.holeRows)
    );
  }

  /** Works out the stack that is left once a placement's `full` rows have gone, for `priceClear`. */
  clear(shape: Shape, x: number, y: number, full: number): void {
    const { columns, cleared, width } = this;
    const cells = SHAPE_COLUMNS[shape.index];
    const row = Math.max(0, y - this.floor);
    for (let column = width; column; column--) cleared[column] = columns[column];
    for (let column = shape.width; column--;) cleared[x + 1 + column] |= cells[column] << row;
    while (full) {
      const gone = highestBit(full);
      full ^= 1 << gone;
      for (let column = width, below = (1 << (row + gone)) - 1; column; column--)
        cleared[column] = (cleared[column] & below) | ((cleared[column] >> 1) & ~below);
    }
  }

  priceClear(shape: Shape, x: number, y: number, full: number): number {
    const rows = BIT_COUNTS[full];
    const cost = this.priceLanding(shape, y);
    if (x + shape.width > this.width)
      return cost + (rows === PIECE_CELLS ? Cost.FourRows : Cost.BlockingKept);
    let cells = 0;
    for (let row = shape.height; row--;) if (full & (1 << row)) cells += BIT_COUNTS[shape.rows[row]];
    return (
      cost +
      rows * (Cost.ClearedRow + Cost.Hole * this.width + Cost.ClearedCell * cells) +
      this.priceColumns(this.cleared, NO_CELLS, 0, 1, this.width + 1, 0)
    );
  }

  private priceLanding(shape: Shape, y: number): number {
    const above = y + shape.height;
    const over = above - this.well.height;
    return Cost.Landing * (y + above) + (over > 0 ? Cost.RowAboveWell * over : 0);
  }

  /** The cost of the whole stack, if `columns` from `from` up to `to` had `cells` added at `row`. */
  private priceColumns(
    columns: readonly number[],
    cells: readonly number[],
    row: number,
    from: number,
    to: number,
    holeRows: number,
  ): number {
    let left = this.columns[from - 1];
    let leftHeight = this.heights[from - 1];
    let step = this.steps[from - 1];
    let cost = this.before[from] + this.after[to];
    for (let x = from, column, height; x < to; x++) {
      column = columns[x] | (cells[x - from] << row);
      height = 32 - Math.clz32(column);
      holeRows |= column ^ ((1 << height) - 1);
      cost +=
        BETWEEN_STEPS[step][(step = STEPS[height - leftHeight + Column.WallHeight])] +
        Cost.RowChange * countBits(column ^ left) +
        columnCost(column, height);
      left = column;
      leftHeight = height;
    }
    const lastStep = STEPS[this.heights[to] - leftHeight + Column.WallHeight];
    return (
      cost +
      BETWEEN_STEPS[step][lastStep] +
      BETWEEN_STEPS[lastStep][this.steps[to + 1]] +
      Cost.RowChange * countBits(left ^ this.columns[to]) +
      Cost.RowWithHoles * countBits(holeRows)
    );
  }
}

/** Every placement adds four cells, so what the heights gain beyond that is holes. */
function columnCost(column: number, height: number): number {
  const holes = column ^ ((1 << height) - 1);
  if (holes === 0) return Cost.Hole * height;
  return (
    Cost.Hole * height +
    Cost.Roof * countBits(holes & (column >> 1)) +
    Cost.Depth * (height - lowestBit(holes))
  );
}

function countBits(mask: number): number {
  if (mask < 1024) return BIT_COUNTS[mask];
  return BIT_COUNTS[mask & 1023] + BIT_COUNTS[(mask >> 10) & 1023] + BIT_COUNTS[mask >> 20];
}

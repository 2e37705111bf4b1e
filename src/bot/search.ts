// Finds the best place that a piece can reach, and the way there. It moves a spare piece by the engine's own
// rules, breadth first, and lets gravity pull it down between one action and the next.

import { Action } from "../engine/actions";
import { freeze } from "../engine/freeze";
import { Piece } from "../engine/piece";
import { NEVER } from "../engine/rules";
import { FACINGS, SHAPES, type Shape } from "../engine/shapes";
import { quartersOf } from "../engine/steering";
import type { Turning } from "../engine/turning";
import type { Well } from "../engine/well";
import { Evaluator } from "./evaluator";

/** How the piece falls while it is steered. Times are milliseconds, counted from the start of the search. */
export interface Timing {
  readonly firstAction: number;
  readonly betweenActions: number;
  readonly firstFall: number;
  /** 0 is straight to the floor. */
  readonly gravity: number;
  /** There is no lock delay. */
  readonly locksOnFall: boolean;
}

/** XS bytecodes, counted and rounded up. They only say where a slice ends, never what is chosen. */
const enum Work {
  Slice = 1900,
  Outline = 500,
  Row = 90,
  Hole = 70,
  AddUp = 1900,
  Move = 900,
  Clear = 1500,
  PriceClear = 1900,
}

const enum Stage {
  Outline,
  Rows,
  AddUp,
  Moves,
  Clear,
  PriceClear,
  Done,
}

/** The most that one step of each stage takes. */
const STAGE_WORK = freeze([
  Work.Outline,
  Work.Row + 9 * Work.Hole,
  Work.AddUp,
  Work.Move,
  Work.Clear,
  Work.PriceClear,
]);

/** A node is a position and the action that led there from its parent, packed into one integer. */
const enum Node {
  ActionMask = 7,
  ShapeShift = 3,
  ShapeMask = 31,
  XShift = 8,
  XMask = 15,
  YShift = 12,
  LandingShift = 18,
  RowMask = 63,
  ParentShift = 24,
  Most = 128,
}

/** Sets of actions: bit n is the action n. */
const enum Moves {
  Shifts = (1 << Action.Left) | (1 << Action.Right),
  All = Shifts | (1 << Action.Clockwise) | (1 << Action.CounterClockwise),
}

/** What is worth trying after each action while in the air, where turning first reaches everything. */
const AIR_MOVES = freeze([
  Moves.All,
  1 << Action.Left,
  1 << Action.Right,
  Moves.Shifts | (1 << Action.Clockwise),
  Moves.Shifts,
  0,
  Moves.All,
]);

/** Fewer than the moves that restart the lock delay. */
const LONGEST_ROUTE = 12;

/** By `Shape.index`: the first facing with the same cells. */
const SAME_FACING = freeze(
  SHAPES.map((shape) => SHAPES.find(({ rows }) => rows.join() === shape.rows.join())!.facing),
);

export class Search {
  /** The best placement so far. */
  shape = SHAPES[0];
  x = 0;
  y = 0;
  /** Below this height it stacks for four rows at once. */
  highestKept = 0;
  /** Each cost is misjudged by up to this much, by a hash of `salt` and the placement. */
  blur = 0;
  salt = 0;

  private readonly evaluator: Evaluator;
  private readonly piece: Piece;
  private readonly nodes = new Int32Array(Node.Most);
  /** The landing rows found so far, as masks: by piece, facing and column. */
  private readonly found: Int32Array;
  private timing!: Timing;
  private stage = Stage.Done;
  private unreadRows = 0;
  private count = 0;
  /** The node being moved from, as it stands when its turn comes, and the moves left to try. */
  private parent = 0;
  private from = 0;
  private moves = 0;
  /** The nodes up to `levelEnd` are `depth` actions from the start. */
  private depth = 0;
  private levelEnd = 0;
  private fallen = 0;
  private falls = 0;
  private full = 0;
  private best = 0;
  private bestCost = 0;
  private firstKind = 0;
  private start = 0;
  private held = 0;

  constructor(
    private readonly well: Well,
    turning: Turning,
  ) {
    this.evaluator = new Evaluator(well);
    this.piece = new Piece(well, turning);
    this.found = new Int32Array(2 * FACINGS * well.width);
  }

  /** Starts anew from where `piece` is. Neither the well nor `timing` may change before the search is done. */
  begin(piece: Piece, timing: Timing): void {
    this.timing = timing;
    this.stage = Stage.Outline;
    this.firstKind = piece.shape.kind;
    this.start = pack(piece, 0, 0);
    this.held = 0;
  }

  /** Adds the choice of holding, which would bring in `shape` at this place. */
  allowHold(shape: Shape, x: number, y: number): void {
    const piece = this.piece;
    if (shape.kind === this.firstKind || !piece.put(shape, x, y)) return;
    piece.fall(1);
    this.held = pack(piece, Action.Hold, 0);
  }

  /** Works for about a millisecond, and tells whether more is left. */
  slice(): boolean {
    for (let work = 0; this.stage !== Stage.Done; work += this.step())
      if (work + STAGE_WORK[this.stage] > Work.Slice) return true;
    return false;
  }

  finish(): void {
    while (this.stage !== Stage.Done) this.step();
  }

  /** The action that brings `piece`, `done` actions along the route, nearer; 0 if it has left the route. */
  nextAction(piece: Piece, done: number): Action | 0 {
    const nodes = this.nodes;
    let length = 0;
    for (let node = this.best; node; node = nodes[node] >> Node.ParentShift) length++;
    let action = Action.Drop;
    let node = nodes[this.best];
    for (; length > done; length--) {
      action = node & Node.ActionMask;
      node = nodes[node >> Node.ParentShift];
    }
    const onRoute =
      piece.shape.index === ((node >> Node.ShapeShift) & Node.ShapeMask) &&
      piece.x === ((node >> Node.XShift) & Node.XMask) &&
      piece.landing === ((node >> Node.LandingShift) & Node.RowMask);
    return onRoute ? action : 0;
  }

  /** Returns the work that it took. */
  private step(): number {
    const { evaluator, piece } = this;
    switch (this.stage) {
      case Stage.Moves:
        return this.tryMove();
      case Stage.Rows:
        if (this.unreadRows) return Work.Row + Work.Hole * evaluator.readRow(--this.unreadRows);
        this.stage = Stage.AddUp;
        return 0;
      case Stage.Clear:
        evaluator.clear(piece.shape, piece.x, piece.landing, this.full);
        this.stage = Stage.PriceClear;
        return Work.Clear;
      case Stage.PriceClear:
        this.consider(evaluator.priceClear(piece.shape, piece.x, piece.landing, this.full));
        this.stage = Stage.Moves;
        return Work.PriceClear;
      case Stage.Outline:
        this.unreadRows = evaluator.readOutline();
        this.found.fill(0);
        this.count = this.moves = this.depth = this.levelEnd = this.fallen = 0;
        this.parent = -1;
        this.bestCost = NEVER;
        this.stage = Stage.Rows;
        return Work.Outline;
      default:
        evaluator.addUp(this.highestKept);
        this.stage = Stage.Moves;
        return Work.AddUp;
    }
  }

  private tryMove(): number {
    const piece = this.piece;
    if (this.count === 0) {
      unpack(this.start, piece);
      return this.visit(this.start);
    }
    if (this.moves === 0 && !this.nextParent()) {
      this.stage = Stage.Done;
      return 0;
    }
    const action = 31 - Math.clz32(this.moves);
    this.moves ^= 1 << action;
    if (action === Action.Hold) {
      unpack(this.held, piece);
      return this.visit(this.held);
    }
    unpack(this.from, piece);
    const moved =
      action > Action.Right ? piece.turn(quartersOf(action)) : piece.shift(action === Action.Left ? -1 : 1);
    return moved ? this.visit(pack(piece, action, this.parent)) : Work.Move;
  }

  /** Tells whether there is one. */
  private nextParent(): boolean {
    while (++this.parent < this.count) {
      if (this.parent >= this.levelEnd && !this.nextLevel()) return false;
      const node = this.nodes[this.parent];
      const room = ((node >> Node.YShift) & Node.RowMask) - ((node >> Node.LandingShift) & Node.RowMask);
      if (this.falls > room && this.timing.locksOnFall) continue;
      const rests = this.falls >= room;
      this.from = node - ((rests ? room : this.falls) << Node.YShift);
      this.moves = rests ? Moves.All : AIR_MOVES[node & Node.ActionMask];
      if (this.parent === 0 && this.held) this.moves |= 1 << Action.Hold;
      return true;
    }
    return false;
  }

  /** Works out how far the piece falls before its next action, and tells whether a route may be that long. */
  private nextLevel(): boolean {
    const { firstAction, betweenActions, firstFall, gravity } = this.timing;
    const late = firstAction + this.depth * betweenActions - firstFall;
    if (gravity === 0) this.falls = Node.RowMask;
    else {
      this.falls = (late < 0 ? 0 : 1 + (late - (late % gravity)) / gravity) - this.fallen;
      this.fallen += this.falls;
    }
    this.levelEnd = this.count;
    return this.depth++ < LONGEST_ROUTE;
  }

  /** Keeps and prices the spare piece's position, unless another leads to the same cells. */
  private visit(node: number): number {
    const { shape, x, landing } = this.piece;
    const place =
      (SAME_FACING[shape.index] + (shape.kind === this.firstKind ? 0 : FACINGS)) * this.well.width + x;
    const rows = this.found[place];
    if (rows & (1 << landing) || this.count === Node.Most) return Work.Move;
    this.found[place] = rows | (1 << landing);
    this.nodes[this.count++] = node;
    if ((this.full = this.evaluator.fullRows(shape, x, landing))) this.stage = Stage.Clear;
    else this.consider(this.evaluator.price(shape, x, landing));
    return Work.Move;
  }

  /** Takes the cost of the newest node. */
  private consider(cost: number): void {
    const piece = this.piece;
    if (this.blur) {
      const hash = Math.imul(this.salt + (piece.shape.index << 4) + piece.x, 0x2c1b3c6d);
      cost += (Math.imul(hash ^ (hash >> 15), 0x297a2d39) >>> 16) % this.blur;
    }
    if (cost >= this.bestCost) return;
    this.bestCost = cost;
    this.best = this.count - 1;
    this.shape = piece.shape;
    this.x = piece.x;
    this.y = piece.landing;
  }
}

function pack(piece: Piece, action: number, parent: number): number {
  return (
    action |
    (piece.shape.index << Node.ShapeShift) |
    (piece.x << Node.XShift) |
    (piece.y << Node.YShift) |
    (piece.landing << Node.LandingShift) |
    (parent << Node.ParentShift)
  );
}

function unpack(node: number, piece: Piece): void {
  piece.shape = SHAPES[(node >> Node.ShapeShift) & Node.ShapeMask];
  piece.x = (node >> Node.XShift) & Node.XMask;
  piece.y = (node >> Node.YShift) & Node.RowMask;
  piece.landing = (node >> Node.LandingShift) & Node.RowMask;
}

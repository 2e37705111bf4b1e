import assert from "node:assert/strict";
import { runScenario } from "../../../tools/scenario/run";
import { BadScenario, parseScenario } from "../../../tools/scenario/schema";

function run(scenario: unknown) {
  return runScenario(parseScenario(JSON.stringify(scenario)));
}

const FLAT_I = { piece: "I", facing: 0, x: 0, y: 0 };

describe("a scenario", () => {
  it("gives every field of the result", () => {
    assert.deepEqual(
      run({
        name: "all",
        queue: "OJS",
        board: ["..........", "#.........", "####..####"],
        steps: ["drop", "left"],
      }),
      {
        name: "all",
        board: ["#...##...."],
        cells: [
          [2, 19],
          [3, 19],
          [4, 19],
          [2, 20],
        ],
        score: 138,
        lines: 1,
        level: 1,
        pieces: 1,
        spin: "none",
        paused: false,
        over: false,
      },
    );
  });

  it("deals its queue and then by its seed", () => {
    const third = (seed) => String(run({ seed, queue: "OO", steps: ["drop", "drop"] }).cells);
    assert.equal(third(undefined), third(1));
    assert.ok(new Set([2, 3, 4, 5, 2 ** 32 - 1].map(third)).size > 1);
  });

  it("takes its level and speed from its score", () => {
    const { level, cells } = run({ mode: "wide", score: 50_000, queue: "I", steps: [{ wait: 275 }] });
    assert.deepEqual([level, cells[0]], [5, [4, 17]]);
  });

  it("has Dig's garbage unless it gives a board", () => {
    assert.equal(run({ mode: "dig" }).board.length, 10);
    assert.deepEqual(run({ mode: "dig", board: ["#........."] }).board, ["#........."]);
  });

  it("starts the timers anew for a replaced piece", () => {
    const piecesAfter = (wait) => run({ steps: [FLAT_I, { wait: 400 }, FLAT_I, { wait }] }).pieces;
    assert.deepEqual([499, 500].map(piecesAfter), [0, 1]);
  });

  it("has no falling piece during a flash, which an action or a new piece lets end", () => {
    const after = (...steps) => run({ board: ["....######"], steps: [FLAT_I, { wait: 500 }, ...steps] });
    assert.deepEqual(
      [after(), after("left"), after(FLAT_I)].map(({ cells, board }) => [cells.length, board.length]),
      [
        [0, 1],
        [4, 0],
        [4, 0],
      ],
    );
  });

  it("changes nothing once the game is over", () => {
    const board = Array(21).fill("....#.....");
    const result = run({ board, steps: [FLAT_I, "drop", { wait: 9000 }] });
    assert.deepEqual([result.over, result.cells, result.board], [true, [], board]);
  });

  it("is read in any letter case", () => {
    assert.deepEqual(
      run({ Mode: "Steady", QUEUE: "t l", Steps: ["CW", "Drop", { Piece: "s", X: 0, Y: 5 }] }),
      run({ mode: "steady", queue: "TL", steps: ["cw", "drop", { piece: "S", facing: 0, x: 0, y: 5 }] }),
    );
  });

  const FAULTS: [unknown, RegExp][] = [
    [[], /expected object/],
    [{ expcet: {} }, /"expcet"/],
    [{ expect: { points: 1 } }, /^expect: .*"points"/],
    [{ mode: "versus" }, /^mode: "versus" is not one of marathon, sprint/],
    [{ seed: 1.5 }, /^seed: /],
    [{ queue: "TX" }, /^queue\[1\]: "X" is not one of I, O, T/],
    [{ board: ["..x......."] }, /^board\[0\]: a row is made of/],
    [{ mode: "wide", board: ["#........."] }, /^board\[0\]: 10 cells, but this well is 11 wide/],
    [{ board: ["#.........", "##########"] }, /^board\[1\]: a full row/],
    [{ board: Array(41).fill("#.........") }, /^board: 41 rows, but this well holds 40/],
    [{ steps: ["left", "constructor"] }, /^steps\[1\]: "constructor" is not one of left, right/],
    [{ steps: [null] }, /^steps\[0\]: a step is an action/],
    [{ steps: [{ wait: -1 }] }, /^steps\[0\].wait: /],
    [{ steps: [{ wait: 1, press: "a" }] }, /^steps\[0\]: .*"press"/],
    [{ steps: [{ press: "x" }] }, /^steps\[0\].press: "x" is not one of left/],
    [{ steps: [{ ...FLAT_I, facing: 4 }] }, /^steps\[0\].facing: /],
    [{ steps: [{ ...FLAT_I, x: 7 }] }, /^steps\[0\]: at x 7, y 0 the piece lies outside the well/],
    [{ steps: [{ ...FLAT_I, y: 40 }] }, /outside the well/],
    [{ board: ["#........."], steps: [FLAT_I] }, /overlaps the stack/],
    [{ steps: [{ wait: 86_400_000 }, { stall: 1 }] }, /at most 24 hours/],
    [{ steps: Array(100_001).fill("cw") }, /at most 100000 steps/],
  ];
  it("is refused with the place and the cause of its fault", () => {
    for (const [scenario, cause] of FAULTS) {
      assert.throws(() => run(scenario), BadScenario);
      assert.throws(() => run(scenario), { message: cause });
    }
  });
});

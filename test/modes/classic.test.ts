import assert from "node:assert/strict";
import { Action } from "../../src/engine/actions";
import { Outcome } from "../../src/engine/game";
import { act, begin, clearRows } from "../engine/kit";

describe("the classics", () => {
  const TABLE = {
    wide: { well: [11, 19], points: [100, 300, 700, 1500], level: 0, gravity: 550 },
    steady: { well: [10, 20], points: [100, 200, 300, 400], level: 1, gravity: 1000 },
    tower: { well: [10, 30], points: [20, 40, 70, 110], level: 1, gravity: 600 },
    world: { well: [10, 20], points: [10, 30, 60, 100], level: 0, gravity: 1000 },
  };
  for (const [id, expected] of Object.entries(TABLE))
    it(`have the well, points and speed of ${id}, with no bonus for clears in a row`, () => {
      const game = begin(id);
      const points = [1, 2, 3, 4].map((rows) => clearRows(game, rows));
      const { well, tally } = game;
      assert.deepEqual(
        { well: [well.width, well.height], points, level: tally.level, gravity: tally.gravity },
        expected,
      );
    });
});

describe("Wide", () => {
  function afterOneRow(score: number): number[] {
    const game = begin("wide", { score });
    clearRows(game, 1);
    return [game.tally.score, game.tally.level, game.tally.gravity];
  }

  it("is 55 ms faster for every 10,000 points", () => {
    assert.deepEqual([29_800, 29_900].map(afterOneRow), [
      [29_900, 2, 440],
      [30_000, 3, 385],
    ]);
  });

  it("stops the score at 99,999", () => {
    assert.deepEqual(afterOneRow(99_950), [99_999, 9, 55]);
  });
});

describe("Steady", () => {
  it("changes speed when the player says so", () => {
    const game = begin("steady");
    const gravities = [4, 3, 2, 1].map((level) => (game.act(Action.Level, level), game.tally.gravity));
    assert.deepEqual(gravities, [200, 400, 700, 1000]);
  });
});

describe("Tower", () => {
  it("starts each level from 0 with the stack as it was, and is won at 4000 in the fourth", () => {
    const game = begin("tower");
    const { tally } = game;
    const levels = [800, 1500, 2500, 4000].map((target) => {
      tally.score = target - 20;
      const before = [act(game, "drop").tally.level, tally.target(), tally.gravity];
      act(game, "drop");
      return [...before, tally.score];
    });
    assert.deepEqual(levels, [
      [1, 800, 600, 0],
      [2, 1500, 450, 0],
      [3, 2500, 300, 0],
      [4, 4000, 180, 4000],
    ]);
    assert.deepEqual([game.outcome, tally.total()], [Outcome.Finished, 8800]);
    assert.ok(game.well.top >= 8);
  });
});

describe("World", () => {
  it("is 25 ms faster for every ten points in its speed modes, down to 25 ms", () => {
    const gravityAt = (id) => (score) => {
      const game = begin(id, { score });
      clearRows(game, 1);
      return game.tally.gravity;
    };
    assert.deepEqual([0, 90, 370, 380, 5000].map(gravityAt("world-speed")), [975, 750, 50, 25, 25]);
    assert.equal(gravityAt("world-rising")(5000), 1000);
  });

  it("sends a row for each row cleared in its attack modes", () => {
    const game = begin("duel-attack");
    assert.deepEqual(
      [1, 2, 3, 4].map((rows) => (clearRows(game, rows), game.garbage.sent)),
      [1, 3, 6, 10],
    );
  });
});

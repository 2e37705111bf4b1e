import assert from "node:assert/strict";
import { findMode } from "../../src/modes/catalog";
import { layOutWithColumns } from "../../src/paint/layout";
import { box } from "../../src/paint/scene";

describe("the player's well beside a rival's", () => {
  for (const [width, height, cell] of [
    [240, 320, 12],
    [135, 240, 9],
    [128, 160, 7],
  ])
    it(`has cells of ${cell} on ${width} × ${height}`, () => {
      for (const id of ["versus", "duel"]) {
        const { rules } = findMode(id)!.goals[0];
        const { well } = layOutWithColumns(rules, box(0, 0, width, height), { named: true, hasRival: true });
        assert.equal(well.cell, cell);
      }
    });
});

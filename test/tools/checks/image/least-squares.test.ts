import assert from "node:assert/strict";
import { Random } from "../../../../hardware/simulator/random";
import { fitCosts } from "../../../../tools/checks/image/least-squares";

function observe(costs) {
  const random = new Random(1);
  return Array.from({ length: 100 }, () => {
    const counts = [random.below(5000), random.below(4), random.below(30), 0];
    return { counts, total: counts.reduce((sum, count, kind) => sum + count * costs[kind], 0), weight: 1 };
  });
}

describe("fitting the time model", () => {
  it("finds the costs behind the totals, and gives none to work that never happens", () => {
    const costs = [0.8, 580, 20, 0];
    fitCosts(observe(costs)).forEach((cost, kind) =>
      assert.ok(Math.abs(cost - costs[kind]) <= costs[kind] / 100),
    );
  });

  it("makes no work take less than no time", () => {
    assert.equal(fitCosts(observe([0.8, 580, -20, 0]))[2], 0);
  });

  it("follows the weights", () => {
    const [cost] = fitCosts([
      { counts: [1], total: 10, weight: 3 },
      { counts: [1], total: 20, weight: 1 },
    ]);
    assert.ok(Math.abs(cost - 12.5) < 0.01);
  });
});

import assert from "node:assert/strict";
import { BUDGET_NAMES, BUDGETS, UNBUDGETED_NAMES } from "../../../tools/bench/figures";
import { formatRows, formatSummary, overruns, summarise } from "../../../tools/bench/report";

const row = (figures, board = "devkit") => ({ name: "play", board, figures });
const AT_BUDGET = row({
  ...Object.fromEntries(UNBUDGETED_NAMES.map((name) => [name, 1])),
  ...BUDGETS,
  libtrisBytecodesPerPiece: 96100,
  pieces: 2000,
});

describe("the benchmark's report", () => {
  it("is one flat object of numbers, with every budget and the ratio to libtris", () => {
    const summary = summarise([AT_BUDGET]);
    for (const name of BUDGET_NAMES) assert.equal(summary[name], BUDGETS[name]);
    assert.equal(summary.libtrisRatio, 30);
    assert.ok(Object.values(summary).every(Number.isFinite));
  });

  it("takes the worst row of the binding board, and rounds upwards", () => {
    const summary = summarise([
      AT_BUDGET,
      row({ pieces: 100, slotsPerPiece: 0.0001 }),
      row({ liveBytes: 1e6 }, "c3"),
    ]);
    assert.equal(summary.slotsPerPiece, 0.01);
    assert.equal(summary.liveBytes, BUDGETS.liveBytes);
    assert.match(formatSummary(summary), /slotsPerPiece +0.01 +0 +missed\n/);
  });

  it("takes percentiles of play only from 2,000 pieces", () => {
    assert.equal(summarise([AT_BUDGET, row({ pieces: 1999, moveMsP99: 6 })]).moveMsP99, 5);
    assert.equal(summarise([AT_BUDGET, row({ pieces: 2000, moveMsP99: 6 })]).moveMsP99, 6);
  });

  it("refuses to leave out a figure that nothing measured", () => {
    assert.throws(() => summarise([row({ ...AT_BUDGET.figures, dropMsP99: undefined })]), /dropMsP99/);
  });

  it("fails a check on any figure past its budget, and on none at it", () => {
    assert.deepEqual(overruns([AT_BUDGET]), []);
    for (const name of BUDGET_NAMES.filter((name) => name !== "settleMsMax"))
      assert.match(overruns([row({ pieces: 2000, [name]: BUDGETS[name] + 0.001 })]).join(), new RegExp(name));
  });

  it("holds one well to the budget for settling, two wells to a ceiling, and a short row to twice a percentile's", () => {
    const fails = (figures) => overruns([row({ pieces: 100, ...figures })]).length > 0;
    assert.ok(fails({ settleMsMax: 41, oneWellSettleMsMax: 41 }));
    assert.ok(!fails({ settleMsMax: 50 }) && fails({ settleMsMax: 51 }));
    assert.ok(!fails({ moveMsP99: 10 }) && fails({ moveMsP99: 10.1 }));
  });

  it("has a line for each row, blank where it measured nothing", () => {
    const lines = formatRows([row({ pieces: 100, moveMsP99: 4.001 }), row({ menuMoveMsP99: 7 }, "c3")]).split(
      "\n",
    );
    assert.match(lines[1], /^play +devkit +100 +4.01$/);
    assert.match(lines[2], /^play +c3 +7.00$/);
  });
});

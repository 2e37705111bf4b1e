import assert from "node:assert/strict";
import fc from "fast-check";
import { runScenario } from "../../../tools/scenario/run";
import { parseScenario } from "../../../tools/scenario/schema";

/** +name presses, -name releases, a number waits, ~number stalls, and any other word is an action. */
function run(script: string, fields = {}) {
  const steps = script
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      if (word[0] === "+") return { press: word.slice(1) };
      if (word[0] === "-") return { release: word.slice(1) };
      if (word[0] === "~") return { stall: Number(word.slice(1)) };
      return /^\d/.test(word) ? { wait: Number(word) } : word;
    });
  return runScenario(parseScenario(JSON.stringify({ queue: "LIT", ...fields, steps })));
}

function tap(button: string): string {
  return `+${button} 20 -${button} 20`;
}

describe("a scenario with buttons", () => {
  it("goes through the standard button map, at once", () => {
    assert.deepEqual(run("+a +right +up +select +b +down +left"), run("cw right drop hold ccw down left"));
  });

  it("goes through the mode's own controls", () => {
    assert.deepEqual(run("+a +select", { mode: "wide" }), run("ccw", { mode: "wide" }));
  });

  it("goes through debounce and repeat", () => {
    assert.deepEqual(run("+left 2 -left 2 +left 162"), run("left"));
    assert.deepEqual(run("+left 2 -left 2 +left 163"), run("left left"));
  });

  it("hears nothing during a stall, and all of it, with its times, at the end", () => {
    assert.deepEqual(run("~300 +right 210 -right +a 89"), run(""));
    assert.deepEqual(run("~300 +right 210 -right +a 90"), run("right right right cw"));
  });

  it("keeps actions in order with the edges of a stall, and lets a clear end in it", () => {
    const board = { board: ["##....####"], queue: "IO" };
    assert.deepEqual(run("~900 +left 10 -left drop +right 900", board).lines, 1);
  });

  it("stands still in a pause, however long, and then goes on from the same millisecond", () => {
    const paused = `600 ${tap("start")} left 600000`;
    assert.deepEqual(run(paused), { ...run(""), paused: true });
    assert.deepEqual([run(`${paused} +start 399`), run(`${paused} +start 400`)], [run("999"), run("1000")]);
  });

  it("does not repeat a direction that was held across a pause", () => {
    assert.deepEqual(run(`+left ${tap("start")} ${tap("start")} 500`), run("left"));
  });

  it("stays over, whatever is pressed next", () => {
    const lost = `${tap("up")} `.repeat(30);
    assert.deepEqual(run(`${lost} 5000 ${`${tap("a")} `.repeat(20)} 900000`), {
      ...run(lost),
      over: true,
      paused: false,
    });
  });

  it("ends as on the bare engine, whatever stalls there are", () => {
    const anyWord = fc.oneof(
      fc.constantFrom("left", "right", "cw", "down", "drop", "hold"),
      fc.nat(1500).map(String),
    );
    const anyMode = fc.constantFrom("marathon", "master", "dig", "wide", "tower", "world-rising-speed");
    const property = fc.property(
      anyMode,
      fc.array(fc.tuple(anyWord, fc.nat(99)), { minLength: 30 }),
      (mode, steps) => {
        const stalled = steps.map(([word, ms]) => `~${ms} ${word}`).join(" ");
        assert.deepEqual(
          run(`${stalled} 9000`, { mode }),
          run(`${steps.map(([word]) => word).join(" ")} 9000`, { mode }),
        );
      },
    );
    fc.assert(property, { seed: 2, numRuns: 15 });
  });
});

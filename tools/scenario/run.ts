// Plays one scenario, and compares its result with what it expects.

import { isDeepStrictEqual } from "node:util";
import { type Game, Phase } from "../../src/engine/game";
import { shapeOf } from "../../src/engine/shapes";
import { boardOf, cellsOf, replacePiece, setUp } from "./position";
import { BadScenario, type Result, type Scenario, SPINS, type Step } from "./schema";

function finishClear(game: Game): void {
  while (game.phase === Phase.Clearing) game.advance(game.due);
}

function perform(game: Game, step: Step): void {
  switch (step.type) {
    case "action":
      game.act(step.action);
      return finishClear(game);
    case "piece":
      finishClear(game);
      if (game.phase === Phase.Falling) replacePiece(game, shapeOf(step.piece, step.facing), step.x, step.y);
      return;
    case "wait":
      return game.advance(game.time + step.wait);
    default:
      throw new BadScenario("buttons need the play screen, which is not built yet");
  }
}

export function runScenario(scenario: Scenario): Result {
  const game = setUp(scenario.mode.goals[0].rules, scenario);
  scenario.steps.forEach((step, place) => {
    try {
      perform(game, step);
    } catch (error) {
      throw error instanceof BadScenario ? new BadScenario(`steps[${place}]: ${error.message}`) : error;
    }
  });
  const { score, lines, level, pieces, spin } = game.tally;
  return {
    name: scenario.name,
    board: boardOf(game.well),
    cells: cellsOf(game),
    score,
    lines,
    level,
    pieces,
    spin: SPINS[spin],
    paused: false,
    over: game.phase === Phase.Over,
  };
}

/** A sentence for each expected field that the result does not meet. */
export function unmet({ expect }: Scenario, result: Result): string[] {
  return (Object.keys(expect) as (keyof Result)[])
    .filter((field) => !isDeepStrictEqual(result[field], expect[field]))
    .map(
      (field) => `${field} is ${JSON.stringify(result[field])}, expected ${JSON.stringify(expect[field])}`,
    );
}

// What one line of a scenario file may say. Keys and words are read in any letter case.

import { z } from "zod";
import { Action } from "../../src/engine/actions";
import { FACINGS, PIECE_LETTERS } from "../../src/engine/shapes";
import { MODES } from "../../src/modes/catalog";
import { isForTwo } from "../../src/modes/mode";
import { Button } from "../../src/ports";

export const MOST_STEPS = 100_000;
export const MOST_HOURS = 24;
const MOST_MS = MOST_HOURS * 3_600_000;

/** A fault in the scenario, as opposed to one in the game. */
export class BadScenario extends Error {}

/** By `Spin`. */
export const SPINS = ["none", "mini", "full"];

function lowerKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key.toLowerCase(), part]));
}

/** One of the table's words, read as what it stands for. */
function word<T>(table: Record<string, T>): z.ZodType<T, string> {
  const words = Object.keys(table);
  const meanings = new Map(words.map((key) => [key.toLowerCase(), table[key]]));
  return z.string().transform((given, context) => {
    const meaning = meanings.get(given.trim().toLowerCase());
    if (meaning !== undefined) return meaning;
    context.addIssue(`${JSON.stringify(given.slice(0, 40))} is not one of ${words.join(", ")}`);
    return z.NEVER;
  });
}

const action = word({
  left: Action.Left,
  right: Action.Right,
  cw: Action.Clockwise,
  ccw: Action.CounterClockwise,
  down: Action.Down,
  drop: Action.Drop,
  hold: Action.Hold,
});
const button = word({
  left: Button.Left,
  right: Button.Right,
  down: Button.Down,
  up: Button.Up,
  a: Button.A,
  b: Button.B,
  select: Button.Select,
  start: Button.Start,
});
const kind = word(Object.fromEntries([...PIECE_LETTERS].map((letter, place) => [letter, place])));
const mode = word(Object.fromEntries(MODES.filter((one) => !isForTwo(one)).map((one) => [one.id, one])));
const count = z.int().min(0);
const board = z.array(z.string().regex(/^[#.]*$/, "a row is made of # (solid) and . (empty)"));

const STEP_TYPES = ["piece", "wait", "stall", "press", "release"];

/** Adds a step's type, so that a fault is explained against that type alone. */
function withType(given: unknown): unknown {
  if (typeof given === "string") return { type: "action", action: given };
  const fields = { ...(lowerKeys(given) as object) };
  return { type: STEP_TYPES.find((type) => type in fields), ...fields };
}

const step = z.preprocess(
  withType,
  z.discriminatedUnion(
    "type",
    [
      z.strictObject({ type: z.literal("action"), action }),
      z.strictObject({
        type: z.literal("piece"),
        piece: kind,
        facing: count.max(FACINGS - 1).default(0),
        x: count,
        y: count,
      }),
      z.strictObject({ type: z.literal("wait"), wait: count }),
      z.strictObject({ type: z.literal("stall"), stall: count }),
      z.strictObject({ type: z.literal("press"), press: button }),
      z.strictObject({ type: z.literal("release"), release: button }),
    ],
    `a step is an action such as "left", or an object with one of ${STEP_TYPES.join(", ")}`,
  ),
);

const result = z.strictObject({
  name: z.string().nullable(),
  board,
  cells: z.array(z.tuple([count, count])),
  score: count,
  lines: count,
  level: count,
  pieces: count,
  spin: word(Object.fromEntries(SPINS.map((spin) => [spin, spin]))),
  paused: z.boolean(),
  over: z.boolean(),
});

function millisecondsOf(one: Step): number {
  if (one.type === "wait") return one.wait;
  return one.type === "stall" ? one.stall : 0;
}

const scenario = z.preprocess(
  lowerKeys,
  z.strictObject({
    name: result.shape.name.default(null),
    mode: mode.prefault("marathon"),
    seed: z
      .int()
      .min(-(2 ** 31))
      .max(2 ** 32 - 1)
      .default(1)
      .transform((seed) => seed | 0),
    score: count.default(0),
    board: board.optional(),
    queue: z
      .string()
      .max(MOST_STEPS)
      .transform((letters) => [...letters.replaceAll(" ", "")])
      .pipe(z.array(kind))
      .default([]),
    steps: z
      .array(z.unknown())
      .max(MOST_STEPS, `a scenario has at most ${MOST_STEPS} steps`)
      .pipe(z.array(step))
      .refine(
        (steps) => !(steps.reduce((sum, one) => sum + millisecondsOf(one), 0) > MOST_MS),
        `waits and stalls add up to at most ${MOST_HOURS} hours`,
      )
      .default([]),
    expect: z.preprocess(lowerKeys, result.partial()).default({}),
  }),
);

export type Scenario = z.output<typeof scenario>;
export type Step = z.output<typeof step>;
export type Result = z.output<typeof result>;

export function parseScenario(line: string): Scenario {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    throw new BadScenario(`each line must be one whole JSON object: ${(error as Error).message}`);
  }
  const parsed = scenario.safeParse(json);
  if (parsed.success) return parsed.data;
  const { path: fullPath, message } = parsed.error.issues[0];
  // Less the fields that `withType` added, which the file does not have.
  const path = fullPath.filter((key) => key !== "type" && key !== "action");
  throw new BadScenario(path.length ? `${z.core.toDotPath(path)}: ${message}` : message);
}

// Every row of the benchmark. This is the entry point of the bundle that runs on XS.

import { BOARD_NAMES, type BoardName } from "../../../hardware/simulator/boards";
import { MODES } from "../../../src/modes/catalog";
import { isForTwo, type Mode, Opponent, STRENGTHS } from "../../../src/modes/mode";
import { Ghost } from "../../../src/save/settings";
import { Language } from "../../../src/text/text";
import type { Counting } from "../../xs/counters";
import { type Figures, HEADLINE_PIECES, type Row } from "../figures";
import { measureBot } from "./bot";
import { measureEngine, measurePeer } from "./engine";
import { attackBothWells, fillNearlyFull } from "./hard-cases";
import { measurePlay, type Play } from "./play";
import { measurePowerCuts, measureTour } from "./screens";
import { measureDemo, measureIdle, measureReplay } from "./watching";

interface Workload {
  readonly name: string;
  readonly board?: BoardName;
  measure(board: BoardName, seed: number): Figures | Counting<Figures>;
}

const SHORT_PIECES = 100;
const ENDLESS = 1;
/** One more clear cannot take a game from here to level 6. */
const ROWS_WITHIN_LEVEL_5 = 44;
const STRONGEST = { opponent: Opponent.Computer, strength: STRENGTHS };

function playing(name: string, play: Omit<Play, "pieces">, pieces = SHORT_PIECES): Workload {
  const settings = { ghost: Ghost.Always, ...play.settings };
  return { name, measure: (board, seed) => measurePlay({ ...play, pieces, settings }, board, seed) };
}

function playingMode(mode: Mode): Workload {
  if (isForTwo(mode))
    return playing(`mode ${mode.id}, computer`, { mode: mode.id, choices: STRONGEST, busy: true });
  return playing(`mode ${mode.id}`, { mode: mode.id, busy: mode.goals[0].rules.gravities[0] === 0 });
}

function twoPeople(mode: string): Workload[] {
  return [
    playing(`two people: ${mode}, one handheld`, {
      mode,
      choices: { opponent: Opponent.SameHandheld },
      busy: true,
    }),
    playing(`two people: ${mode}, cable`, { mode, choices: { opponent: Opponent.Link }, busy: true }),
  ];
}

function touring(name: string, language: Language): Workload {
  return { name, measure: (board, seed) => measureTour(language, board, seed) };
}

function replaying(mode: string, choices: Play["choices"] = {}): Workload {
  return {
    name: `replay of ${mode} at full speed`,
    measure: (board, seed) => measureReplay(mode, choices, board, seed),
  };
}

const CALM_MARATHON: Omit<Play, "pieces"> = {
  mode: "marathon",
  givesUp: ({ tally }) => tally.lines > ROWS_WITHIN_LEVEL_5,
};

/** The longest come first, so that the cores finish together. */
const WORKLOADS: readonly Workload[] = [
  playing("versus, strongest computer", { mode: "versus", choices: STRONGEST, busy: true }, HEADLINE_PIECES),
  playing("marathon, levels 1-5", CALM_MARATHON, HEADLINE_PIECES),
  playing(
    "marathon, level 15",
    {
      mode: "marathon",
      choices: { goal: ENDLESS, level: 15 },
      busy: true,
      givesUp: ({ tally }) => tally.lines > ROWS_WITHIN_LEVEL_5,
    },
    HEADLINE_PIECES,
  ),
  touring("every screen, English", Language.English),
  touring("every screen, Chinese", Language.Chinese),
  ...MODES.map(playingMode),
  ...twoPeople("versus"),
  ...twoPeople("duel-attack-speed"),
  playing("hard: four rows under a nearly full well", { mode: "zen", rig: fillNearlyFull, busy: true }),
  playing("hard: instant repeat at top gravity", {
    mode: "master",
    settings: { repeatDelay: 0, repeatRate: 0, softDropFactor: 0 },
    busy: true,
  }),
  playing("hard: garbage on both wells, computer", {
    mode: "versus",
    choices: STRONGEST,
    rig: attackBothWells,
    busy: true,
  }),
  playing("hard: Chinese text in play", { ...CALM_MARATHON, settings: { language: Language.Chinese } }),
  replaying("marathon"),
  replaying("versus", STRONGEST),
  { name: "demo", measure: measureDemo },
  { name: "saving, and resuming after power cuts", measure: measurePowerCuts },
  ...BOARD_NAMES.filter((board) => board !== "devkit").flatMap((board) => [
    { ...playing("board: marathon", CALM_MARATHON), board },
    { ...touring("board: every screen", Language.English), board },
  ]),
  { name: "idle", measure: measureIdle },
  { name: "computer's decisions", measure: (_, seed) => measureBot(seed) },
  { name: "engine", measure: (_, seed) => measureEngine(seed) },
  { name: "engine of libtris", measure: (_, seed) => measurePeer(seed) },
];

export function findWorkloads(words: string): number[] {
  return WORKLOADS.flatMap(({ name }, place) => (name.includes(words) ? [place] : []));
}

export function* runWorkload(place: number, seed: number): Counting<Row> {
  const { name, board = "devkit", measure } = WORKLOADS[place];
  const result = measure(board, seed);
  return { name, board, figures: "next" in result ? yield* result : result };
}

// Whole games, from the menus to the end, and what they cost.

import type { BoardName } from "../../../hardware/simulator/boards";
import { Random } from "../../../hardware/simulator/random";
import type { Game } from "../../../src/engine/game";
import { type Choices, Opponent } from "../../../src/modes/mode";
import type { Settings } from "../../../src/save/settings";
import { type Device, goToTitle, isPlaying, playOf, screenOf, startMode } from "../../tour/hands";
import { join, type Pair, startLinked } from "../../tour/link";
import { playPieces } from "../../tour/player";
import { type Counting, slotsOf } from "../../xs/counters";
import { type Figures, greatest, percentile99 } from "../figures";
import { liveBytes } from "./memory";
import { MeteredHandheld } from "./metered-handheld";
import { Person } from "./person";
import { PlayTimes, PlayWatch } from "./play-watch";

export interface Play {
  readonly mode: string;
  readonly choices?: Partial<Choices>;
  readonly settings?: Partial<Settings>;
  /** At least this many are played. */
  readonly pieces: number;
  /** Its moves are held to the budget for fast gravity and two wells. */
  readonly busy?: boolean;
  /** From then on the player only drops pieces, and so soon loses. */
  givesUp?(game: Game): boolean;
  /** May rig the game before the player looks at each piece. */
  rig?(device: Device, random: Random): void;
}

/** Enough careless pieces to lose any game that can be lost. */
const PIECES_TO_LOSE = 100;
/** Long enough for the ending, and for the results to take presses. */
const AFTER_A_GAME_MS = 3000;
const PIECES_BEFORE_WEIGHING = 3;

/** The handheld, or the two on a cable, and the totals of the games played on them. */
class Sitting {
  readonly times = new PlayTimes();
  pieces = 0;
  rows = 0;
  slots = 0;
  readonly devices: readonly MeteredHandheld[];
  private readonly pair: Pair | undefined;
  private readonly random: Random;

  constructor(
    private readonly play: Play,
    board: BoardName,
    seed: number,
  ) {
    const seeds = play.choices?.opponent === Opponent.Link ? [seed, ~seed] : [seed];
    const devices = (this.devices = seeds.map((own) => new MeteredHandheld(board, own).powerOn()));
    for (const device of devices) Object.assign(device.program.shell.settings, play.settings);
    this.pair = devices[1] && join(devices[0], devices[1], seed);
    this.random = new Random(seed);
  }

  /** The first handheld, for tools that take no account of a cable. */
  get first(): Device {
    return this.pair?.a ?? this.devices[0];
  }

  startGame(): void {
    const { pair, play } = this;
    if (!pair) startMode(this.first, play.mode, play.choices);
    else {
      pair.cable.pull();
      for (const device of [pair.a, pair.b]) goToTitle(device);
      pair.cable.plug();
      startLinked(pair, play.mode);
    }
  }

  *playGame(): Counting<void> {
    const { devices, play, random } = this;
    const people = devices.flatMap((device) => this.seatPeople(device));
    const placed = (): number => people.reduce((sum, { game }) => sum + game.tally.pieces, this.pieces);
    const isOn = (): boolean => isPlaying(devices[0]) && isPlaying(devices[devices.length - 1]);
    const playOnePiece = (): void => {
      while (!people[0].undecided && !people[people.length - 1].undecided && isOn()) this.step();
    };
    while (isOn() && placed() < play.pieces + PIECES_TO_LOSE) {
      for (const person of people.filter(({ undecided }) => undecided)) {
        play.rig?.(devices[0], random);
        if (isOn()) person.think(placed() >= play.pieces || play.givesUp?.(person.game) === true);
      }
      const slots = yield* slotsOf(playOnePiece);
      // The end of a game enters its records, and is not steady play.
      if (isOn()) this.slots += slots;
    }
    this.pieces = placed();
    for (const { game } of people) this.rows += game.tally.lines;
    for (const device of devices) device.onWake = undefined;
    this.first.run(AFTER_A_GAME_MS);
    devices.forEach(screenOf);
  }

  private seatPeople(device: Device): Person[] {
    const screen = playOf(device);
    const people = screen.session.pilots.map((_, seat) => new Person(device, seat, this.random, this.times));
    const watch = new PlayWatch(device, screen, this.times);
    device.onWake = (start, end) => {
      if (!isPlaying(device)) return;
      let cause = start;
      for (let seat = 0; seat < people.length; seat++)
        cause = Math.min(cause, people[seat].onWake(start, end));
      watch.onWake(start, end, cause);
    };
    return people;
  }

  private step(): void {
    const devices = this.devices;
    const second = devices[1];
    (second && second.nextEventAt < devices[0].nextEventAt ? second : devices[0]).step(Infinity);
  }
}

export function* measurePlay(play: Play, board: BoardName, seed: number): Counting<Figures> {
  const sitting = new Sitting(play, board, seed);
  while (sitting.pieces < play.pieces) {
    sitting.startGame();
    yield* sitting.playGame();
  }
  const { times, pieces, rows, slots } = sitting;
  sitting.startGame();
  playPieces(sitting.first, PIECES_BEFORE_WEIGHING);
  return {
    pieces,
    rows,
    [play.busy ? "busyMoveMsP99" : "moveMsP99"]: percentile99(times.moves),
    dropMsP99: percentile99(times.drops),
    settleMsMax: greatest(times.settles),
    oneWellSettleMsMax:
      playOf(sitting.devices[0]).show.seats.length === 1 ? greatest(times.settles) : undefined,
    settleMsP99: percentile99(times.settles),
    longestPlayWakeMs: times.longestWake,
    slotsPerPiece: slots / pieces,
    liveBytes: yield* liveBytes(sitting.devices[0]),
  };
}

// Two handhelds from meeting to rematch: names, terms, pauses and the result. It has no screens: they call
// `poll`, and show what its fields say. Nothing here allocates while a match is on.
//
// A cable can break between any two bytes, so the ends cannot be sure of agreeing. Instead an end counts a win or a
// tie as soon as its own facts show one, and takes a loss only from the winner's word that it has done so.

import { Outcome } from "../engine/game";
import { Match, type Player, Winner } from "../engine/match";
import { createGame, defaultChoices, Opponent, type Setup } from "../modes/mode";
import type { System, Wire } from "../ports";
import { cleanName } from "../save/codecs";
import { isEarned, winnerOf } from "../save/records";
import { Connection, type ConnectionListener, Contact, Parting, POLL_MS } from "./connection";
import { INTEGER_SYMBOLS, SYMBOL_BITS } from "./frames";
import {
  AMOUNT_SYMBOLS,
  hasAmount,
  HEAD_SYMBOLS,
  HIGH_BITS_MASK,
  LONGEST_BODY,
  NOTICE,
  Notice,
  putNotice,
  putTerms,
  putText,
  sameTerms,
  takeTerms,
  takeText,
  type Terms,
  TERMS_HEAD,
  TYPE_SHIFT,
} from "./messages";
import { Mirror } from "./mirror";
import { Reporter } from "./reporter";

export const enum Stage {
  Lobby,
  /** `setup` and `seat` are agreed, and `begin` is awaited. */
  Agreed,
  Playing,
  /** The match has a winner that can be shown. */
  Finished,
  /** The match ended with no result, and `parting` says why. */
  Abandoned,
}

/** Why one end holds the match up. It runs while neither does. */
export const enum Hold {
  Paused = 1,
  /** It does not hear the other, or is not heard. */
  Cable = 2,
}

/** Leaves the outbox room for whatever happens before the match stops. */
const LONGEST_BACKLOG = 256;
/** Of the mirror's game in one poll. A lock or a new piece costs several, and ends the poll. */
const STEPS_PER_POLL = 3;

export interface LinkListener {
  /** This end has won or tied. The other is told only once this returns, so it is the time to save. */
  earned(): void;
}

export class Link implements ConnectionListener {
  readonly connection: Connection;
  stage = Stage.Lobby;
  parting = Parting.Left;
  /** Empty while nobody is connected. */
  rivalName = "";
  /** What each end is ready to play. A match starts when they are the same. */
  terms: Terms | undefined = undefined;
  rivalTerms: Terms | undefined = undefined;
  setup: Setup | undefined = undefined;
  /** For `createGame`. In the match, the local player is always the first. */
  seat = 0;
  /** `Hold` bits. */
  hold = 0;
  rivalHold = 0;

  private match: Match | undefined = undefined;
  /** There from `begin` until the other's result has come. */
  private mirror: Mirror | undefined = undefined;
  /** There from `begin` until this end has sent its result. */
  private reporter: Reporter | undefined = undefined;
  private pollAt: number;
  private exchangeAt: number;
  private hasNews = false;
  private justExchanged = false;

  constructor(
    wire: Wire,
    private readonly system: Pick<System, "entropy">,
    private readonly listener: LinkListener,
    public name: string,
    now: number,
  ) {
    this.connection = new Connection(wire, system, this, now);
    this.pollAt = this.exchangeAt = now;
  }

  /** Asks for a match, or a rematch, in place of any earlier offer. */
  offer(terms: Terms, name = this.name): void {
    if (this.isInMatch()) return;
    const isRenamed = name !== this.name;
    this.name = name;
    this.stage = Stage.Lobby;
    this.terms = terms;
    if (this.connection.contact < Contact.Live) return;
    if (isRenamed) this.sendName();
    this.sendTerms(Notice.Offer, terms);
  }

  hasRival(): boolean {
    return this.rivalName !== "" && this.connection.contact === Contact.Live;
  }

  /** A match is agreed and the other end has heard so, which makes the two countdowns start together. */
  canBegin(): boolean {
    return this.stage === Stage.Agreed && this.connection.outbox.backlog === 0;
  }

  /** Starts the agreed match, with a player of `createGame(setup, seat)`. */
  begin(local: Player): Match {
    const game = local.game;
    this.mirror = new Mirror(createGame(this.setup!, 1 - this.seat), game);
    game.recorder = this.reporter = new Reporter(game, this.connection.outbox);
    this.stage = Stage.Playing;
    return (this.match = new Match([local, this.mirror]));
  }

  setPaused(paused: boolean): void {
    this.setHold(paused ? this.hold | Hold.Paused : this.hold & ~Hold.Paused);
  }

  /** Tells the other end that this one has gone, and how that leaves the match. */
  leave(why = Parting.Left): void {
    const winner = this.standing();
    if (this.stage === Stage.Playing && isEarned(winner)) this.finish(winner);
    this.connection.part(why, winner);
  }

  /** May be called at any time. Returns the milliseconds until it next has work. */
  poll(now: number): number {
    let wait = (this.pollAt - now) | 0;
    if (wait > 0) return wait;
    // Working the wire and following the stream take turns, so that a button never waits for both.
    wait = (this.exchangeAt - now) | 0;
    if (this.hasNews && (wait > 0 || this.justExchanged)) {
      this.justExchanged = false;
      this.hasNews = this.follow();
    } else this.exchangeAt = (now + (wait = this.exchange(now))) | 0;
    if (this.hasNews || wait < 1) wait = 1;
    this.pollAt = (now + wait) | 0;
    return wait;
  }

  connected(): void {
    this.sendName();
    if (this.terms) this.sendTerms(Notice.Offer, this.terms);
  }

  parted(why: Parting, told: Winner): void {
    if (this.stage === Stage.Playing)
      this.finish(why === Parting.Nonsense ? Winner.Undecided : this.settle(told));
    else if (this.stage === Stage.Agreed) {
      this.stage = Stage.Lobby;
      this.terms = this.setup;
    }
    this.stopReporting();
    this.parting = why;
    this.rivalName = "";
    this.rivalTerms = this.match = this.mirror = undefined;
    this.hold = this.rivalHold = 0;
  }

  private isInMatch(): boolean {
    return this.stage === Stage.Agreed || this.stage === Stage.Playing;
  }

  /** Who has won if the match stops here, by what this end knows. */
  private standing(): Winner {
    return this.match ? winnerOf(this.setup!, this.match) : Winner.Undecided;
  }

  /** The winner of a match that the other has left. It can name one only once it knows that this end is out. */
  private settle(told: Winner): Winner {
    const own = this.standing();
    if (isEarned(own)) return own;
    return this.match!.players[0].game.outcome === Outcome.Undecided ? Winner.Undecided : swapped(told);
  }

  private finish(winner: Winner): void {
    this.match!.winner = winner;
    this.stage = winner === Winner.Undecided ? Stage.Abandoned : Stage.Finished;
    if (isEarned(winner)) this.listener.earned();
  }

  /** Returns the milliseconds until it is next due. */
  private exchange(now: number): number {
    const connection = this.connection;
    const outbox = connection.outbox;
    const more = connection.receive(now);
    if (this.reporter) this.report(this.reporter);
    if (this.terms && this.rivalTerms) this.startIfAgreed(this.terms, this.rivalTerms);
    if (outbox.overflowed) connection.part(Parting.Nonsense);
    else if (connection.contact === Contact.Silent || outbox.backlog > LONGEST_BACKLOG)
      this.setHold(this.hold | Hold.Cable);
    else if (this.hold & Hold.Cable && outbox.backlog === 0) this.setHold(this.hold & ~Hold.Cable);
    if (!more) connection.send();
    if (connection.inbox.available >= HEAD_SYMBOLS) this.hasNews = true;
    this.justExchanged = true;
    return more ? 1 : POLL_MS;
  }

  private setHold(hold: number): void {
    if (hold === this.hold || this.connection.contact < Contact.Live) return;
    this.hold = hold;
    this.sendSymbol(Notice.Hold, hold);
  }

  private sendName(): void {
    putNotice(this.connection.outbox, Notice.Name, this.name.length);
    putText(this.connection.outbox, this.name);
  }

  private sendSymbol(notice: Notice, symbol: number): void {
    putNotice(this.connection.outbox, notice, 1);
    this.connection.outbox.put(symbol);
  }

  private sendTerms(notice: Notice, terms: Terms, seed = 0): void {
    const outbox = this.connection.outbox;
    const seedSymbols = notice === Notice.Start ? INTEGER_SYMBOLS : 0;
    putNotice(outbox, notice, seedSymbols + TERMS_HEAD + terms.mode.id.length);
    outbox.putNumber(seedSymbols, seed);
    putTerms(outbox, terms);
  }

  /** One end decides, since offers can cross on the wire. */
  private startIfAgreed(terms: Terms, rivalTerms: Terms): void {
    if (!this.connection.leads() || !this.hasRival() || !sameTerms(terms, rivalTerms)) return;
    const seed = this.system.entropy() | 0;
    this.sendTerms(Notice.Start, terms, seed);
    this.agree(terms, seed);
  }

  private agree({ mode, goal, level }: Terms, seed: number): void {
    this.setup = { ...defaultChoices(mode), mode, goal, level, seed, opponent: Opponent.Link };
    this.seat = this.connection.leads() ? 0 : 1;
    this.stage = Stage.Agreed;
    this.terms = this.rivalTerms = this.match = this.mirror = undefined;
    this.setPaused(false);
  }

  private report(reporter: Reporter): void {
    const match = this.match!;
    // Nothing else judges a match that is held up, and the other's last lock may have just arrived.
    if (this.hold || this.rivalHold) match.advance(match.time);
    const winner = match.winner;
    if (winner === Winner.Undecided) return reporter.tickIfDue();
    if (isEarned(winner)) this.finish(winner);
    reporter.tick();
    this.sendSymbol(Notice.Result, winner);
    this.stopReporting();
  }

  private stopReporting(): void {
    if (this.match) this.match.players[0].game.recorder = undefined;
    this.reporter = undefined;
  }

  /** Acts on some of the other's stream, and tells whether there may be more. */
  private follow(): boolean {
    const { inbox } = this.connection;
    const mirror = this.mirror;
    if (this.stage === Stage.Agreed) return false;
    for (let steps = STEPS_PER_POLL; steps > 0; steps--) {
      if (!mirror?.busy) {
        if (inbox.available < HEAD_SYMBOLS) return false;
        const type = inbox.peek(0) >> TYPE_SHIFT;
        const length = type === NOTICE ? inbox.peek(1) : hasAmount(type) ? AMOUNT_SYMBOLS : 0;
        if (length > LONGEST_BODY) return this.refuse();
        if (inbox.available < HEAD_SYMBOLS + length) return false;
        const high = inbox.take() & HIGH_BITS_MASK;
        const gap = (high << SYMBOL_BITS) | inbox.take();
        // A notice ends the poll, so that the screens see even the shortest pause.
        if (type === NOTICE) return this.takeNotice(high, length) || this.refuse();
        if (!mirror?.expect(gap, type, inbox.takeNumber(length))) return this.refuse();
      }
      const { tally, dealer } = mirror.game;
      const pieces = tally.pieces;
      const queue = dealer.queue;
      if (!mirror.step()) return this.refuse();
      if (tally.pieces !== pieces || dealer.queue !== queue) break;
    }
    return true;
  }

  private refuse(): boolean {
    this.connection.part(Parting.Nonsense);
    return false;
  }

  /** Tells whether it made sense. */
  private takeNotice(notice: Notice, length: number): boolean {
    const inbox = this.connection.inbox;
    if (notice === Notice.Name) {
      if (this.mirror) return false;
      this.rivalName = cleanName(takeText(inbox, length), 1);
      return true;
    }
    if (!this.rivalName) return false;
    if (notice === Notice.Offer && length >= TERMS_HEAD) {
      const terms = takeTerms(inbox, length);
      // One that comes during a match crossed with its start.
      if (!this.isInMatch()) this.rivalTerms = terms;
      return true;
    }
    if (notice === Notice.Start && length >= INTEGER_SYMBOLS + TERMS_HEAD) {
      const seed = inbox.takeNumber(INTEGER_SYMBOLS);
      const terms = takeTerms(inbox, length - INTEGER_SYMBOLS);
      if (!terms || !this.terms || this.connection.leads()) return false;
      this.agree(terms, seed);
      return true;
    }
    if (length !== 1) return false;
    const symbol = inbox.take();
    if (notice === Notice.Result) return this.takeResult(symbol);
    if (notice !== Notice.Hold || symbol > (Hold.Paused | Hold.Cable)) return false;
    this.rivalHold = symbol;
    return true;
  }

  /** All that the other end knew came before its result, so this end can judge too, even while paused. */
  private takeResult(winner: Winner): boolean {
    const match = this.match;
    if (!match || !this.mirror || winner > Winner.Both) return false;
    match.advance(match.time);
    if (match.winner !== swapped(winner)) return false;
    if (this.reporter) this.report(this.reporter);
    if (this.stage === Stage.Playing) this.stage = Stage.Finished;
    this.mirror = undefined;
    return true;
  }
}

/** The same winner, as the other end names it. */
function swapped(winner: Winner): Winner {
  return winner < Winner.Both ? 1 - winner : winner;
}

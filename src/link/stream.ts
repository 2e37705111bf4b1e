// The two ends of a reliable stream of symbols. Each symbol has a number, its place in the stream modulo 128,
// and is sent again until the other end has acknowledged it.

import { SYMBOL_BITS, SYMBOL_MASK } from "./frames";

/** The most that may be sent and unacknowledged. Under half of the numbers, so that old and new are told apart. */
const WINDOW = 56;
/** Makes a frame of 15 bytes, which has an even chance on a wire that spoils one byte in twenty. */
const SYMBOLS_PER_FRAME = 7;
const OUTBOX_SYMBOLS = 1024;
const OUTBOX_MASK = OUTBOX_SYMBOLS - 1;
const MISSING = 255;

export class Outbox {
  /** Symbols written and not yet acknowledged. */
  backlog = 0;
  /** Something written did not fit, so the stream is of no more use. */
  overflowed = false;
  private readonly ring = new Uint8Array(OUTBOX_SYMBOLS);
  private oldest = 0;
  /** How much of the backlog has been sent since the last `rewind`. */
  private sent = 0;

  clear(): void {
    this.backlog = this.oldest = this.sent = 0;
    this.overflowed = false;
  }

  put(symbol: number): void {
    if (this.backlog === OUTBOX_SYMBOLS) this.overflowed = true;
    else this.ring[(this.oldest + this.backlog++) & OUTBOX_MASK] = symbol & SYMBOL_MASK;
  }

  putNumber(symbols: number, value: number): void {
    for (; symbols--; value >>= SYMBOL_BITS) this.put(value);
  }

  hasUnsent(): boolean {
    return this.sent < this.backlog && this.sent < WINDOW;
  }

  rewind(): void {
    this.sent = 0;
  }

  /** Writes a number and the symbols that start there into a frame, and returns where they end. */
  fill(frame: Uint8Array, at: number): number {
    const ring = this.ring;
    const from = this.oldest + this.sent;
    this.sent = Math.min(this.sent + SYMBOLS_PER_FRAME, this.backlog, WINDOW);
    const to = this.oldest + this.sent;
    frame[at++] = from & SYMBOL_MASK;
    for (let place = from; place < to; place++) frame[at++] = ring[place & OUTBOX_MASK];
    return at;
  }

  /** Forgets all before the symbol that the other end wants next, and tells whether that was anything. */
  acknowledge(wanted: number): boolean {
    const count = (wanted - this.oldest) & SYMBOL_MASK;
    if (count === 0 || count > this.backlog || count > WINDOW) return false;
    this.oldest = (this.oldest + count) & OUTBOX_MASK;
    this.backlog -= count;
    this.sent = this.sent > count ? this.sent - count : 0;
    return true;
  }
}

export class Inbox {
  /** Symbols that have arrived with no gap before them, and have not been taken. */
  available = 0;
  /** By number. What arrives beyond a gap waits here too. */
  private readonly ring = new Uint8Array(SYMBOL_MASK + 1).fill(MISSING);
  private oldest = 0;

  clear(): void {
    this.available = this.oldest = 0;
    this.ring.fill(MISSING);
  }

  wanted(): number {
    return (this.oldest + this.available) & SYMBOL_MASK;
  }

  /** Takes in what `Outbox.fill` wrote. What there is no room for goes unacknowledged, and so comes again. */
  accept(frame: Uint8Array, at: number, end: number): void {
    const ring = this.ring;
    const wanted = this.wanted();
    const room = Math.min(WINDOW, SYMBOL_MASK - this.available);
    for (let place = frame[at++]; at < end; at++, place++)
      if (((place - wanted) & SYMBOL_MASK) < room) ring[place & SYMBOL_MASK] = frame[at];
    let gained = 0;
    while (ring[(wanted + gained) & SYMBOL_MASK] !== MISSING) gained++;
    this.available += gained;
  }

  peek(ahead: number): number {
    return this.ring[(this.oldest + ahead) & SYMBOL_MASK];
  }

  take(): number {
    const { ring, oldest } = this;
    const symbol = ring[oldest];
    ring[oldest] = MISSING;
    this.oldest = (oldest + 1) & SYMBOL_MASK;
    this.available--;
    return symbol;
  }

  takeNumber(symbols: number): number {
    let value = 0;
    for (let shift = 0; symbols--; shift += SYMBOL_BITS) value |= this.take() << shift;
    return value;
  }
}

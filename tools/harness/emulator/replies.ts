// What the emulator reports. Every time is in emulated milliseconds since the app's entry point.

/** Running totals, or their growth over a wake-up. They are those of both cores. */
export interface Work {
  readonly instructions: number;
  /** Of the flash cache. */
  readonly misses: number;
  readonly bytecodes: number;
  /** The panel's address windows. */
  readonly windows: number;
  readonly pocoCalls: number;
  readonly spiBytes: number;
}

export interface PinLevel {
  readonly pin: number;
  readonly level: 0 | 1;
}

/** An output that keeps its level through deep sleep, or with `null` one that is held with its driver off. */
export interface HeldPin {
  readonly pin: number;
  readonly level: 0 | 1 | null;
  /** Whether a resistor of the chip's own is on, which draws current against one on the board. */
  readonly pulled: boolean;
}

export interface Sleep {
  readonly kind: "sleep";
  readonly at: number;
  readonly held: readonly HeldPin[];
  /** Each wakes the chip when it is at its `level`. */
  readonly wakePins: readonly (PinLevel & { readonly pulledUp: boolean })[];
}

/** What would crash, hang or restart the chip. */
export interface Crash {
  readonly kind: "crash";
  readonly at: number;
  readonly text: string;
  /** Function names, the innermost first. */
  readonly stack: readonly string[];
}

/** A call from JavaScript to a C function that `Settings.natives` names, at its return or when it is left. */
export interface NativeCall {
  readonly kind: "native";
  readonly at: number;
  readonly name: string;
  readonly start: number;
  /** How many the wake-up had run at `start`. */
  readonly bytecodes: number;
  /** A value that is neither a number nor a boolean is `null`. */
  readonly args: readonly (number | boolean | null)[];
  readonly result: number | boolean | null;
}

export type EmulatorEvent =
  | Sleep
  | Crash
  | NativeCall
  | ({ readonly at: number } & Readonly<
      // Wake-ups are numbered from 1. Start-up is 0: it has no `wake`, and ends when `main` has returned.
      | { kind: "wake"; wake: number; signal: number }
      | { kind: "wakeEnd"; wake: number; start: number; work: Work }
      // When the last byte that this wake-up drew left the chip. A later one for the same wake-up replaces it.
      | { kind: "sent"; wake: number }
      // A line of the serial console.
      | { kind: "console"; text: string }
      | { kind: "efuse"; block: number; word: number; bits: number }
      // An error that XS or C raised. JavaScript may go on to catch it.
      | { kind: "throw"; text: string }
      | { kind: "collect" }
      | { kind: "program" | "erase"; address: number; bytes: number }
      // Any command but those that set a window and fill it.
      | { kind: "panel"; command: number }
      // `duty` is from 0 to 1, and `hz` is 0 for a steady level.
      | { kind: "tone" | "backlight"; hz: number; duty: number }
      | { kind: "link"; byte: number }
      // Only with `Settings.verbose`.
      | { kind: "note"; text: string }
    >);

export interface Status {
  readonly total: Work;
  /** Of the 8-bit heaps. */
  readonly freeHeap: number;
  readonly leastFreeHeap: number;
  readonly stacks: readonly { readonly task: string; readonly used: number; readonly size: number }[];
  /** From 0 to 1. A backlight with no pin is always 1. */
  readonly backlight: number;
  /** `null` if it has not lit, or has no pin. */
  readonly backlightLitAt: number | null;
  /** When the panel was first switched on with every one of its pixels written. */
  readonly wholePictureAt: number | null;
  /** Whether the panel is awake and switched on. */
  readonly panelShowing: boolean;
  /** Whether a transfer to the panel is under way. */
  readonly sending: boolean;
  /** Transfers on wrong pins or with the panel not selected, and pixels outside it. */
  readonly panelErrors: number;
  readonly spiHz: number;
  readonly efuseWrites: number;
  readonly flashPrograms: number;
  readonly flashErases: number;
  readonly longestCacheOffMs: number;
  /** For each timer group's watchdog. */
  readonly longestUnfedMs: readonly number[];
  /** For each core. */
  readonly idleMs: readonly number[];
  readonly unalignedAccesses: number;
}

export interface ProfileRow {
  readonly name: string;
  readonly address: number;
  readonly size: number;
  /** Its instructions and the waiting for the misses that they caused. */
  readonly ms: number;
  readonly instructions: number;
  readonly missesCaused: number;
  /** Misses on its own bytes, whoever caused them. */
  readonly missesHere: number;
}

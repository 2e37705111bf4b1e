// The real firmware on a simulated chip whose clock also advances with each of the firmware's bytecodes.

import type { Chip, EdgeRecorderOptions } from "../../../hardware/esp32/chip";
import { startFirmware } from "../../../hardware/esp32/firmware";
import type { BoardName } from "../../../hardware/simulator/boards";
import { SimulatedDevice } from "../../../hardware/simulator/device";
import type { Handheld } from "../../../src/screens/handheld";
import { RESOURCES } from "../../xs/resources";
import { BytecodeMeter, type Call } from "./meter";

/** One that is missing here is merely counted against the firmware. */
const METHODS = [
  ...["now", "microseconds", "wakeAt", "cancel", "next", "time", "play", "stop", "read", "write"],
  ...["begin", "end", "fillRectangle", "drawBitmap", "fillPattern", "drawText", "getTextWidth"],
];

/** Stands between the firmware and the simulated chip, so that the work and memory of the two can be told apart. */
class ChipLender {
  /** The chip and its parts. They are kept past a power cut, so that it frees only what was the firmware's. */
  readonly lent = new Set<object>();
  /** The chip's only references to the firmware. */
  readonly callbacks: (() => void)[] = [];

  constructor(private readonly meter: BytecodeMeter) {}

  lend(chip: Chip): Chip {
    const lent: Chip = {
      ...chip,
      Timer: this.opener((onAlarm: () => void) => new chip.Timer(this.relay(onAlarm))),
      Edges: this.opener(
        (options: EdgeRecorderOptions) => new chip.Edges({ ...options, onEdge: this.relay(options.onEdge) }),
      ),
      Tone: this.opener(chip.Tone),
      Poco: this.opener(chip.Poco),
      Serial: this.opener(chip.Serial),
      PWM: this.opener(chip.PWM),
      Analog: this.opener(chip.Analog),
      parseBMF: this.opener(chip.parseBMF),
      keyValue: { open: this.opener(chip.keyValue.open) },
      flash: { open: this.opener(chip.flash.open) },
      // A bitmap is an object of the firmware's own on the real chip too.
      Bitmap: this.meter.uncounted(chip.Bitmap as unknown as Call) as never,
    };
    this.lent.add(lent).add(chip);
    return lent;
  }

  private relay(callback: () => void): () => void {
    const callbacks = this.callbacks;
    const index = callbacks.push(callback) - 1;
    return () => callbacks[index]();
  }

  /** The simulator's classes are plain functions, and so is the result: either works with or without `new`. */
  private opener<Opener>(open: unknown): Opener {
    return this.meter.uncounted((...args) => {
      const part = (open as Call)(...args) as Record<string, Call | undefined>;
      if (this.lent.has(part)) return part;
      this.lent.add(part);
      for (const name of METHODS) if (part[name]) part[name] = this.meter.uncounted(part[name].bind(part));
      return part;
    }) as Opener;
  }
}

export class MeteredHandheld extends SimulatedDevice<Handheld> {
  private readonly lender: ChipLender;

  constructor(board: BoardName, seed: number) {
    const meter = new BytecodeMeter();
    const lender = new ChipLender(meter);
    const lend = meter.uncounted((chip) => lender.lend(chip as Chip));
    const options = { board, seed, meter, resources: RESOURCES, rasterise: false };
    super((chip, wiring) => startFirmware(lend(chip) as Chip, wiring), options);
    this.lender = lender;
  }

  /** The objects that the firmware holds and that belong to the simulator. */
  get simulated(): ReadonlySet<object> {
    return this.lender.lent;
  }

  override powerOff(): void {
    super.powerOff();
    this.lender.callbacks.length = 0;
  }
}

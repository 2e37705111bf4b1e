// The real firmware on a simulated chip whose clock also advances with each of the firmware's bytecodes.

import type { Chip } from "../../../hardware/esp32/chip";
import { startFirmware } from "../../../hardware/esp32/firmware";
import type { BoardName } from "../../../hardware/simulator/boards";
import { SimulatedDevice } from "../../../hardware/simulator/device";
import type { Handheld } from "../../../src/screens/handheld";
import { RESOURCES } from "../../xs/resources";
import { BytecodeMeter, type Call } from "./meter";

const CLASSES = ["Timer", "Edges", "Tone", "Poco", "Bitmap", "Serial", "PWM", "Analog"] as const;
/** One that is missing here is merely counted against the firmware. */
const METHODS = [
  ...["now", "microseconds", "wakeAt", "cancel", "next", "time", "play", "stop", "read", "write"],
  ...["begin", "end", "fillRectangle", "drawBitmap", "fillPattern", "drawText", "getTextWidth"],
];

/** Hands the firmware the chip's parts with their calls uncounted, and remembers which they are. */
class ChipLender {
  readonly lent = new WeakSet<object>();
  /** Kept past a power cut, so that the simulator's own display list is never taken for the firmware's memory. */
  canvas: unknown;

  constructor(private readonly meter: BytecodeMeter) {}

  lend(chip: Chip): Chip {
    const classes = CLASSES.map((name) => {
      const open = this.opener(chip[name] as unknown as Call, name === "Poco");
      return [name, asClass(open)];
    });
    const lent = {
      ...chip,
      ...Object.fromEntries(classes),
      parseBMF: this.opener(chip.parseBMF as Call),
      keyValue: { open: this.opener(chip.keyValue.open as Call) },
      flash: { open: this.opener(chip.flash.open as Call) },
    };
    this.lent.add(lent);
    return lent;
  }

  private opener(open: Call, isCanvas = false): Call {
    return this.meter.uncounted((...args) => {
      const part = open(...args) as Record<string, Call | undefined>;
      if (isCanvas) this.canvas = part;
      if (this.lent.has(part)) return part;
      this.lent.add(part);
      for (const name of METHODS) if (part[name]) part[name] = this.meter.uncounted(part[name].bind(part));
      return part;
    });
  }
}

function asClass(open: Call): Call {
  return function (a, b, c, d, e) {
    return open(a, b, c, d, e);
  };
}

export class MeteredHandheld extends SimulatedDevice<Handheld> {
  /** The objects that the firmware holds and that belong to the simulator. */
  readonly simulated: WeakSet<object>;

  constructor(board: BoardName, seed: number) {
    const meter = new BytecodeMeter();
    const lender = new ChipLender(meter);
    const lend = meter.uncounted((chip) => lender.lend(chip as Chip));
    const options = { board, seed, meter, resources: RESOURCES, rasterise: false };
    super((chip, wiring) => startFirmware(lend(chip) as Chip, wiring), options);
    this.simulated = lender.lent;
  }
}

// The real firmware on a simulated chip whose clock advances with the firmware's work, by its chip's time model.

import type { Chip, EdgeRecorderOptions, Panel } from "../../../hardware/esp32/chip";
import { startFirmware } from "../../../hardware/esp32/firmware";
import type { BoardName } from "../../../hardware/simulator/boards";
import { SimulatedDevice } from "../../../hardware/simulator/device";
import type { Canvas } from "../../../src/ports";
import type { Handheld } from "../../../src/screens/handheld";
import { Pace } from "../../../src/screens/screen";
import { RESOURCES } from "../../xs/resources";
import { BYTES_A_PIXEL, modelOf, SIMULATOR_COSTS, type Work } from "../model";
import { BytecodeMeter, type Call } from "./meter";

/** The work that each method of a part stands for, where it is more than a plain call. */
type Charges = Readonly<Record<string, Work>>;

const POCO: Charges = {
  end: "window",
  fillRectangle: "fill",
  drawBitmap: "bitmap",
  fillPattern: "pattern",
  drawText: "text",
  getTextWidth: "textWidth",
};
const TONE: Charges = { play: "tone", stop: "tone" };
const FLASH: Charges = { read: "flashRead", write: "flashWrite" };
const ITEMS: Charges = { read: "itemRead", write: "itemWrite", delete: "itemWrite" };

/** For a method that is in no list, the simulator's own bytecodes are counted against the firmware. */
const PLAIN_CALLS = [
  "now",
  "microseconds",
  "wakeAt",
  "cancel",
  "next",
  "time",
  "steady",
  "read",
  "readAfter",
  "write",
  "begin",
];

/** Stands between the firmware and the simulated chip, so that the work and memory of the two can be told apart. */
class ChipLender {
  /** The chip and its parts. They are kept past a power cut, so that it frees only what was the firmware's. */
  readonly lent = new Set<object>();
  /** The chip's only references to the firmware. */
  readonly callbacks: (() => void)[] = [];

  constructor(
    private readonly meter: BytecodeMeter,
    private readonly beginWake: Call,
  ) {}

  lend(chip: Chip): Chip {
    const lent: Chip = {
      ...chip,
      Timer: this.opener((onAlarm: () => void) => new chip.Timer(this.relay(onAlarm))),
      Edges: this.opener(
        (options: EdgeRecorderOptions) => new chip.Edges({ ...options, onEdge: this.relay(options.onEdge) }),
      ),
      system: { ...chip.system, delay: this.meter.uncounted((ms) => this.delay(chip, ms as number)) },
      Tone: this.opener(chip.Tone, TONE),
      Poco: this.opener(
        (screen: Panel, options: never) => this.chargingBytes(new chip.Poco(screen, options)),
        POCO,
      ),
      Serial: this.opener(chip.Serial),
      PWM: this.opener(chip.PWM),
      Analog: this.opener(chip.Analog),
      parseBMF: this.opener(chip.parseBMF),
      keyValue: { open: this.opener(chip.keyValue.open, ITEMS) },
      flash: { open: this.opener(chip.flash.open, FLASH) },
      // A bitmap is an object of the firmware's own on the real chip too.
      Bitmap: this.meter.uncounted(chip.Bitmap as unknown as Call, "otherCall") as never,
    };
    this.lent.add(lent).add(chip);
    return lent;
  }

  private delay({ system }: Chip, ms: number): void {
    this.meter.wait(ms);
    system.delay(ms);
  }

  private chargingBytes(poco: Canvas): Canvas {
    const begin = poco.begin.bind(poco);
    poco.begin = (x, y, width, height) => {
      this.meter.chargeBytes(BYTES_A_PIXEL * width * height);
      begin(x, y, width, height);
    };
    return poco;
  }

  private relay(callback: () => void): () => void {
    const { callbacks, beginWake } = this;
    const index = callbacks.push(callback) - 1;
    return () => {
      beginWake();
      callbacks[index]();
    };
  }

  /** The simulator's classes are plain functions, and so is the result: either works with or without `new`. */
  private opener<Opener>(open: unknown, charges: Charges = {}): Opener {
    return this.meter.uncounted((...args) => {
      const part = (open as Call)(...args) as Record<string, Call | undefined>;
      if (this.lent.has(part)) return part;
      this.lent.add(part);
      for (const name of new Set([...PLAIN_CALLS, ...Object.keys(charges)]))
        if (part[name])
          part[name] = this.meter.uncounted(part[name].bind(part), charges[name] ?? "otherCall");
      return part;
    }) as Opener;
  }
}

export class MeteredHandheld extends SimulatedDevice<Handheld> {
  readonly meter: BytecodeMeter;
  private readonly lender: ChipLender;

  /** `adapt` may replace parts of the simulated chip. */
  constructor(board: BoardName, seed: number, adapt = (chip: Chip): Chip => chip) {
    const meter = new BytecodeMeter(modelOf(board));
    const beginWake = (): void =>
      meter.beginWake(this.program.shell.screen.pace === Pace.Waiting ? "menuBytecode" : "playBytecode");
    const lender = new ChipLender(meter, meter.uncounted(beginWake, "wake"));
    const boot = meter.uncounted((chip) => {
      meter.beginWake("bootBytecode");
      return lender.lend(adapt(chip as Chip));
    }, "boot");
    const options = {
      board,
      seed,
      meter,
      costs: SIMULATOR_COSTS,
      resources: RESOURCES,
      rasterise: false,
    };
    super((chip, wiring) => startFirmware(boot(chip) as Chip, wiring), options);
    this.meter = meter;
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

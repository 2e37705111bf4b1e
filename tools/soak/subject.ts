// One handheld under test: keeps the models up to date as it runs, and checks them at every boot.

import { BusyLoop, type DeviceOptions } from "../../hardware/simulator/device";
import { NVS_ENTRIES } from "../../hardware/simulator/nvs";
import { Random } from "../../hardware/simulator/random";
import { ERASED } from "../../hardware/simulator/storage";
import { Button, BUTTON_COUNT, SECTOR_BYTES } from "../../src/ports";
import type { Handheld } from "../../src/screens/handheld";
import { Pace } from "../../src/screens/screen";
import { wrongPixels } from "../tour/frames";
import { newHandheld } from "../tour/handhelds";
import type { Device } from "../tour/hands";
import { Kept } from "./kept";
import { localSession, Suspended } from "./suspended";

export interface Findings {
  powerCuts: number;
  crashes: number;
  lostItems: number;
  wrongFrames: number;
  frames: number;
  screens: Set<string>;
  tell(problem: string): void;
}

/** Ends whatever the player was in the middle of. */
class Stopped extends Error {}

export const enum Harm {
  None,
  Item,
  Flash,
}

const OFF_MS = 2000;
const UNASKED = ["message", "held", "abandoned"];

/** Calls `before` ahead of each call of a method. */
function spy<O, K extends keyof O>(
  object: O,
  key: K,
  before: O[K] extends (...all: infer A) => unknown ? (...all: A) => void : never,
): void {
  const method = (object[key] as (...all: unknown[]) => unknown).bind(object);
  object[key] = ((...all: unknown[]) => (before(...all), method(...all))) as O[K];
}

export class Subject {
  readonly device: Device;
  interrupted = false;
  private readonly kept = new Kept();
  private readonly suspended = new Suspended();
  private readonly random: Random;
  private program: Handheld | undefined;
  private lastWake = 0;
  private sound = 1;
  private guarded = false;
  private storageWorks = true;

  constructor(
    options: Omit<DeviceOptions, "resources"> & { seed: number },
    private readonly findings: Findings,
    private readonly plant?: (program: Handheld) => void,
  ) {
    const device = (this.device = newHandheld({ ...options, onFault: (fault) => this.crashed(fault) }));
    const step = device.step.bind(device);
    this.random = new Random(options.seed);
    device.onWake = (_, end) => this.observe(end);
    device.step = (limit) => {
      let stepped = false;
      try {
        stepped = step(limit);
      } catch (error) {
        if (!(error instanceof BusyLoop)) throw error;
        this.crashed(`${error.message} It shows the ${device.program.shell.screen.id} screen.`);
        device.powerOff();
      }
      if (this.guarded && this.isDown()) throw new Stopped();
      return stepped;
    };
    this.boot(Harm.None);
  }

  isDown(): boolean {
    return this.device.power !== "on" || this.program?.fault !== undefined;
  }

  /** Until the next boot. */
  breakStorage(): void {
    const storage = this.device.storage;
    const kind = this.random.below(3);
    if (kind === 0) storage.foreignEntries = NVS_ENTRIES;
    else if (kind === 1) storage.nvsFails = "writes";
    else storage.flashFails = "writes";
    this.storageWorks = false;
    this.kept.excuseReplays();
    this.suspended.end();
  }

  checkFrame(): void {
    const { device, findings } = this;
    const wrong = wrongPixels(device) + device.panel.stalePixels;
    device.panel.stalePixels = 0;
    if (this.isDown()) throw new Stopped();
    findings.frames++;
    if (wrong === 0) return;
    findings.wrongFrames++;
    findings.tell(`${wrong} wrong pixels on the ${device.program.shell.screen.id} screen`);
  }

  /** Once the presses that are still to come have come. */
  letGo(): void {
    for (let button = 0; button < BUTTON_COUNT; button++) this.device.release(button as Button, OFF_MS - 100);
    this.device.run(OFF_MS);
  }

  /** Lets go of every button, harms the storage if asked, and starts the handheld again. */
  boot(harm: Harm): void {
    const { device, program } = this;
    const storage = device.storage;
    if (program?.fault !== undefined && device.power === "on") this.crashed(program.fault);
    if (program && device.power !== "asleep") this.findings.powerCuts++;
    if (program) this.noteSettings(program);
    this.guarded = false;
    this.program = undefined;
    const asleep = device.power === "asleep";
    device.powerOff();
    this.letGo();
    if (asleep && this.storageWorks) this.kept.settle(true);
    if (!this.storageWorks) this.kept.settle(false);
    storage.nvsFails = storage.flashFails = undefined;
    storage.foreignEntries = 0;
    this.storageWorks = true;
    this.harm(harm);
    this.check(harm, this.powerOnThroughCuts());
    this.guarded = true;
  }

  /** A boot may have writes to finish, and they can be cut too. Tells whether one was. */
  private powerOnThroughCuts(): boolean {
    const device = this.device;
    device.cutPowerAtWrite(this.random.chance(0.3) ? 1 + this.random.below(3) : 0);
    const cut = device.powerOn().power === "off";
    if (cut) this.findings.powerCuts++;
    device.cutPowerAtWrite(0);
    device.powerOn();
    return cut;
  }

  private harm(harm: Harm): void {
    const { random } = this;
    const storage = this.device.storage;
    const keys = [...storage.items.keys()];
    if (harm === Harm.Item && keys.length) storage.damageItem(keys[random.below(keys.length)], random);
    if (harm !== Harm.Flash) return;
    const used = Array.from({ length: storage.sectors }, (_, sector) => sector * SECTOR_BYTES).filter(
      (offset) => storage.flash[offset] !== ERASED,
    );
    if (used.length) storage.damageFlash(used[random.below(used.length)] + random.below(600), 2, random);
  }

  private check(harm: Harm, bootWasCut: boolean): void {
    const { device, findings, kept, suspended } = this;
    if (device.power !== "on") throw new Error("The handheld does not boot.");
    const program = device.program;
    const { saves, shell } = program;
    let lost = suspended.compare(localSession(shell), this.lastWake);
    device.call(() => lost.push(...kept.compare(saves)));
    // One damaged item may cost that item, if the player is told; a damaged sector, the games in it but never a record or a setting.
    if (harm === Harm.Item && lost.length) {
      device.call(() => program.wake());
      // A boot that was cut may have had the message ready.
      if (shell.screen.id === "message" || bootWasCut) lost = lost.slice(1);
    }
    if (harm === Harm.Flash) lost = lost.filter((problem) => /^(records|settings|names)/.test(problem));
    findings.lostItems += lost.length;
    lost.forEach(findings.tell);

    spy(saves, "finish", (setup, match, names) => (kept.finish(setup, match, names), suspended.end()));
    spy(saves.journal, "abandon", () => suspended.end());
    spy(saves.records, "rename", (mode, goal, place, name) => kept.rename(mode, goal, place, name));
    spy(saves.records, "clear", (mode, goal) => kept.clear(mode, goal));
    this.plant?.(program);
    this.program = program;
    this.observe(device.time);
  }

  private noteSettings({ saves }: Handheld): void {
    this.kept.change("settings", JSON.stringify(saves.settings));
    this.kept.change("names", JSON.stringify(saves.names));
  }

  private observe(time: number): void {
    const program = this.program;
    if (!program || this.isDown()) return;
    const screen = program.shell.screen;
    this.lastWake = time;
    this.interrupted ||= UNASKED.includes(screen.id);
    this.findings.screens.add(screen.id);
    this.suspended.observe(program.shell, time, this.storageWorks);
    // The sound button in play is saved at the next pause.
    const settings = program.saves.settings;
    if (screen.pace !== Pace.Running) this.noteSettings(program);
    else if (settings.sound !== this.sound) this.kept.allow("settings", JSON.stringify(settings));
    this.sound = settings.sound;
    this.kept.settle(this.storageWorks);
  }

  private crashed(fault: unknown): void {
    this.findings.crashes++;
    this.findings.tell(`crashed: ${fault instanceof Error ? fault.stack : fault}`);
  }
}

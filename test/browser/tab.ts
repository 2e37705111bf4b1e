// The page in a tab, with a clock that moves only when the test says, so that a busy machine changes nothing.

import type { BrowserContext, Page } from "playwright-core";
import { ALONE, PAIR } from "../../hardware/simulator/page/key-maps";
import { address, newProfile } from "./chromium";
import { Player } from "./player";

export const SEED = 20;

declare const passTime: (ms: number) => void;

/** Runs in the page, before its script. */
function takeOverTimeAndChance(seed: number) {
  const ticks = new Map<number, () => void>();
  let now = 0;
  let timers = 0;
  performance.now = () => now;
  Object.assign(crypto, { getRandomValues: (values: Int32Array) => values.fill(seed++) });
  Object.assign(window, {
    setInterval: (tick: () => void) => (ticks.set(++timers, tick), timers),
    clearInterval: (timer: number) => ticks.delete(timer),
    passTime(ms: number) {
      for (const end = now + ms; now < end;) {
        now = Math.min(end, now + 50);
        for (const tick of ticks.values()) tick();
      }
    },
  });
}

export class Tab {
  /** At the only handheld, and at each of two. */
  readonly player = new Player(this, 0, ALONE);
  readonly pair = PAIR.map((keys, place) => new Player(this, place, keys));

  constructor(readonly page: Page) {}

  static async open(query = "", profile?: BrowserContext) {
    const tab = new Tab(await (profile ?? (await newProfile())).newPage());
    await tab.page.addInitScript(takeOverTimeAndChance, SEED);
    await tab.page.goto(address(query));
    await tab.started();
    return tab;
  }

  async started() {
    await this.page.locator("body[data-state=playing]").waitFor();
    await this.run(300);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  run(ms: number) {
    return this.page.evaluate((ms) => passTime(ms), ms);
  }

  /** Presses them all in one instant, lets go, and waits long enough for a new screen. */
  async press(...keys: string[]) {
    await this.page.keyboard.press(keys.join("+"));
    await this.run(120);
  }

  /** The page's own message, once it has one that matches. */
  async tells(words: RegExp) {
    await this.page.getByRole("alert").filter({ hasText: words }).waitFor();
  }

  /** The window really loses the focus: to a frame, since a headless browser has no other window. */
  loseFocus() {
    return this.page.evaluate(() => document.body.appendChild(document.createElement("iframe")).focus());
  }

  regainFocus() {
    return this.page.evaluate(() => (window.focus(), document.querySelector("iframe")!.remove()));
  }
}

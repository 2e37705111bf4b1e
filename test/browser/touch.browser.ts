// A thumb that slides over the buttons presses those that it means, and none that it passes.

import assert from "node:assert/strict";
import { Button } from "../../src/ports";
import { newProfile, PHONE } from "./chromium";
import { Tab } from "./tab";

const STEPS = 16;

async function centreOf({ page }: Tab, name: string) {
  const { x, y, width, height } = (await page.locator(`[data-button=${name}]`).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** From the middle of one button to the middle of another, and `past` it. Returns the buttons that went down. */
async function slide(tab: Tab, from: string, to: string, { arc = 0, past = 0 } = {}) {
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const [start, end] = [await centreOf(tab, from), await centreOf(tab, to)];
  const pressed = new Set<string>();
  for (let step = 0; step <= STEPS; step++) {
    const along = step / STEPS;
    const x = start.x + (end.x - start.x) * along;
    const y = start.y + (end.y + past - start.y) * along - arc * Math.sin(Math.PI * along);
    await devTools.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
    // Moves reach the page with its next frame.
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    await tab.run(10);
    const down = await tab.page
      .locator(".down")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.button!));
    for (const name of down) pressed.add(name);
  }
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.run(30);
  return [...pressed];
}

async function onPhone() {
  return Tab.open("", await newProfile(PHONE));
}

describe("a sliding thumb", () => {
  it("goes between Left and Right in an arc without dropping the piece", async () => {
    const tab = await onPhone();
    await tab.player.startMarathon();
    for (const arc of [0, 25, 40, 60, -25, -40]) {
      assert.deepEqual(await slide(tab, "left", "right", { arc }), ["left", "right"], `${arc}`);
    }
    assert.deepEqual(await slide(tab, "right", "left", { arc: 25 }), ["right", "left"]);
    await tab.player.tap(Button.Start);
    assert.equal((await tab.player.sees("Paused")).numberBeside("Marathon"), 0);
  });

  it("rolls well onto Down or from B to A, but never off the D-pad onto another button", async () => {
    const tab = await onPhone();
    await tab.player.startMarathon();
    assert.deepEqual(await slide(tab, "left", "down", { past: 8 }), ["left", "down"]);
    assert.deepEqual(await slide(tab, "b", "a"), ["b", "a"]);
    assert.deepEqual(await slide(tab, "down", "select"), ["down"]);
  });

  it("never presses the hard drop, whichever button that is", async () => {
    const tab = await onPhone();
    await tab.player.choose("Settings", "Buttons");
    await tab.player.set("Preset", "Classic");
    await tab.player.tap(Button.B, Button.B);
    await tab.player.startMarathon();
    assert.deepEqual(await slide(tab, "b", "a"), ["b"]);
    assert.deepEqual(await slide(tab, "left", "right", { arc: 25 }), ["left", "right"]);
    assert.deepEqual(await slide(tab, "left", "up", { past: -8 }), ["left", "up"]);
  });
});

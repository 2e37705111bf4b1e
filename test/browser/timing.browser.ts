// How soon a key is answered, and that the game moves by the browser's real clock.

import assert from "node:assert/strict";
import { address, newProfile } from "./chromium";
import { Tab } from "./tab";

const PRESSES = 60;

/** Runs in the page, after its own listener. Only the clock's copy on `performance` has been taken over. */
function timePresses() {
  const context = document.querySelector("canvas")!.getContext("2d")!;
  const presses: { ms: number; changed: boolean }[] = [];
  const pixels = () => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
  let before = pixels();
  addEventListener("keydown", ({ timeStamp }) => {
    const ms = Performance.prototype.now.call(performance) - timeStamp;
    const after = pixels();
    presses.push({ ms, changed: after.some((byte, at) => byte !== before[at]) });
    before = after;
  });
  return presses;
}

describe("timing", () => {
  it("puts a move on the canvas before its key's event is over", async () => {
    const tab = await Tab.open();
    await tab.player.startMarathon();
    const timed = await tab.page.evaluateHandle(timePresses);
    for (let press = 0; press < PRESSES; press++) await tab.press(press % 2 ? "ArrowRight" : "ArrowLeft");
    const presses = await timed.jsonValue();
    assert.equal(presses.filter(({ changed }) => changed).length, PRESSES);

    const times = presses.map(({ ms }) => ms).sort((one, other) => one - other);
    const [median, slowest] = [times[PRESSES / 2], times[PRESSES - 1]].map((ms) => ms.toFixed(1));
    console.log(`      from a key's time stamp to the canvas: median ${median} ms, slowest ${slowest} ms`);
  });

  it("lets a piece fall with no key pressed", async () => {
    const page = await (await newProfile()).newPage();
    await page.goto(address());
    const { player } = new Tab(page);
    const waitFor = async (words: string) => {
      while (!(await player.look()).has(words)) await page.waitForTimeout(50);
    };
    await page.locator("canvas").waitFor();
    for (const words of ["Modes", "Records"]) {
      await waitFor(words);
      await page.keyboard.press("Enter");
    }
    await waitFor("Next");
    // The countdown alone makes four different pictures at most.
    const pictures = new Set<string>();
    while (pictures.size < 6) {
      pictures.add((await player.look()).png.toString("base64"));
      await page.waitForTimeout(100);
    }
    await player.sees("Next");
  });
});

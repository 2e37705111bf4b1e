// Each board can be chosen, and the monitor shows exactly its panel's pixels.

import assert from "node:assert/strict";
import { BOARD_NAMES, BOARDS } from "../../hardware/simulator/boards";
import { Button } from "../../src/ports";
import { toPng } from "../../tools/page/png";
import { newHandheld } from "../../tools/tour/handhelds";
import { newProfile } from "./chromium";
import { Picture } from "./picture";
import { Tab } from "./tab";

describe("the boards", () => {
  for (const deviceScaleFactor of [1, 2]) {
    it(`look as they do on Node, pixel for pixel, at a density of ${deviceScaleFactor}`, async () => {
      const tab = await Tab.open("", await newProfile({ deviceScaleFactor }));
      for (const board of BOARD_NAMES) {
        await tab.page.getByLabel("Board").selectOption({ label: BOARDS[board].wiring.title });
        await tab.run(300);
        const device = newHandheld({ board }).powerOn();
        device.run(300);
        const shown = new Picture(await tab.page.locator("canvas").screenshot());
        const scale = Math.floor(shown.width / device.board.width);
        assert.ok(shown.rgba.equals(toPng(device.panel, scale).data), board);
      }
    });
  }

  it("hand a game on to each other, and stay chosen through a reload", async () => {
    const tab = await Tab.open();
    await tab.player.startMarathon();
    await tab.player.tap(Button.Up);
    await tab.page.getByLabel("Board").selectOption("odroid-go");
    await tab.reload();
    const picture = await tab.player.sees("Paused");
    assert.deepEqual([picture.width, picture.height], [320, 240]);
    assert.ok(picture.numberBeside("Marathon") > 0);
  });
});

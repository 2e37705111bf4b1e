// The clock and its alarm, on a board that uses the timer directly and on one that shares it with polling.

import assert from "node:assert/strict";
import { MODELLED } from "../../../../hardware/simulator/costs";
import { rig } from "../../rig";

for (const board of ["devkit", "odroid-go"] as const) {
  describe(`the clock of ${board}`, () => {
    it("wakes the game once, at the time asked for, and never for a poll", () => {
      const { device, clock, wakes } = rig({ board });
      clock.wakeAt(37);
      device.run(1000);
      assert.deepEqual(wakes, [37]);
    });

    it("keeps only the last alarm, and none after cancel", () => {
      const { device, clock, wakes } = rig({ board });
      clock.wakeAt(2);
      clock.wakeAt(21);
      device.run(50);
      clock.wakeAt(51);
      clock.cancel();
      device.run(50);
      assert.deepEqual(wakes, [21]);
    });

    it("wakes at once for a time that has passed", () => {
      const { device, clock, wakes } = rig({ board });
      device.run(10);
      clock.wakeAt(3);
      device.run(0);
      assert.deepEqual(wakes, [10]);
    });

    it("crosses the wrap", () => {
      const { device, clock, wakes } = rig({ board, clockStart: 2 ** 31 - 10 });
      clock.wakeAt((clock.now() + 25) | 0);
      device.run(24);
      assert.deepEqual(wakes, []);
      device.run(1);
      assert.deepEqual(wakes, [-(2 ** 31) + 15]);
    });

    it("does not drift when each wake takes a fraction of a millisecond", () => {
      const { device, clock, display, wakes } = rig({ board, costs: MODELLED });
      device.program.onWake = () => {
        display.canvas.begin(0, 0, 7, 7);
        display.canvas.fillRectangle(0, 0, 0, 7, 7);
        display.canvas.end();
        clock.wakeAt(wakes.length * 17 + 17);
      };
      clock.wakeAt(17);
      device.run(60000);
      assert.deepEqual(
        wakes,
        Array.from({ length: 3529 }, (_, index) => 17 * index + 17),
      );
    });
  });
}

// Buttons on interrupts, on polled pins and on resistor ladders.

import assert from "node:assert/strict";
import fc from "fast-check";
import { POLL_MS } from "../../../../hardware/esp32/drivers/clock";
import { BOARD_NAMES } from "../../../../hardware/simulator/boards";
import { Button, BUTTON_COUNT } from "../../../../src/ports";
import { rig } from "../../rig";

describe("the buttons", () => {
  for (const board of BOARD_NAMES) {
    it(`each give their own bit on ${board}, also when held at power-on`, () => {
      const { device, edges } = rig({ board });
      for (let button = 0; button < BUTTON_COUNT; button++) device.tap(button);
      assert.deepEqual(
        edges.map(([closed]) => closed),
        [1, 0, 2, 0, 4, 0, 8, 0, 16, 0, 32, 0, 64, 0, 128, 0],
      );
      device.powerOff();
      device.press(Button.A);
      device.press(Button.Down);
      assert.equal(device.powerOn().program.hardware.buttons.closed, (1 << Button.A) | (1 << Button.Down));
    });
  }

  it("keep the order and time of every edge through a stall", () => {
    const change = fc.tuple(fc.nat(BUTTON_COUNT - 1), fc.nat(9));
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 40 }), (changes) => {
      const { device, edges, wakes } = rig();
      device.stall(500);
      let closed = 0;
      const expected = changes.map(([button, wait]) => {
        device.run(wait);
        closed ^= 1 << button;
        if (closed & (1 << button)) device.press(button);
        else device.release(button);
        return [closed, device.time];
      });
      device.run(500);
      assert.deepEqual(edges, expected);
      assert.deepEqual(wakes, [500]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("see a polled button within one poll, without losing one that has an interrupt", () => {
    const { device, edges } = rig({ board: "odroid-go" });
    device.press(Button.Left, 1);
    device.press(Button.A, 2);
    device.press(Button.Start, 5);
    device.release(Button.A, 6);
    device.run(20);
    assert.deepEqual(edges, [
      [0x10, 2],
      [0x11, POLL_MS],
      [0x01, 6],
      [0x81, 2 * POLL_MS],
    ]);
  });

  it("go on being polled while the game wakes itself every millisecond", () => {
    const { device, clock, edges } = rig({ board: "odroid-go" });
    device.program.onWake = () => clock.wakeAt(clock.now() + 1);
    clock.wakeAt(1);
    device.press(Button.Right, 9.5);
    device.run(30);
    assert.deepEqual(edges, [[2, 10]]);
  });
});

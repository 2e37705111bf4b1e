// The small drivers, as a program is handed them.

import assert from "node:assert/strict";
import { BOARD_NAMES, BOARDS } from "../../../hardware/simulator/boards";
import { BootCause, Button, MAX_VOLUME } from "../../../src/ports";
import { rig } from "../rig";

describe("the hardware handed to a program", () => {
  for (const board of BOARD_NAMES) {
    it(`has the parts that ${board} has, and they work`, () => {
      const { device, display, buzzer, backlight, battery, wire } = rig({ board });
      const { wiring, width, height } = BOARDS[board];
      assert.deepEqual([display.width, display.height], [width, height]);
      assert.equal(wire !== undefined, "link" in wiring);

      buzzer.play(440, MAX_VOLUME);
      assert.deepEqual([device.pins.toneHz, device.pins.toneDuty], [440, 512]);
      buzzer.stop();
      assert.equal(device.pins.toneHz, 0);

      assert.equal(device.pins.backlight, 1);
      backlight?.set(25);
      assert.equal(device.pins.backlight.toFixed(2), "backlight" in wiring ? "0.25" : "1.00");

      device.pins.batteryMillivolts = 3700;
      assert.equal(battery && Math.round(battery.millivolts() / 10), "battery" in wiring ? 370 : undefined);
    });
  }

  it("says how many pixels the SPI clock carries", () => {
    assert.equal(rig().display.pixelsPerMs, 2500);
    assert.equal(rig({ board: "devkit-st7789" }).display.pixelsPerMs, 1250);
  });

  it("is louder at each step of volume", () => {
    const { device, buzzer } = rig();
    for (let volume = 1, last = 0; volume <= MAX_VOLUME; volume++, last = device.pins.toneDuty) {
      buzzer.play(1000, volume);
      assert.ok(device.pins.toneDuty > last);
    }
  });

  it("boots even when NVS cannot be opened, and stores once it can", () => {
    const { device } = rig();
    device.powerOff();
    device.storage.nvsFails = "all";
    const { store } = device.powerOn().program.hardware;
    assert.throws(() => store.read("score"));
    device.storage.nvsFails = undefined;
    store.write("score", Uint8Array.of(1, 2, 3).subarray(1));
    assert.deepEqual(store.read("score"), Uint8Array.of(2, 3));
    store.remove("score");
    assert.equal(store.read("score"), undefined);
  });

  it("sleeps dark and silent until Start is pressed afresh", () => {
    const { device, system, buzzer, display } = rig();
    assert.equal(system.bootCause, BootCause.PowerOn);
    display.canvas.begin(0, 0, 1, 1);
    display.canvas.end();
    buzzer.play(440, 1);
    device.program.onWake = () => system.sleep();
    device.press(Button.Start);
    device.release(Button.Start, 200, 8);
    device.tap(Button.A, 500);
    const { power, panel, pins } = device;
    assert.deepEqual([power, panel.showing, pins.backlight, pins.toneHz], ["asleep", false, 0, 0]);
    device.tap(Button.Start);
    assert.equal(device.program.hardware.system.bootCause, BootCause.Wake);
  });
});

// The simulated board: time, interrupts, power and faults.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Watchdog, WATCHDOG_MICROSECONDS } from "../../../hardware/simulator/core";
import { MODELLED } from "../../../hardware/simulator/costs";
import { RESTART_MS } from "../../../hardware/simulator/device";
import { RING_LENGTH } from "../../../hardware/simulator/interrupts";
import { BootCause, Button } from "../../../src/ports";
import { rig } from "../rig";

describe("the simulated board", () => {
  it("has the firmware's edge ring and watchdog", () => {
    const source = (path: string) => readFileSync(`${__dirname}/../../../hardware/esp32/${path}`, "utf8");
    assert.match(source("native/edge-recorder.c"), new RegExp(`RING_SIZE ${RING_LENGTH}\\b`));
    assert.match(source("sdkconfig.defaults"), new RegExp(`WDT_TIMEOUT_S=${WATCHDOG_MICROSECONDS / 1e6}\\b`));
  });

  it("wakes a millisecond after an edge, which keeps its own time", () => {
    const { device, wakes, edges } = rig({ costs: MODELLED });
    device.press(Button.B, 7);
    device.run(20);
    assert.deepEqual([wakes, edges], [[8], [[1 << Button.B, 7]]]);
  });

  it("records an edge that falls inside a wake", () => {
    const { device, flash, buttons } = rig({ costs: MODELLED });
    device.press(Button.Left, 20);
    flash.erase(0);
    assert.equal(buttons.next(), true);
    assert.deepEqual([buttons.time, device.time], [20, 50]);
  });

  it("bounces within the time given, and settles", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { device, edges } = rig({ seed });
      device.press(Button.Left, 0, 8);
      device.run(100);
      assert.ok(edges.length >= 3 && edges.every(([, time]) => time <= 8));
      assert.deepEqual([edges[0], edges.at(-1)![0]], [[1, 0], 1]);
      device.release(Button.Left, 0, 8);
      device.press(Button.Left, 1);
      device.run(100);
      assert.equal(edges.at(-1)![0], 1);
    }
  });

  it("ends on the true levels when the ring overflows", () => {
    const { device, edges } = rig();
    device.stall(5000);
    for (let tap = 0; tap < RING_LENGTH; tap++) device.tap(Button.A, 1, 1);
    device.press(Button.Up);
    device.run(5000);
    assert.equal(edges.length, RING_LENGTH);
    assert.equal(edges.at(-1)![0], 1 << Button.Up);
  });

  it("loses neither alarm nor edge to a full queue", () => {
    const { device, clock, wakes, edges } = rig();
    device.stall(10);
    device.fillQueue();
    clock.wakeAt(2);
    device.press(Button.Left, 3);
    device.run(20);
    assert.deepEqual([wakes.length, edges], [2, [[1, 3]]]);
  });

  it("still delivers an alarm that rang before it was cancelled", () => {
    const { device, clock, flash, wakes } = rig({ costs: MODELLED });
    clock.wakeAt(5);
    flash.erase(0);
    clock.cancel();
    device.run(0);
    assert.deepEqual(wakes, [50]);
  });

  it("repeats its entropy for a seed, but not from boot to boot", () => {
    const { device, system } = rig({ seed: 9 });
    const first = system.entropy();
    assert.equal(rig({ seed: 9 }).system.entropy(), first);
    assert.notEqual(rig({ seed: 10 }).system.entropy(), first);
    device.powerOff();
    assert.notEqual(device.powerOn().program.hardware.system.entropy(), first);
  });

  it("lets firmware that catches a power cut change nothing more", () => {
    const { device, flash, store, buzzer } = rig();
    buzzer.play(440, 1);
    device.cutPowerAtWrite(1);
    device.call(() => {
      assert.throws(() => flash.erase(0));
      store.write("late", Uint8Array.of(1));
    });
    assert.deepEqual([device.power, device.storage.items.size, device.pins.toneHz], ["off", 0, 0]);
  });

  it("cuts the power at the time asked for, while idle too", () => {
    const { device, clock, wakes } = rig();
    clock.wakeAt(11);
    device.cutPowerAfter(10);
    device.run(20);
    assert.deepEqual([device.power, wakes], ["off", []]);
    assert.throws(() => device.program, /is off/);
  });

  it("throws an uncaught exception at the test", () => {
    const { device } = rig();
    device.program.onWake = () => assert.fail("planted");
    assert.throws(() => device.tap(Button.A), /planted/);
  });

  for (const [name, costs] of [["modelled", MODELLED], ["free"]] as const) {
    it(`restarts by the watchdog from an endless loop, with ${name} costs`, () => {
      const faults: unknown[] = [];
      const { device, display } = rig({ ...(costs && { costs }), onFault: (fault) => faults.push(fault) });
      device.call(() => {
        display.canvas.begin(0, 0, 1, 1);
        for (;;) display.canvas.fillRectangle(0, 5, 5, 1, 1);
      });
      assert.ok(faults.length === 1 && faults[0] instanceof Watchdog);
      device.run(RESTART_MS);
      assert.equal(device.program.hardware.system.bootCause, BootCause.Fault);
    });
  }

  it("refuses firmware that waits for the clock by waking itself", () => {
    const { device, clock } = rig();
    device.program.onWake = () => clock.wakeAt(0);
    clock.wakeAt(0);
    assert.throws(() => device.run(1), /without end/);
  });

  it("tells a meter of every crossing, in turn, and adds the time that it gives", () => {
    let inFirmware = false;
    let crossings = 0;
    let micros = 0;
    const meter = {
      enter() {
        assert.equal(inFirmware, true);
        inFirmware = false;
        crossings++;
        return micros;
      },
      leave() {
        assert.equal(inFirmware, false);
        inFirmware = true;
      },
    };
    const { device, clock, flash } = rig({ meter });
    crossings = 0;
    micros = 1000;
    device.call(() => {
      assert.equal(clock.now(), 1);
      assert.throws(() => flash.erase(99), /erase failed/);
    });
    assert.deepEqual([crossings, device.time, inFirmware], [3, 3, false]);
  });
});

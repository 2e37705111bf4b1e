// The link's driver, on a cable that loops back.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Cable } from "../../../../hardware/simulator/cable";
import { rig } from "../../rig";

describe("the wire driver", () => {
  it("is left out on a board with no link", () => {
    assert.equal(rig({ board: "c3" }).wire, undefined);
  });

  it("sends all of a frame or none of it, and never overfills the FIFO", () => {
    const step = fc.tuple(fc.uint8Array({ maxLength: 100, size: "max" }), fc.nat(20));
    const property = fc.property(fc.array(step), (steps) => {
      const { device, wire } = rig();
      const cable = new Cable(device, device);
      const into = new Uint8Array(128);
      const [sent, received] = [[], []] as number[][];
      const wait = (ms: number) => {
        cable.run(ms);
        received.push(...into.subarray(0, wire!.read(into)));
      };
      for (const [frame, ms] of steps) {
        if (wire!.write(frame, frame.length)) sent.push(...frame);
        wait(ms);
      }
      wait(20);
      wait(20);
      assert.deepEqual(received, sent);
    });
    fc.assert(property, { seed: 3, numRuns: 50 });
  });

  it("has room for 128 bytes, again once they have gone, and after the microsecond count wraps", () => {
    const { device, wire } = rig();
    const bytes = new Uint8Array(128);
    assert.equal(wire!.write(bytes, 128), true);
    assert.equal(wire!.write(bytes, 1), false);
    device.run(34);
    assert.equal(wire!.write(bytes, 128), true);
    device.run(40 * 60 * 1000);
    assert.equal(wire!.write(bytes, 128), true);
  });
});

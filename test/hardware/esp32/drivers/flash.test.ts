// The data partition's driver, whose padding must never show.

import assert from "node:assert/strict";
import fc from "fast-check";
import { MAX_FLASH_WRITE, SECTOR_BYTES } from "../../../../src/ports";
import { rig } from "../../rig";

const SIZE = 4 * SECTOR_BYTES;

describe("the flash driver", () => {
  it("changes just the bytes asked for, in one write, up to the last byte of the partition", () => {
    const write = fc.record({
      bytes: fc.uint8Array({ minLength: 1, maxLength: 300, size: "max" }),
      length: fc.integer({ min: 1, max: MAX_FLASH_WRITE }),
      fromEnd: fc.oneof(fc.nat(40), fc.nat(SIZE - MAX_FLASH_WRITE)),
    });
    const property = fc.property(fc.array(write, { maxLength: 6 }), (writes) => {
      const { device, flash } = rig();
      const expected = new Uint8Array(SIZE).fill(0xff);
      for (const { bytes, length, fromEnd } of writes) {
        const count = Math.min(length, bytes.length);
        const offset = SIZE - fromEnd - count;
        flash.write(offset, bytes, count);
        for (let i = 0; i < count; i++) expected[offset + i] &= bytes[i];
      }
      const actual = new Uint8Array(SIZE);
      flash.read(0, actual);
      assert.deepEqual(actual, expected);
      assert.equal(device.storage.flashWrites, writes.length);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it("refuses what lies outside the partition or the bytes given", () => {
    const { flash } = rig();
    assert.equal(flash.sectors, 4);
    assert.throws(() => flash.write(SIZE - 1, new Uint8Array(2), 2));
    assert.throws(() => flash.write(-1, new Uint8Array(2), 2));
    assert.throws(() => flash.write(0, new Uint8Array(2), 3));
    assert.throws(() => flash.write(0, new Uint8Array(257), 257));
    assert.throws(() => flash.read(SIZE - 1, new Uint8Array(2)));
    assert.throws(() => flash.erase(4));
  });
});

import assert from "node:assert/strict";
import { Opponent } from "../../src/modes/mode";
import { Button } from "../../src/ports";
import { startMode } from "../../tools/tour/hands";
import { boot, gameOf } from "./rig";

describe("presses that wait behind other work", () => {
  it("each get a wake-up of their own, in their order", () => {
    const device = boot();
    startMode(device, "versus", { opponent: Opponent.SameHandheld });
    const columns = () => [0, 1].map((seat) => gameOf(device, seat).piece.x);
    const [first, second] = columns();
    const seen = new Set<string>();
    device.onWake = () => seen.add(columns().join());
    device.stall(20);
    device.press(Button.Left, 2);
    device.press(Button.Start, 4);
    device.run(30);
    assert.deepEqual([...seen], [`${first - 1},${second}`, `${first - 1},${second + 1}`]);
  });
});

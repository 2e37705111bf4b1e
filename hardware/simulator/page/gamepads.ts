// Reads a gamepad, in the browser's standard layout, as the handheld's eight buttons.

import { Button } from "../../../src/ports";

/** In the order of `Button`. The shoulders also work Select, which holds a piece. */
const PAD_BUTTONS = [[14], [15], [13], [12], [0, 3], [1, 2], [8, 4, 5], [9]];
const STICK_THRESHOLD = 0.6;

export function isPressed(pad: Gamepad, button: Button): boolean {
  if (PAD_BUTTONS[button].some((index) => pad.buttons[index]?.pressed)) return true;
  const [x, y] = pad.axes;
  // Only the stronger axis counts, so that a slanted push sideways drops nothing.
  const push = Math.abs(x) >= Math.abs(y) ? [-x, x, 0, 0] : [0, 0, y, -y];
  return push[button] > STICK_THRESHOLD;
}

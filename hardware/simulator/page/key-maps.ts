// Which keys work which buttons. Keys are named by their place on the keyboard, as `KeyboardEvent.code`.

import { Button } from "../../../src/ports";

/** In the order of `Button`: Left, Right, Down, Up, A, B, Select, Start. A button shows its first key. */
export type KeyMap = readonly (readonly string[])[];

/** The screen says "A OK  B Back", so those keys do that too. */
export const ALONE: KeyMap = [
  ["ArrowLeft"],
  ["ArrowRight"],
  ["ArrowDown"],
  ["ArrowUp", "Space"],
  ["KeyX", "KeyA"],
  ["KeyZ", "KeyB"],
  ["KeyC", "ShiftLeft", "ShiftRight"],
  ["Enter", "NumpadEnter"],
];

/** Two people on one handheld: the buttons with which each goes left, right and down, and turns. */
export const SHARED_SETS: readonly (readonly Button[])[] = [
  [Button.Left, Button.Right, Button.Down, Button.Up],
  [Button.Select, Button.Start, Button.B, Button.A],
];

export const SHARED: KeyMap = [
  ["KeyA"],
  ["KeyD"],
  ["KeyS"],
  ["KeyW"],
  ["ArrowUp", "KeyX"],
  ["ArrowDown", "KeyZ"],
  ["ArrowLeft"],
  ["ArrowRight"],
];

/** For the other handheld, while two people share one. */
export const NO_KEYS: KeyMap = [];

/** For each of two handhelds. */
export const PAIR: readonly KeyMap[] = [
  [["KeyA"], ["KeyD"], ["KeyS"], ["KeyW"], ["KeyX"], ["KeyZ"], ["KeyC"], ["KeyE"]],
  [["ArrowLeft"], ["ArrowRight"], ["ArrowDown"], ["ArrowUp"], ["KeyL"], ["KeyK"], ["KeyJ"], ["Enter"]],
];

/** They pause any game, unless the map in force gives them a button. In a menu, Escape goes back. */
export const PAUSE_KEYS: readonly string[] = ["Escape", "KeyP", "Enter"];

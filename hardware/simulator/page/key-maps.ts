// Which keys work which buttons. Keys are named by their place on the keyboard, as `KeyboardEvent.code`.

/** In the order of `Button`: Left, Right, Down, Up, A, B, Select, Start. A button shows its first key. */
export type KeyMap = readonly (readonly string[])[];

export const ALONE: KeyMap = [
  ["ArrowLeft", "KeyA"],
  ["ArrowRight", "KeyD"],
  ["ArrowDown", "KeyS"],
  ["ArrowUp", "KeyW", "Space"],
  ["KeyX", "KeyK"],
  ["KeyZ", "KeyJ"],
  ["KeyC", "ShiftLeft", "ShiftRight"],
  ["Enter", "NumpadEnter"],
];

/** Two people on one handheld: one has the D-pad, and the other Select, Start, B and A in the same roles. */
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
  [["ArrowLeft"], ["ArrowRight"], ["ArrowDown"], ["ArrowUp"], ["Period"], ["Comma"], ["KeyM"], ["Enter"]],
];

/** They pause any game, unless the map in force gives them a button. */
export const PAUSE_KEYS: readonly string[] = ["Escape", "KeyP", "Enter"];

const SIGNS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowUp: "↑",
  Period: ".",
  Comma: ",",
};

export function labelOf(code: string): string {
  return SIGNS[code] ?? code.replace(/^Key/, "");
}

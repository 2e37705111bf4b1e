// Which keys work which buttons. Keys are named by their place on the keyboard, as `KeyboardEvent.code`.

import { Button } from "../../../src/ports";
import { type GameInView, Nearness } from "./game-in-view";

/** In the order of `Button`: Left, Right, Down, Up, A, B, Select, Start. */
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
  ["ArrowLeft", "KeyC"],
  ["ArrowRight"],
];

/** In the menus around such a game both players' keys move the cursor, and none of them chooses. */
export const AROUND_SHARED: KeyMap = [
  ["KeyA", "ArrowLeft"],
  ["KeyD", "ArrowRight"],
  ["KeyS", "ArrowDown"],
  ["KeyW", "ArrowUp"],
  ["KeyX"],
  ["KeyZ", "KeyB"],
  ["KeyC"],
  ["Enter", "NumpadEnter"],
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

export interface Keys {
  readonly inMenus: KeyMap;
  readonly inGame: KeyMap;
  /** One of those two. */
  readonly now: KeyMap;
}

export function isSharedPlay({ shared, nearness }: GameInView): boolean {
  return shared && nearness === Nearness.Playing;
}

/** For each handheld. */
export function keysFor(games: readonly GameInView[]): Keys[] {
  const sharing = games.find(isSharedPlay);
  return games.map((game, place) => {
    if (sharing && game !== sharing) return { inMenus: NO_KEYS, inGame: NO_KEYS, now: NO_KEYS };
    const own = games.length > 1 ? PAIR[place] : ALONE;
    const aroundShared = game.shared && game.nearness !== Nearness.Offered;
    const inMenus = aroundShared && own === ALONE ? AROUND_SHARED : own;
    const inGame = game.shared ? SHARED : own;
    return { inMenus, inGame, now: game.nearness === Nearness.Playing ? inGame : inMenus };
  });
}

// Two pretend gamepads, since a test cannot plug in real ones.

import type { Tab } from "./tab";

/** In the browser's standard layout. */
const PLACES = { south: 0, start: 9, up: 12, left: 14, right: 15 };

export async function plugInGamepads(tab: Tab) {
  const pads = await tab.page.evaluateHandle(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    const pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: buttons() }));
    Object.assign(navigator, { getGamepads: () => [...pads, null, null] });
    return pads;
  });
  return {
    async tap(pad: number, name: keyof typeof PLACES) {
      for (const pressed of [true, false]) {
        const change = { pad, place: PLACES[name], pressed };
        await pads.evaluate(
          (pads, { pad, place, pressed }) => (pads[pad].buttons[place] = { pressed }),
          change,
        );
        await tab.run(60);
      }
    },
  };
}

// Arranges the page so that the handhelds are wholly in the window, and as large as they can be.
// A panel's pixel is a whole number of the monitor's, unless the window is too small for that.

import { find } from "./dom";
import type { Unit } from "./unit";

/** Buttons below the screen or on either side of it. A slim case has a thin rim, and a tight one small buttons too. */
const ROOMY_CASES = ["upright", "wide", "upright slim", "wide slim"];
const TIGHT_CASES = ["upright tight", "wide tight"];
/** In CSS pixels, of the screen's longer side. */
const LARGEST_SCREEN = 960;
const SMALLEST_SCREEN = 200;
/** In a narrower window the options are always below the handhelds. */
const SIDEBAR_WINDOW = 860;

interface Layout {
  readonly hasSidebar: boolean;
  readonly shape: string;
  /** Monitor pixels to one of the panel's. */
  readonly scale: number;
}

/** The best first. */
function layoutsFor(units: readonly Unit[]): Layout[] {
  const [{ canvas }] = units;
  const side = Math.max(canvas.width, canvas.height) / devicePixelRatio;
  const smallest = Math.ceil(SMALLEST_SCREEN / side);
  const fillsWindow = devicePixelRatio * Math.min(innerWidth / canvas.width, innerHeight / canvas.height);
  const largest = Math.max(smallest, Math.floor(Math.min(LARGEST_SCREEN / side, fillsWindow)));
  const layouts: Layout[] = [];
  for (const hasSidebar of innerWidth >= SIDEBAR_WINDOW ? [true, false] : [false]) {
    for (const cases of [ROOMY_CASES, TIGHT_CASES]) {
      const shapes = units.length > 1 ? [...cases, ...cases.map((shape) => `${shape} stacked`)] : cases;
      for (let scale = largest; scale >= smallest; scale--) {
        layouts.push(...shapes.map((shape) => ({ hasSidebar, shape, scale })));
      }
    }
  }
  return layouts;
}

/** Returns by how much the handhelds could then grow, which is under 1 if they do not fit. */
function arrange(units: readonly Unit[], { hasSidebar, shape, scale }: Layout): number {
  const [stage, group] = [find("#stage"), find("#units")];
  document.body.classList.toggle("beside", hasSidebar);
  group.className = shape;
  group.style.scale = "";
  for (const { canvas } of units) {
    canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
    canvas.style.height = `${(canvas.height * scale) / devicePixelRatio}px`;
  }
  const { width, height } = group.getBoundingClientRect();
  return Math.min(stage.clientWidth / width, stage.clientHeight / height);
}

export function fit(units: readonly Unit[]): void {
  const layouts = layoutsFor(units);
  let nearest = { layout: layouts[0], room: 0 };
  for (const layout of layouts) {
    const room = arrange(units, layout);
    if (room >= 1) return;
    if (room > nearest.room) nearest = { layout, room };
  }
  arrange(units, nearest.layout);
  const group = find("#units");
  group.classList.add("shrunk");
  group.style.scale = `${nearest.room}`;
}

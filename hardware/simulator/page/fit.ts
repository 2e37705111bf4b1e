// Sizes the handhelds to the window. A panel's pixel is always a whole number of the monitor's.

import { find } from "./dom";
import type { Unit } from "./unit";

/** Buttons below the screen, or on either side of it. The first wins a tie. */
const SHAPES = ["upright", "wide"];
/** In CSS pixels, of the screen's longer side. */
const LARGEST_SCREEN = 960;

function arrange(units: readonly Unit[], shape: string, scale: number): void {
  find("#units").dataset.shape = shape;
  for (const { canvas } of units) {
    canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
    canvas.style.height = `${(canvas.height * scale) / devicePixelRatio}px`;
  }
}

export function fit(units: readonly Unit[]): void {
  const [stage, group] = [find("#stage"), find("#units")];
  const { width, height } = units[0].canvas;
  const largest = Math.floor((LARGEST_SCREEN * devicePixelRatio) / Math.max(width, height));
  for (let scale = largest; scale >= 1; scale--) {
    // A screen smaller than its own pixels in CSS pixels is hard to read, so then the page scrolls instead.
    const mayScroll = scale <= Math.max(1, devicePixelRatio);
    const shape = SHAPES.find((candidate) => {
      arrange(units, candidate, scale);
      return group.offsetWidth <= stage.clientWidth && group.offsetHeight <= innerHeight;
    });
    if (shape) return;
    if (mayScroll) return arrange(units, SHAPES[0], scale);
  }
}

// Sizes the handhelds to the window. A panel's pixel is always a whole number of the monitor's.

import { find } from "./dom";
import type { Unit } from "./unit";

/** Buttons below the screen or on either side of it, and a thinner case where that is all that fits. */
const SHAPES = ["upright", "wide", "upright slim", "wide slim"];
/** In CSS pixels, of the screen's longer side. Below the smallest, the page scrolls instead. */
const LARGEST_SCREEN = 960;
const SMALLEST_SCREEN = 200;

function arrange(units: readonly Unit[], shape: string, scale: number): void {
  find("#units").className = shape;
  for (const { canvas } of units) {
    canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
    canvas.style.height = `${(canvas.height * scale) / devicePixelRatio}px`;
  }
}

export function fit(units: readonly Unit[]): void {
  const [{ canvas, element }] = units;
  const side = Math.max(canvas.width, canvas.height) / devicePixelRatio;
  const smallest = Math.ceil(SMALLEST_SCREEN / side);
  for (let scale = Math.floor(LARGEST_SCREEN / side); scale >= smallest; scale--) {
    for (const shape of SHAPES) {
      arrange(units, shape, scale);
      const fitsAcross = find("#units").offsetWidth <= find("#stage").clientWidth;
      if (fitsAcross && element.offsetHeight <= document.documentElement.clientHeight) return;
    }
  }
  arrange(units, innerWidth > innerHeight ? "wide slim" : "upright slim", smallest);
}

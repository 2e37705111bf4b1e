// Every board's manifest, by folder name. `npm run wiring` writes this file.

import board0 from "../boards/c3/manifest.json";
import board1 from "../boards/devkit/manifest.json";
import board2 from "../boards/devkit-st7735/manifest.json";
import board3 from "../boards/devkit-st7789/manifest.json";
import board4 from "../boards/odroid-go/manifest.json";
import board5 from "../boards/t-display/manifest.json";

export const MANIFESTS = {
  c3: board0,
  devkit: board1,
  "devkit-st7735": board2,
  "devkit-st7789": board3,
  "odroid-go": board4,
  "t-display": board5,
};

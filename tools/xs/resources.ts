// The firmware's resources, for a simulated handheld that runs on XS.

import { LARGE_FONT, SMALL_FONT } from "../../hardware/esp32/drivers/display";
import large from "../../hardware/esp32/fonts/font-large.bf4";
import small from "../../hardware/esp32/fonts/font-small.bf4";
import type { Resources } from "../../hardware/simulator/chip";

/** Built into xsnap. A decoder in JavaScript takes seconds, since XS finds each character from the start. */
declare const Base64: { decode(text: string): ArrayBuffer };

export const RESOURCES: Resources = {
  [SMALL_FONT]: new Uint8Array(Base64.decode(small)),
  [LARGE_FONT]: new Uint8Array(Base64.decode(large)),
};

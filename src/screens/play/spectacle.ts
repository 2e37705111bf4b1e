// A match that is watched and not played, under a strip of words: what the demo and a replay share.

import { BLACK, GOLD } from "../../paint/colors";
import { box } from "../../paint/scene";
import { LINE_HEIGHT } from "../../paint/typesetter";
import { Fill, type Label } from "../../paint/widgets";
import type { Shell } from "../shell";
import { Show, type ShowOptions } from "./show";

export interface Spectacle {
  readonly show: Show;
  readonly caption: Label;
}

export function stageSpectacle(shell: Shell, options: ShowOptions, words: string): Spectacle {
  const { width, height } = shell.hardware.display;
  const strip = box(0, 0, width, LINE_HEIGHT + 2);
  const show = new Show(shell, { ...options, area: box(0, strip.height, width, height - strip.height) });
  show.scene.add(new Fill(strip, BLACK));
  return { show, caption: show.scene.add(shell.type.label(strip, words, GOLD)) };
}

// A program that does nothing but note what it hears, so that a test can work the drivers by hand.

import { FREE } from "../../hardware/simulator/costs";
import { simulate } from "../../hardware/simulator/node";
import { Storage } from "../../hardware/simulator/storage";
import type { Hardware } from "../../src/ports";

class Listener {
  /** The clock at each wake. */
  readonly wakes: number[] = [];
  /** [closed, time] for each change of the buttons. */
  readonly edges: [number, number][] = [];
  onWake = () => {};

  constructor(readonly hardware: Hardware) {}

  wake() {
    const { buttons, clock } = this.hardware;
    this.wakes.push(clock.now());
    while (buttons.next()) this.edges.push([buttons.closed, buttons.time]);
    this.onWake();
  }
}

/** Switched on, with free costs and a small flash unless told otherwise. The first boot's parts come with it. */
export function rig(options: Parameters<typeof simulate>[1] = {}) {
  const all = { costs: FREE, storage: new Storage(4), ...options };
  const device = simulate((hardware) => new Listener(hardware), all).powerOn();
  const { hardware, wakes, edges } = device.program;
  wakes.length = 0;
  return { device, wakes, edges, ...hardware };
}

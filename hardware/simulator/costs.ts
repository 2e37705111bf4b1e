// How long the simulated chip takes over things, in microseconds. `MODELLED` has round figures for tests
// and the browser; the benchmark has its own for each chip, fitted to the emulator.

export interface Costs {
  readonly drawingCall: number;
  readonly addressWindow: number;
  /** At 40 MHz; a board's own SPI clock scales it. */
  readonly spiByte: number;
  /** For each 256 bytes begun. */
  readonly flashWrite: number;
  readonly sectorErase: number;
  /** From a button's edge until its message can be delivered. */
  readonly buttonWakeUp: number;
}

export const MODEL_SPI_HZ = 40e6;

export const MODELLED: Costs = {
  drawingCall: 10,
  addressWindow: 200,
  spiByte: 0.2,
  flashWrite: 1000,
  sectorErase: 50000,
  buttonWakeUp: 1000,
};

/** For tests that need exact times. */
export const FREE: Costs = {
  drawingCall: 0,
  addressWindow: 0,
  spiByte: 0,
  flashWrite: 0,
  sectorErase: 0,
  buttonWakeUp: 0,
};

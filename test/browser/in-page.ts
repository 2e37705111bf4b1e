// What the tests run inside the page: a clock that moves only when they say, so that a busy machine changes nothing.

export const SEED = 20;

/** Before the page's script. */
export function takeOverTimeAndChance(seed: number) {
  const ticks = new Map<number, () => void>();
  let now = 0;
  let timers = 0;
  performance.now = () => now;
  Object.assign(crypto, { getRandomValues: (values: Int32Array) => values.fill(seed++) });
  Object.assign(window, {
    setInterval: (tick: () => void) => (ticks.set(++timers, tick), timers),
    clearInterval: (timer: number) => ticks.delete(timer),
    passTime(ms: number) {
      for (const end = now + ms; now < end;) {
        now = Math.min(end, now + 50);
        for (const tick of ticks.values()) tick();
      }
    },
  });
}

declare global {
  function passTime(ms: number): void;
}

export function readCanvas(place: number) {
  return document.querySelectorAll("canvas")[place].toDataURL();
}

// Renders the page's sound offline, in step with the tests' clock, and finds the notes in it.

import type { BrowserContext } from "playwright-core";
import type { Tab } from "./tab";

export const RATE = 48_000;

declare global {
  function record(ms: number): Promise<void>;
  function recording(): Promise<number[]>;
}

/**
 * Runs in the page, before its script. As in a real browser, the audio clock moves a buffer at a time, the
 * page's timer ticks out of step with it, and what has been rendered cannot be changed.
 */
function renderOffline([sampleRate, bufferFrames]: readonly number[]) {
  const [SECONDS, TICK_MS] = [20, 4];
  const context = new OfflineAudioContext({ sampleRate, length: SECONDS * sampleRate });
  const resume = context.resume.bind(context);
  let rendering: Promise<AudioBuffer> | undefined;
  let frames = 0;
  let elapsed = 0;
  async function renderBuffer() {
    const reached = context.suspend((frames += bufferFrames) / sampleRate);
    if (rendering) void resume();
    else rendering = context.startRendering();
    await reached;
  }
  Object.assign(context, { resume: async () => {}, baseLatency: bufferFrames / sampleRate });
  Object.assign(window, {
    AudioContext: function () {
      return context;
    },
    async record(ms: number) {
      for (const end = elapsed + ms; elapsed < end; elapsed += TICK_MS) {
        while (frames < (elapsed * sampleRate) / 1000) await renderBuffer();
        passTime(TICK_MS);
      }
    },
    async recording() {
      void resume();
      return [...(await rendering!).getChannelData(0).subarray(0, frames)];
    },
  });
}

export async function withRecorder(profile: BrowserContext, bufferFrames: number) {
  await profile.addInitScript(renderOffline, [RATE, bufferFrames]);
  return profile;
}

export interface Note {
  /** From the start of the recording. */
  readonly at: number;
  readonly ms: number;
  readonly hz: number;
  readonly peak: number;
}

/** Far below the lowest volume. */
const SILENCE = 0.001;
/** A square wave is near zero for less time than this. */
const SHORTEST_REST = RATE / 1000;

/** Ends the recording. A note is a stretch of sound between two silences. */
export async function notesHeard({ page }: Tab): Promise<Note[]> {
  const samples = await page.evaluate(() => recording());
  const stretches: { from: number; to: number }[] = [];
  samples.forEach((sample, at) => {
    if (Math.abs(sample) < SILENCE) return;
    const last = stretches.at(-1);
    if (last && at - last.to < SHORTEST_REST) last.to = at;
    else stretches.push({ from: at, to: at });
  });
  return stretches.map(({ from, to }) => {
    const wave = samples.slice(from, to);
    const peak = wave.reduce((most, sample) => Math.max(most, sample), 0);
    // Halfway up, clear of the filter's ringing. The first rise may be the note's start and not a cycle's.
    const rises = wave
      .flatMap((sample, at) => (sample >= peak / 2 && wave[at - 1] < peak / 2 ? [at] : []))
      .slice(1);
    const hz = ((rises.length - 1) * RATE) / (rises.at(-1)! - rises[0]);
    return { at: (from * 1000) / RATE, ms: (wave.length * 1000) / RATE, hz, peak };
  });
}

// Plays one handheld's piezo through Web Audio.

const LOUDEST = 0.08;
const FULL_DUTY = 1024;
/** Takes the edge off a square wave, as a small case does. */
const CUT_OFF_HZ = 7000;
/** The furthest ahead, in seconds, that a change is put so that it keeps its distance from the last. */
const MAX_LEAD = 0.03;

interface Voice {
  readonly context: AudioContext;
  readonly hz: AudioParam;
  readonly loudness: AudioParam;
}

export class Speaker {
  private voice: Voice | undefined;
  /** The last change, by the handheld's clock in ms and by the audio clock in seconds. */
  private lastTime = 0;
  private lastWhen = 0;

  /** Browsers allow sound only after the user has done something, so call this whenever they do. */
  unlock(): void {
    if (!this.voice) {
      const context = new AudioContext({ latencyHint: "interactive" });
      const oscillator = new OscillatorNode(context, { type: "square" });
      const amplifier = new GainNode(context, { gain: 0 });
      const filter = new BiquadFilterNode(context, { frequency: CUT_OFF_HZ });
      oscillator.connect(amplifier).connect(filter).connect(context.destination);
      oscillator.start();
      this.voice = { context, hz: oscillator.frequency, loudness: amplifier.gain };
    }
    void this.voice.context.resume();
  }

  close(): void {
    void this.voice?.context.close();
    this.voice = undefined;
  }

  /** A duty of 0 is silence. */
  play(hz: number, duty: number, time: number): void {
    if (!this.voice) return;
    const now = this.voice.context.currentTime;
    const inStep = this.lastWhen + Math.max(0, time - this.lastTime) / 1000;
    this.lastWhen = Math.max(now, Math.min(inStep, now + MAX_LEAD));
    this.lastTime = time;
    if (hz > 0) this.voice.hz.setValueAtTime(hz, this.lastWhen);
    // A pulse wave's fundamental goes as the sine of its duty.
    this.voice.loudness.setValueAtTime(LOUDEST * Math.sin((Math.PI * duty) / FULL_DUTY), this.lastWhen);
  }
}

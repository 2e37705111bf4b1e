// Plays one handheld's piezo through Web Audio.

const LOUDEST = 0.08;
const FULL_DUTY = 1024;
/** Takes the edge off a square wave, as a small case does. */
const CUT_OFF_HZ = 7000;
/** In seconds. Firefox does not tell the length of its own. */
const USUAL_BUFFER = 0.01;
/** In seconds: how far from the wall clock a handheld's may be, between the page's ticks or after a press. */
const JITTER = 0.008;

interface Voice {
  readonly context: AudioContext;
  readonly hz: AudioParam;
  readonly loudness: AudioParam;
}

export class Speaker {
  private voice: Voice | undefined;
  /** In seconds: from the handheld's clock to the audio clock, and the last change by the audio clock. */
  private offset = 0;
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
    const when = this.audioTimeOf(time, this.voice.context);
    if (hz > 0) this.voice.hz.setValueAtTime(hz, when);
    // A pulse wave's fundamental goes as the sine of its duty.
    this.voice.loudness.setValueAtTime(LOUDEST * Math.sin((Math.PI * duty) / FULL_DUTY), when);
  }

  /**
   * The audio clock moves a buffer at a time, so changes are put a little ahead of it, where they keep their
   * distance from each other. The two clocks are matched afresh only when they have parted.
   */
  private audioTimeOf(time: number, { currentTime, baseLatency }: AudioContext): number {
    const lead = Math.max(baseLatency, USUAL_BUFFER) + JITTER;
    const ahead = time / 1000 + this.offset - currentTime;
    if (ahead < 0 || ahead > 2 * lead + JITTER) this.offset += lead - ahead;
    return (this.lastWhen = Math.max(this.lastWhen, time / 1000 + this.offset));
  }
}

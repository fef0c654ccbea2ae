import { ZZFX } from 'zzfx';

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide and so on. */
export type Recipe = readonly number[];

const MOST_VOICES = 24;

export class Speaker {
  readonly context: AudioContext = ZZFX.audioContext;
  private readonly master: GainNode = new GainNode(this.context, { gain: 0.25 });
  private readonly built: WeakMap<Recipe, AudioBuffer> = new WeakMap();
  private voices: number = 0;

  constructor() {
    this.master.connect(new DynamicsCompressorNode(this.context)).connect(this.context.destination);
    // Browsers keep a page silent until its first key or click.
    for (const gesture of ['pointerdown', 'keydown']) addEventListener(gesture, () => void this.context.resume());
  }

  /** `pan` runs from -1, left, to 1. */
  play(sound: Recipe | AudioBuffer, volume: number = 1, pan: number = 0): void {
    const { context } = this;
    if (context.state !== 'running' || this.voices >= MOST_VOICES || volume <= 0) return;
    const source = new AudioBufferSourceNode(context, {
      buffer: sound instanceof AudioBuffer ? sound : this.build(sound),
    });
    source
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan: Math.max(-1, Math.min(1, pan)) }))
      .connect(this.master);
    this.voices++;
    source.addEventListener('ended', () => this.voices--);
    source.start();
  }

  private build(recipe: Recipe): AudioBuffer {
    let buffer = this.built.get(recipe);
    if (buffer) return buffer;
    const samples = ZZFX.buildSamples(...recipe);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
    buffer.getChannelData(0).set(samples);
    this.built.set(recipe, buffer);
    return buffer;
  }
}

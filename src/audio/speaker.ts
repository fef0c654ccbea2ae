import { ZZFX } from 'zzfx';
import { clamp } from '../math/scalar.ts';

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide and so on. */
export type Recipe = readonly number[];

/** Each from 0 to 100. */
export interface Volumes {
  readonly masterVolume: number;
  readonly effectsVolume: number;
  readonly radioVolume: number;
}

/** How a sound reaches the ear: straight, through a wall, or over the team's radio. */
export type Path = 'open' | 'muffled' | 'radio';

const MOST_VOICES = 24;
const FULL_GAIN = 0.4;
const MUFFLED = { hertz: 700, gain: 0.7 };

export class Speaker {
  readonly context: AudioContext = ZZFX.audioContext;
  private readonly paths: Readonly<Record<Path, GainNode>> = {
    open: new GainNode(this.context, { gain: FULL_GAIN }),
    muffled: new GainNode(this.context, { gain: MUFFLED.gain }),
    radio: new GainNode(this.context, { gain: FULL_GAIN }),
  };
  private readonly built: WeakMap<Recipe, AudioBuffer> = new WeakMap();
  private voices: number = 0;

  constructor() {
    const { open, muffled, radio } = this.paths;
    const limiter = new DynamicsCompressorNode(this.context);
    muffled.connect(new BiquadFilterNode(this.context, { type: 'lowpass', frequency: MUFFLED.hertz })).connect(open);
    for (const path of [open, radio]) path.connect(limiter);
    limiter.connect(this.context.destination);
    // Browsers keep a page silent until its first key or click.
    for (const gesture of ['pointerdown', 'keydown']) addEventListener(gesture, () => void this.context.resume());
  }

  setVolumes({ masterVolume, effectsVolume, radioVolume }: Volumes): void {
    // Squared, so that the middle of a slider sounds about half as loud.
    const gainOf = (volume: number): number => FULL_GAIN * ((masterVolume / 100) * (volume / 100)) ** 2;
    this.paths.open.gain.value = gainOf(effectsVolume);
    this.paths.radio.gain.value = gainOf(radioVolume);
  }

  /** `pan` runs from -1, left, to 1. */
  play(sound: Recipe | AudioBuffer, volume: number = 1, pan: number = 0, path: Path = 'open'): void {
    const { context } = this;
    if (context.state !== 'running' || this.voices >= MOST_VOICES || volume <= 0) return;
    const source = new AudioBufferSourceNode(context, {
      buffer: sound instanceof AudioBuffer ? sound : this.build(sound),
    });
    source
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan: clamp(pan, -1, 1) }))
      .connect(this.paths[path]);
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

export const QUALITIES = ['high', 'medium', 'low'] as const;
export type Quality = (typeof QUALITIES)[number];

/** `pixelRatio` is the most drawn pixels to a CSS pixel; `debris` is the share of fragments that are drawn. */
export const QUALITY_LIMITS: Readonly<Record<Quality, { pixelRatio: number; debris: number }>> = {
  high: { pixelRatio: 2, debris: 1 },
  medium: { pixelRatio: 1, debris: 0.6 },
  low: { pixelRatio: 0.6, debris: 0.3 },
};

/** Longer than a frame of a screen held to 30 a second, which is a choice and not a weakness. */
const SLOW_FRAME_MS = 38;
const SAMPLE = { ms: 2000, frames: 10 };

/** Steps the quality down for as long as most frames are slow. A stall or a hidden tab is one frame, and so is outvoted. */
export class QualityGovernor {
  quality: Quality = 'high';
  private sample: { ms: number; frames: number; slow: number } = { ms: 0, frames: 0, slow: 0 };

  /** `ms` is the time between two frames, less what the simulation took. */
  noteFrame(ms: number): void {
    const { sample } = this;
    sample.ms += ms;
    sample.frames++;
    if (ms > SLOW_FRAME_MS) sample.slow++;
    if (sample.ms < SAMPLE.ms || sample.frames < SAMPLE.frames) return;
    if (sample.slow > sample.frames / 2) this.quality = QUALITIES[QUALITIES.indexOf(this.quality) + 1] ?? this.quality;
    this.sample = { ms: 0, frames: 0, slow: 0 };
  }
}

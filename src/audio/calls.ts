import type { Recipe } from './speaker.ts';

// What every ball game announces in the same way.

/** A second of a countdown, then its end. */
export const COUNT_SOUNDS: readonly Recipe[] = [
  [0.5, 0, 440, 0, 0.05, 0.1],
  [0.6, 0, 880, 0, 0.06, 0.15],
];
export const WON_SOUND: Recipe = [0.8, 0, 523, 0, 0.14, 0.25, 1, 1.2, 0, 0, 261, 0.08];
export const LOST_SOUND: Recipe = [1, 0, 150, 0, 0.1, 0.35, 2, 1.5, -1.5, 0, 0, 0, 0, 0.4];

import { hashText, mixHash } from './hash.ts';

/**
 * Seeded random streams, one 32-bit word each (Mulberry32). The state lives in a typed array, not in generator
 * objects, so that a snapshot of the world captures it with everything else.
 */
export type RandomStreams = Int32Array;

/** Gives every stream its own start, so that drawing from one never shifts another. */
export function seedStreams(streams: RandomStreams, seed: number, concern: string): RandomStreams {
  const base = mixHash(hashText(concern), seed);
  for (let stream = 0; stream < streams.length; stream++) streams[stream] = mixHash(mixHash(base, stream), base);
  return streams;
}

/** A single stream, at index 0. */
export function createStream(seed: number, concern: string): RandomStreams {
  return seedStreams(new Int32Array(1), seed, concern);
}

/** Uniform in [0, 1). */
export function random(streams: RandomStreams, stream: number = 0): number {
  const state = (streams[stream] + 0x6d2b79f5) | 0;
  streams[stream] = state;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 4294967296;
}

/** A whole number in [0, count). */
export function randomIndex(streams: RandomStreams, stream: number, count: number): number {
  return Math.floor(random(streams, stream) * count);
}

/** In (-1, 1), with values near zero the most likely. */
export function randomSpread(streams: RandomStreams, stream: number): number {
  return random(streams, stream) - random(streams, stream);
}

export function shuffle<T>(list: T[], streams: RandomStreams): T[] {
  for (let last = list.length - 1; last > 0; last--) {
    const pick = randomIndex(streams, 0, last + 1);
    [list[last], list[pick]] = [list[pick], list[last]];
  }
  return list;
}

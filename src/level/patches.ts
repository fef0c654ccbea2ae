import type { Grid } from './grid.ts';

/** Parts of the floor, each with its cell count and the box around it. */
export interface Patches {
  readonly count: number;
  /** Each cell's patch, or -1. */
  readonly patchOf: Int32Array;
  readonly size: Int32Array;
  readonly left: Int16Array;
  readonly top: Int16Array;
  readonly right: Int16Array;
  readonly bottom: Int16Array;
}

/** Finds the root of a set, and shortens the way there. */
export function rootOf(parents: Int32Array, member: number): number {
  let at = member;
  while (parents[at] !== at) {
    parents[at] = parents[parents[at]];
    at = parents[at];
  }
  return at;
}

/** Splits cells into the patches that touch by a side and share a key; a key of -1 is in none. In reading order. */
export function findPatches({ width, height }: Grid, keys: Int32Array): Patches {
  const patchOf = new Int32Array(keys.length).fill(-1);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (keys[cell] < 0) continue;
      const before = x > 0 && keys[cell - 1] === keys[cell] ? rootOf(patchOf, cell - 1) : cell;
      const above = y > 0 && keys[cell - width] === keys[cell] ? rootOf(patchOf, cell - width) : before;
      patchOf[cell] = patchOf[before] = patchOf[above] = Math.min(before, above);
    }
  }
  // Every cell points to an earlier one, which has its final number by then.
  let count = 0;
  for (let cell = 0; cell < keys.length; cell++) {
    if (patchOf[cell] >= 0) patchOf[cell] = patchOf[cell] === cell ? count++ : patchOf[patchOf[cell]];
  }
  const size = new Int32Array(count);
  const [left, top, right, bottom] = [width, height, 0, 0].map((edge) => new Int16Array(count).fill(edge));
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const patch = patchOf[cell];
      if (patch < 0) continue;
      if (size[patch]++ === 0) top[patch] = y;
      if (x < left[patch]) left[patch] = x;
      if (x >= right[patch]) right[patch] = x + 1;
      bottom[patch] = y + 1;
    }
  }
  return { count, patchOf, size, left, top, right, bottom };
}

/** The cells from the first to the last of two patches, along the axis with these edges. */
export function spanOf(starts: Int16Array, ends: Int16Array, one: number, other: number): number {
  return Math.max(ends[one], ends[other]) - Math.min(starts[one], starts[other]);
}

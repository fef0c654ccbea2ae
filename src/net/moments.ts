import { turnBetween } from '../math/angle.ts';
import type { Row } from './layout.ts';

/** The slots of a layout at one tick. */
export interface Moment {
  tick: number;
  readonly slots: Float64Array;
}

/** A position that changes by more than this between moments, or in a correction, has jumped and is not blended. */
export const JUMP_CELLS = 4;

/**
 * Writes a row to its game as it stood at `tick`, between two of `moments`, which are in order. Known at only one of
 * the two, it stands as there.
 */
export function showRow({ group, entity, at }: Row, moments: readonly Moment[], tick: number): void {
  let index = 0;
  while (index + 1 < moments.length && moments[index + 1].tick <= tick) index++;
  const from = moments[index];
  const to = moments[index + 1] ?? from;
  if (from.slots[at] === 0 && to.slots[at] === 0) return group.hide?.(entity);
  const share = to === from ? 0 : Math.max(0, tick - from.tick) / (to.tick - from.tick);
  const start = from.slots[at] === 1 ? from.slots : to.slots;
  const end = to.slots[at] === 1 ? to.slots : start;
  let slot = at;
  for (const { values, steps = 1, motion } of group.columns) {
    const value = start[++slot] / steps;
    const next = end[slot] / steps;
    let change = 0;
    if (motion === 'angle') change = turnBetween(value, next);
    else if (motion === 'position' && Math.abs(next - value) < JUMP_CELLS) change = next - value;
    values[entity] = value + change * share;
  }
}

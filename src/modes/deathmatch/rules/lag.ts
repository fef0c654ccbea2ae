import type { Vectors } from '../../../engine/motion.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { LAG_MASK, LAG_SHIFT } from '../buttons.ts';
import { BODY } from '../tuning.ts';
import type { Rules } from './state.ts';

// A remote player sees the others a little in the past, and their shots are judged against what they saw. The lag
// is part of the command, so a replay judges them alike.

/** 300 ms. It covers a round trip of about 150 ms, and is the longest that a victim can be hit after taking cover. */
export const MAX_LAG_TICKS = 18;
/** Where the trail has a fighter who was not alive: out of every weapon's range. */
export const OFF_THE_MAP = -1000;
export const MOST_CELLS_PER_TICK =
  (BODY.cellsPerSecond * BODY.sprintFactor + BODY.shoveCellsPerSecond) * SECONDS_PER_TICK;

export function layTrail({ world, fighters, Position, Fighter, trail }: Rules): void {
  const { x, y } = trail[world.tick % trail.length];
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    x[fighter] = Fighter.alive[fighter] === 1 ? Position.x[fighter] : OFF_THE_MAP;
    y[fighter] = Position.y[fighter];
  }
}

/** How many ticks back a fighter's shot is judged. Without a trail, none. */
export function lagOf({ world, Command, trail }: Rules, fighter: number): number {
  const asked = (Command.buttons[fighter] & LAG_MASK) >> LAG_SHIFT;
  return asked === 0 || trail.length === 0 ? 0 : Math.min(asked, MAX_LAG_TICKS, world.tick);
}

export function positionsAgo({ world, Position, trail }: Rules, ticks: number): Vectors {
  return ticks === 0 ? Position : trail[(world.tick - ticks) % trail.length];
}

import type { CourtShape } from '../../engine/balls/court.ts';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import { Drop } from '../../level/bricks.ts';
import { degrees } from '../../math/angle.ts';

// Buttons. The lowest bit is the engine's FOLLOW_AIM.
export const LAUNCH = 2;
/** Set in every command that the autopilot gives, so that the rules, and so a replay, know who was playing. */
export const PILOTED = 4;

export const SHAPE: CourtShape = { ballRadius: 0.3, paddleRim: 0.25, paddleBow: 0.08 };

/** A brick is one cell high. */
export const BRICK_CELLS = 2;
export const FIELD = { leastHeight: 23, cellsBelowBricks: 10, paddleAboveFloor: 1.6 } as const;

export const LIVES = { atStart: 3, most: 6 } as const;

export const PADDLE = {
  cellsPerTick: 0.62,
  halfCells: 1.9,
  wideHalfCells: 3,
  growthPerTick: 0.06,
  /** From straight up: where a ball off the very end goes. */
  widestAngle: degrees(64),
} as const;

export const BALL = {
  most: 9,
  /** A stage starts at the set speed, and each brick adds this share of it, up to `mostSpeedUp`. */
  speedUpPerBrick: 0.006,
  mostSpeedUp: 0.3,
  slowShare: 0.7,
  /** From level: a flatter ball would take too long to come down. */
  flattestAngle: degrees(14),
  splitAngle: degrees(24),
} as const;

/** The ball leaves by itself when the count runs out. */
export const SERVE_TICKS = 3 * TICKS_PER_SECOND;
/** The pause on a cleared stage. */
export const INTERLUDE_TICKS = 90;
export const FUSE_TICKS = 9;

export const DROPS = {
  most: 24,
  cellsPerTick: 0.13,
  halfCells: 0.7,
  /** For a stage that names none: the share of its bricks that hold one, and the kinds, by how often. */
  share: 0.13,
  bag: [
    ...Array<number>(5).fill(Drop.wide),
    ...Array<number>(5).fill(Drop.multiball),
    ...Array<number>(3).fill(Drop.slow),
    ...Array<number>(2).fill(Drop.fire),
    ...Array<number>(4).fill(Drop.points),
    Drop.life,
  ],
  wideTicks: 15 * TICKS_PER_SECOND,
  slowTicks: 10 * TICKS_PER_SECOND,
  fireTicks: 6 * TICKS_PER_SECOND,
} as const;

export const POINTS = { hit: 10, broken: 40, drop: 100, pointsDrop: 500, stage: 1000, spareLife: 500 } as const;

/** Counted from the last time that any ball damaged a brick. */
export const STALL = {
  nudgeAfterTicks: 12 * TICKS_PER_SECOND,
  nudgeAngle: degrees(14),
  /** Then the balls smash unbreakable bricks too, until they reach a breakable one. */
  wreckAfterTicks: 45 * TICKS_PER_SECOND,
  /** The same, when unbreakable bricks shut in all that are left. */
  wreckCageAfterTicks: 5 * TICKS_PER_SECOND,
} as const;

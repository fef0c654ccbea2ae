import type { CourtShape } from '../../engine/balls/court.ts';
import { degrees } from '../../math/angle.ts';

export const PHYSICS = ['true', 'pool', 'crazy'] as const;
export const SPINS = ['static', 'free', 'incident'] as const;
export const LEVELS = ['amateur', 'pro', 'expert'] as const;
export const MODELS = ['guess', 'follow', 'lapse'] as const;
export type SkillLevel = (typeof LEVELS)[number];
export type Model = (typeof MODELS)[number];

/** The bow turns a ball by up to 37 degrees, which is how a mirror bounce can be aimed. */
export const SHAPE: CourtShape = { ballRadius: 0.32, paddleRim: 0.22, paddleBow: 0.32 };

export const PADDLE = {
  fromGoalCells: 1.3,
  cellsPerTick: 0.36,
  /** Half its length, as a share of the board's height. */
  halfShare: 0.085,
  /** After this many returns in a rally, each further one shortens both paddles, so that no rally lasts. */
  shrinksAfterHits: 8,
  shrinkPerHit: 0.93,
  shortestHalfCells: 0.1,
} as const;

export const SERVE = { firstTicks: 180, laterTicks: 70, leastAngle: degrees(8), mostAngle: degrees(38) } as const;

export const BOUNCE = {
  /** From straight across: the steepest that a paddle's face returns a ball. */
  steepestReturn: degrees(58),
  /** With Pool physics, a bumper of no firmness gives back half the rebound of a ball this fast. */
  poolCellsPerTick: 0.4,
  /** From square on: how far Crazy physics can send a ball. */
  crazyAngle: degrees(65),
} as const;

/** Spin runs from -1 to 1, and is positive clockwise on the screen. */
export const SPIN = {
  /** The share of the ball's speed that full spin adds along the surface. */
  grip: 0.3,
  /** With incident rotation: the share of its spin that a ball keeps through a bounce. */
  kept: 0.25,
  /** The cosine of the angle, from square on, beyond which a wall hit is shallow. */
  shallowCosine: 0.6,
  turnsPerTick: 0.05,
} as const;

/** Times are in crossings: how long the ball takes to fly straight across the board. */
export const STALL = {
  /** A ball this steep, twice running off the outer walls, is turned toward a goal. */
  steepAngle: degrees(72),
  /** In a long rally, a return flatter than this is turned, or two still paddles could keep it up for ever. */
  flatAngle: degrees(1),
  nudgeAfterCrossings: 3.5,
  nudgeAngle: degrees(25),
  letAfterCrossings: 10,
} as const;

export interface Skill {
  readonly name: string;
  /** The share of a paddle's top speed that it uses. */
  readonly pace: number;
  /** From a look to acting on it. */
  readonly delayTicks: number;
  /** How far off a guess can be, however near the ball, and for each second that the ball has still to fly. */
  readonly errorCells: number;
  readonly errorCellsPerSecond: number;
  /** The share of balls that it misjudges by that much. The rest it reads nearly right, and so can place. */
  readonly misreadShare: number;
  /** When following: its top speed, as a share of the ball's. */
  readonly followShare: number;
  readonly lapsesPerSecond: number;
  readonly lapseTicks: number;
  /** Whether it places its returns, by its memory of the opponent. */
  readonly aims: boolean;
}

export const SKILLS: Readonly<Record<SkillLevel, Skill>> = {
  amateur: {
    name: 'Amateur',
    pace: 0.55,
    delayTicks: 20,
    errorCells: 1.4,
    errorCellsPerSecond: 5.5,
    misreadShare: 1,
    followShare: 0.32,
    lapsesPerSecond: 0.9,
    lapseTicks: 48,
    aims: false,
  },
  pro: {
    name: 'Pro',
    pace: 0.75,
    delayTicks: 14,
    errorCells: 0.9,
    errorCellsPerSecond: 4,
    misreadShare: 1,
    followShare: 0.52,
    lapsesPerSecond: 0.4,
    lapseTicks: 38,
    aims: false,
  },
  expert: {
    name: 'Expert',
    pace: 1,
    delayTicks: 10,
    errorCells: 1,
    errorCellsPerSecond: 4,
    misreadShare: 0.25,
    followShare: 0.75,
    lapsesPerSecond: 0.15,
    lapseTicks: 28,
    aims: true,
  },
};

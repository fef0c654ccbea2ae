import * as z from 'zod/mini';
import { BRICK_LIMITS } from '../../level/bricks.ts';

/** In cells a second. The fastest is five cells a tick. */
export const BALL_SPEEDS = { slowest: 5, normal: 17, fastest: 300 } as const;

const stageNumber = z.int().check(z.minimum(1), z.maximum(BRICK_LIMITS.maxStages));

export const breakerSettings = z.strictObject({
  /** A human's name. Without one, the autopilot plays. */
  human: z.optional(z.string().check(z.trim(), z.minLength(1), z.maxLength(24))),
  /** The stage to start on, from 1. */
  stage: z._default(stageNumber, 1),
  /** The stage whose clearing wins the game; the set's last, if absent. */
  lastStage: z.optional(stageNumber),
  speed: z._default(
    z.number().check(z.minimum(BALL_SPEEDS.slowest), z.maximum(BALL_SPEEDS.fastest)),
    BALL_SPEEDS.normal,
  ),
});

export type BreakerSettings = z.infer<typeof breakerSettings>;

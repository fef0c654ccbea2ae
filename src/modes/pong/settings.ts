import * as z from 'zod/mini';
import { LEVELS, MODELS, PHYSICS, SPINS } from './tuning.ts';

export const MAX_POINTS = 99;
/** In cells a second. The fastest is five cells a tick. */
export const BALL_SPEEDS = { slowest: 5, normal: 22, fastest: 300 } as const;

const side = z.strictObject({
  /** A human's name. Without one, the computer plays this side. */
  human: z.optional(z.string().check(z.trim(), z.minLength(1), z.maxLength(24))),
  /** Online: the person who has taken the computer's seat, as its opponent remembers them. */
  person: z.optional(z.string().check(z.maxLength(24))),
  level: z._default(z.enum(LEVELS), 'pro'),
  model: z._default(z.enum(MODELS), 'guess'),
  /** Whether an Expert remembers where its opponent misses. */
  remembers: z._default(z.boolean(), true),
});

export const pongSettings = z.strictObject({
  left: z.prefault(side, {}),
  right: z.prefault(side, {}),
  physics: z._default(z.enum(PHYSICS), 'true'),
  /** In percent, for Pool physics. */
  firmness: z._default(z.number().check(z.minimum(0), z.maximum(100)), 100),
  spin: z._default(z.enum(SPINS), 'static'),
  points: z._default(z.int().check(z.minimum(1), z.maximum(MAX_POINTS)), 11),
  speed: z._default(
    z.number().check(z.minimum(BALL_SPEEDS.slowest), z.maximum(BALL_SPEEDS.fastest)),
    BALL_SPEEDS.normal,
  ),
});

export type PongSettings = z.infer<typeof pongSettings>;

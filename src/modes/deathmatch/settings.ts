import * as z from 'zod/mini';
import { DIFFICULTIES } from './tuning.ts';

export const MAX_FIGHTERS = 8192;
export const MAX_MINUTES = 600;

const side = z.strictObject({
  brain: z._default(z.string().check(z.maxLength(1000)), 'memory'),
  /** Marks a user's brain. Where its code is absent, as in a replay, its bots have only their instincts. */
  guest: z.optional(z.boolean()),
  /** Bots and humans together. */
  size: z.int().check(z.minimum(1), z.maximum(MAX_FIGHTERS)),
  humans: z._default(z.array(z.string().check(z.trim(), z.minLength(1), z.maxLength(24))), []),
});

const countFighters = (sides: { size: number }[]): number => sides.reduce((sum, { size }) => sum + size, 0);

export const deathmatchSettings = z
  .strictObject({
    /** The teams or, in a free-for-all, groups of fighters who have only their brain in common. */
    sides: z.prefault(z.array(side).check(z.minLength(1), z.maxLength(256)), [{ size: 4 }, { size: 4 }]),
    freeForAll: z._default(z.boolean(), false),
    minutes: z._default(z.number().check(z.positive(), z.maximum(MAX_MINUTES)), 5),
    /** The kills with which a team wins early; 0 for no limit. */
    fragLimit: z._default(z.int().check(z.minimum(0)), 0),
    difficulty: z._default(z.enum(DIFFICULTIES), 'normal'),
    /** Whether the bots have personalities. With `played`, only where people play. */
    personalities: z._default(z.enum(['off', 'played', 'on']), 'off'),
    /** Furnishes a bare map in place of the match's seed, so that items stay put over a series of matches. */
    layoutSeed: z.optional(z.int()),
    /** Set by a server: shots are judged with their lag, and people may take the bots' seats. */
    online: z.optional(z.boolean()),
    /** Online, by seat: the person whom the bots remember as having played it, or null. */
    people: z.optional(z.array(z.nullable(z.string().check(z.maxLength(24)))).check(z.maxLength(256))),
  })
  .check(
    z.refine(({ sides, freeForAll }) => (freeForAll ? countFighters(sides) : sides.length) >= 2, {
      error: 'a match needs at least two opponents',
    }),
    z.refine(({ sides }) => countFighters(sides) <= MAX_FIGHTERS, {
      error: `a match can have at most ${MAX_FIGHTERS} fighters`,
    }),
    z.refine(({ sides }) => sides.every(({ size, humans }) => humans.length <= size), {
      error: 'a side has more humans than places',
    }),
  );

export type DeathmatchSettings = z.infer<typeof deathmatchSettings>;

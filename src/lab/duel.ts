import * as z from 'zod/mini';
import { checkInput } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { MAX_FIGHTERS, MAX_MINUTES } from '../modes/deathmatch/settings.ts';
import { DIFFICULTIES } from '../modes/deathmatch/tuning.ts';

export const MAX_MATCHES = 100_000;
export const MAX_WARM = 100;

const between = (low: number, high: number): z.ZodMiniInt => z.int().check(z.minimum(low), z.maximum(high));

const duelSettings = z.strictObject({
  brains: z.tuple([z.string(), z.string()]),
  /** Bots on each side. */
  size: z._default(between(1, MAX_FIGHTERS / 2), 4),
  /** Rounded up to whole pairs. */
  matches: z._default(between(1, MAX_MATCHES), 40),
  minutes: z._default(z.number().check(z.positive(), z.maximum(MAX_MINUTES)), 5),
  seed: z._default(between(0, 2 ** 32 - 1), 1),
  /** Uncounted matches before each counted one, from which both sides carry their memories. */
  warm: z._default(between(0, MAX_WARM), 0),
  freeForAll: z._default(z.boolean(), false),
  difficulty: z._default(z.enum(DIFFICULTIES), 'normal'),
});

/** What `defineDuel` takes: the brains, the level, and any settings that differ from the defaults. */
export type DuelOptions = z.input<typeof duelSettings> & { level: Level };

/** A comparison of two brains, as plain data that can be posted to a worker. */
export type Duel = z.infer<typeof duelSettings> & { level: Level };

/** One unit of work: a counted match and the warm-ups before it. It depends on no other bout. */
export interface Bout {
  /** The two bouts of a pair have the same seeds and items. */
  readonly pair: number;
  /** Whether the first brain takes the second side's seats. */
  readonly swapped: boolean;
}

/** Checks a duel's settings, and fills in the defaults. */
export function defineDuel({ level, ...settings }: DuelOptions): Duel {
  return { ...checkInput(duelSettings, settings, 'Duel'), level };
}

/** Divides a duel into bouts, rounded up to whole pairs in which the brains swap sides. */
export function planBouts({ matches }: Duel): Bout[] {
  return Array.from({ length: 2 * Math.ceil(matches / 2) }, (_, index) => ({
    pair: index >> 1,
    swapped: index % 2 === 1,
  }));
}

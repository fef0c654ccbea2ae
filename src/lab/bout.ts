import type { BotMemory } from '../ai/bot-memory.ts';
import { Match } from '../match/match.ts';
import { mixHash } from '../math/hash.ts';
import type { CustomBrains } from '../modes/deathmatch/custom/with-brains.ts';
import type { Deathmatch } from '../modes/deathmatch/mode.ts';
import { summarise } from '../modes/deathmatch/summary.ts';
import { labMode } from './brains.ts';
import type { Bout, Duel } from './duel.ts';

/** Kills and deaths are in the order of the duel's brains, whichever sides they took. */
export interface MatchResult {
  readonly seed: number;
  readonly kills: readonly [number, number];
  readonly deaths: readonly [number, number];
  readonly longestStuckSeconds: number;
  readonly hash: string;
}

/** A bout that has been played. */
export interface BoutResult extends Bout {
  /** The warm-ups in order, then the counted match. */
  readonly matches: readonly MatchResult[];
}

/** Hashed, so that duels with neighbouring seeds have no match in common. */
function seedOf(duel: Duel, pair: number, round: number): number {
  return mixHash(mixHash(mixHash(0, duel.seed), pair), round) >>> 0;
}

/** A bout's match after `round` remembered ones, at its first tick. It throws if a brain or the level is unusable. */
export function startMatch(
  duel: Duel,
  { pair, swapped }: Bout,
  custom: CustomBrains = {},
  round: number = 0,
  memories: readonly BotMemory[] = [],
): Match<Deathmatch> {
  const { brains, level, size, minutes, freeForAll, difficulty } = duel;
  const sides = (swapped ? brains.toReversed() : brains).map((brain) => ({ brain, size }));
  return new Match<Deathmatch>(labMode(custom), {
    seed: seedOf(duel, pair, round),
    level,
    memories,
    settings: { sides, minutes, freeForAll, difficulty, layoutSeed: seedOf(duel, pair, 0) },
  });
}

export function resultOf(match: Match<Deathmatch>, swapped: boolean): MatchResult {
  const { teams, bots } = summarise(match.game);
  const [first, second] = swapped ? teams.toReversed() : teams;
  return {
    seed: match.setup.seed,
    kills: [first.kills, second.kills],
    deaths: [first.deaths, second.deaths],
    longestStuckSeconds: bots.reduce((most, bot) => Math.max(most, bot.longestStuckSeconds), 0),
    hash: match.hash(),
  };
}

/** Memories go by callsign and callsigns by seat, so a brain keeps its side for the whole bout. */
export function playBout(duel: Duel, bout: Bout, custom: CustomBrains = {}): BoutResult {
  const matches: MatchResult[] = [];
  let memories: BotMemory[] = [];
  for (let round = 0; round <= duel.warm; round++) {
    const match = startMatch(duel, bout, custom, round, memories).playToEnd();
    matches.push(resultOf(match, bout.swapped));
    if (round < duel.warm) memories = match.updateMemories(memories);
  }
  return { ...bout, matches };
}

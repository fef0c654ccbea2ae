import type { Spot } from '../../level/arena.ts';

/** How the lives that began at one spawn went. A life's score is its kills less its death. */
export interface SpawnRecord extends Spot {
  lives: number;
  kills: number;
  deaths: number;
  squaredScores: number;
}

export interface SpawnVerdict extends SpawnRecord {
  readonly verdict: 'fair' | 'too strong' | 'too weak' | 'too few lives';
}

const FEWEST_LIVES = 20;
/** Three standard errors, because a dozen spawns are tested at once. */
const SURE = 3;
/** In kills a life. A smaller gap would not be felt, however sure it is. */
const NOTICEABLE = 0.3;

const scoreOf = ({ kills, deaths, lives }: SpawnRecord): number => (kills - deaths) / lives;

/** Compares each spawn with the median one, which an outlier cannot drag along. The worst come first. */
export function judgeSpawns(spawns: readonly SpawnRecord[]): SpawnVerdict[] {
  const measured = spawns.filter(({ lives }) => lives >= FEWEST_LIVES);
  const scores = measured.map(scoreOf).toSorted((a, b) => a - b);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const lives = measured.reduce((sum, spawn) => sum + spawn.lives, 0);
  // Scores are skewed, so one spawn's own variance shrinks just when it is unlucky. That of all lives does not.
  const variance =
    measured.reduce((sum, spawn) => sum + spawn.squaredScores - spawn.lives * scoreOf(spawn) ** 2, 0) / lives;
  return spawns
    .map((spawn) => {
      if (spawn.lives < FEWEST_LIVES) return { spawn, verdict: 'too few lives', rank: -1 } as const;
      const gap = scoreOf(spawn) - median;
      const standsOut = Math.abs(gap) >= Math.max(NOTICEABLE, SURE * Math.sqrt(variance / spawn.lives));
      if (!standsOut) return { spawn, verdict: 'fair', rank: 0 } as const;
      return { spawn, verdict: gap > 0 ? 'too strong' : 'too weak', rank: Math.abs(gap) } as const;
    })
    .toSorted((a, b) => b.rank - a.rank)
    .map(({ spawn, verdict }) => ({ ...spawn, verdict }));
}

export function isUnfair({ verdict }: SpawnVerdict): boolean {
  return verdict === 'too strong' || verdict === 'too weak';
}

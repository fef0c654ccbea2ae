import type { BoutResult } from './bout.ts';
import { estimateRatio, sum } from './statistics.ts';

/** A duel's result. `kills` and `wins` give the first brain's, then the second's. */
export interface DuelScore {
  matches: number;
  /** The first brain's share of all kills, from 0 to 1; a half if there were none. */
  killShare: number;
  /** The half-width of the 95% interval over pairs; 1 where too little was played to tell. */
  ci95: number;
  kills: [number, number];
  wins: [number, number];
}

/**
 * Scores bouts given in any order. A bout whose partner is missing is left out, so a duel can be scored as it runs.
 * `round` picks the match after that many remembered ones; the default is the counted match.
 */
export function scoreDuel(results: readonly BoutResult[], round: number = -1): DuelScore {
  const byPair: (readonly [number, number])[][] = [];
  for (const { pair, matches } of results) (byPair[pair] ??= []).push(matches.at(round)!.kills);
  const pairs = byPair.filter((pair) => pair.length === 2);
  const killsOf = (brain: number): number[] => pairs.map(([one, other]) => one[brain] + other[brain]);
  const winsOf = (brain: number): number => pairs.flat().filter((kills) => kills[brain] > kills[1 - brain]).length;
  const [first, second] = [killsOf(0), killsOf(1)];
  const { value, ci95 } = estimateRatio(
    first,
    first.map((kills, pair) => kills + second[pair]),
  );
  const anyKills = !Number.isNaN(value);
  return {
    matches: 2 * pairs.length,
    killShare: anyKills ? value : 0.5,
    ci95: anyKills ? Math.min(1, ci95) : 1,
    kills: [sum(first), sum(second)],
    wins: [winsOf(0), winsOf(1)],
  };
}

import { formatCsv } from '../match/csv.ts';
import type { BoutResult } from './bout.ts';
import type { Duel } from './duel.ts';

const HEADINGS = `pair seed level brain_a brain_b side_a kills_a kills_b deaths_a deaths_b longest_stuck_seconds
  hash`.split(/\s+/);

/** One row for each counted match, in the order planned. */
export function formatDuelCsv({ level, brains }: Duel, results: readonly BoutResult[]): string {
  const rows = results
    .toSorted((a, b) => a.pair - b.pair || Number(a.swapped) - Number(b.swapped))
    .map(({ pair, swapped, matches }) => {
      const { seed, kills, deaths, longestStuckSeconds, hash } = matches.at(-1)!;
      const cells = [pair, seed, level.title, ...brains, Number(swapped), ...kills, ...deaths, longestStuckSeconds];
      return [...cells, hash];
    });
  return formatCsv(HEADINGS, rows);
}

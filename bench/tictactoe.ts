// How many games the tic-tac-toe learner needs to become unbeatable on both sides, over many seeds.
import { Match } from '../src/match/match.ts';
import { tictactoe, type Tictactoe } from '../src/modes/tictactoe/mode.ts';
import { playUntilUnbeatable } from '../src/modes/tictactoe/series.ts';
import { readFlags } from './workloads/inputs.ts';
import { median } from './workloads/measure.ts';

const { opponent, seeds, games } = readFlags({ opponent: 'adversary', seeds: 1000, games: 200 });
const settings = { rival: opponent, games };
const counts = Array.from(
  { length: seeds },
  (_, seed) => playUntilUnbeatable(new Match<Tictactoe>(tictactoe, { seed: seed + 1, settings })) ?? Infinity,
).sort((a, b) => a - b);
// A count that was not reached within the games played prints as null.
console.log(
  JSON.stringify({
    seeds: counts.length,
    reached: counts.filter(Number.isFinite).length,
    best: counts[0],
    median: median(counts),
    worst: counts.at(-1),
  }),
);

// How many games the tic-tac-toe learner needs to become unbeatable on both sides, over many seeds.
import { parseArgs } from 'node:util';
import { Match } from '../src/match/match.ts';
import { tictactoe, type Tictactoe } from '../src/modes/tictactoe/mode.ts';
import { playUntilUnbeatable } from '../src/modes/tictactoe/series.ts';

const { values } = parseArgs({
  options: {
    opponent: { type: 'string', default: 'adversary' },
    seeds: { type: 'string', default: '1000' },
    games: { type: 'string', default: '200' },
  },
});
const settings = { rival: values.opponent, games: Number(values.games) };
const counts = Array.from(
  { length: Number(values.seeds) },
  (_, seed) => playUntilUnbeatable(new Match<Tictactoe>(tictactoe, { seed: seed + 1, settings })) ?? Infinity,
).sort((a, b) => a - b);
// A count that was not reached within the games played prints as null.
console.log(
  JSON.stringify({
    seeds: counts.length,
    reached: counts.filter(Number.isFinite).length,
    best: counts[0],
    median: counts[counts.length >> 1],
    worst: counts.at(-1),
  }),
);

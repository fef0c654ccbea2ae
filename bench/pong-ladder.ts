// How often each level of the Pong computer beats the one below, on every built-in board. Sides swap each game.
import { builtInLevel, listBuiltInLevels } from '../src/level/built-in.ts';
import { Match } from '../src/match/match.ts';
import { pong, type Pong } from '../src/modes/pong/mode.ts';
import { readFlags } from './workloads/inputs.ts';

const { games, model, physics, spin } = readFlags({ games: 200, model: 'guess', physics: 'true', spin: 'static' });

function winShare(board: string, better: string, worse: string): number {
  const level = builtInLevel(board);
  let wins = 0;
  for (let seed = 1; seed <= games; seed++) {
    const [left, right] = (seed % 2 === 0 ? [better, worse] : [worse, better]).map((name) => ({ level: name, model }));
    const { game } = new Match<Pong>(pong, { seed, level, settings: { left, right, physics, spin } }).playToEnd();
    if (game.state.Tally.points[game.seats[seed % 2].entity] === game.settings.points) wins++;
  }
  return wins / games;
}

const ladder = (better: string, worse: string): object =>
  Object.fromEntries(listBuiltInLevels('board').map(({ name }) => [name, winShare(name, better, worse)]));
console.log(JSON.stringify({ proOverAmateur: ladder('pro', 'amateur'), expertOverPro: ladder('expert', 'pro') }));

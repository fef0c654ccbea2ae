// What the Pong Expert gains by remembering, against a scripted player with a weak side. Seeds are paired.
import type { BotMemory } from '../src/ai/bot-memory.ts';
import { builtInLevel } from '../src/level/built-in.ts';
import { Match } from '../src/match/match.ts';
import { pong, type Pong } from '../src/modes/pong/mode.ts';
import { readFlags } from './workloads/inputs.ts';
import { playWithWeakSide, type WeakSide } from './workloads/weak-player.ts';

/** An Expert that carries its memory starts afresh after this many games. */
const SITTING_GAMES = 5;

const { board, games } = readFlags({ board: 'posts', games: 200 });
const level = builtInLevel(board);
const percent = (share: number): number => Math.round(1000 * share) / 10;

function measure(weakSide: WeakSide, memory: 'none' | 'oneGame' | 'carried'): object {
  const settings = { left: { human: 'Script' }, right: { level: 'expert', remembers: memory !== 'none' } };
  let memories: BotMemory[] = [];
  let [won, lost, returned, wins] = [0, 0, 0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const match = new Match<Pong>(pong, { level, seed, settings, memories });
    playWithWeakSide(match, weakSide);
    memories = memory === 'carried' && seed % SITTING_GAMES !== 0 ? match.updateMemories(memories) : [];
    const { points, returns } = match.game.state.Tally;
    const [script, expert] = match.game.seats.map(({ entity }) => entity);
    won += points[expert];
    lost += points[script];
    returned += returns[script];
    wins += Number(points[expert] > points[script]);
  }
  const missed = won / (won + returned);
  return {
    missedPercent: percent(missed),
    ci95: percent(1.96 * Math.sqrt((missed * (1 - missed)) / (won + returned))),
    pointsPercent: percent(won / (won + lost)),
    winsPercent: percent(wins / games),
  };
}

const compare = (side: WeakSide): object => ({
  none: measure(side, 'none'),
  oneGame: measure(side, 'oneGame'),
  carried: measure(side, 'carried'),
});
console.log(JSON.stringify({ weakBottom: compare('bottom'), weakTop: compare('top'), noWeakSide: compare('none') }));

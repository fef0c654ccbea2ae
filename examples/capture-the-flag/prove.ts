import { builtInLevel, Match, type BotMemory } from 'grudge-arena';
import { mode } from './mode.ts';

const level = builtInLevel('depot');
const play = (seed: number, memories: BotMemory[]) =>
  new Match(mode, { seed, level, memories, settings: { minutes: 1 } });

let learned: BotMemory[] = [];
for (let seed = 1; seed <= 5; seed++) learned = play(seed, learned).playToEnd().updateMemories(learned);

// Each new seed is played from both sides, and only one side brings what it has learned.
let [veterans, newcomers] = [0, 0];
for (let seed = 101; seed <= 150; seed++) {
  for (const team of [0, 1]) {
    const memories = learned.filter((_, seat) => seat % 2 === team);
    const { score } = play(seed, memories).playToEnd().game.state;
    veterans += score[team];
    newcomers += score[1 - team];
  }
}
console.log(`Captures: ${veterans} with memories, ${newcomers} without`);

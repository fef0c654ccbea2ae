// What recording costs a match, how fast it seeks, how much it holds, and how large its replay file is.
import { readFileSync } from 'node:fs';
import {
  builtInLevel,
  deathmatch,
  formatReplayFile,
  Match,
  readLevel,
  recordMatch,
  restoreSnapshot,
  takeSnapshot,
} from '../src/index.ts';
import { Deck } from '../src/match/deck.ts';
import { Scout } from '../src/match/inspect/scout.ts';
import { replayOf } from '../src/match/replay.ts';
import { createStream, randomIndex } from '../src/math/random.ts';
import type { Deathmatch } from '../src/modes/deathmatch/mode.ts';
import { probeDeathmatch } from '../src/modes/deathmatch/view/inspect/probe.ts';
import { readFlags } from './workloads/inputs.ts';
import { cpuMilliseconds, heldBytes, median } from './workloads/measure.ts';

const STRETCH_TICKS = 60;
/** About what the inspector reads of the match in the half second that a first click takes. */
const OPENING_TICKS = 6000;
const SEEKS = 200;

const flags = readFlags({ level: 'depot', bots: 8, minutes: 10, rounds: 12 });
const level = builtInLevel(flags.level) ?? readLevel(readFileSync(flags.level), flags.level);
const size = flags.bots / 2;
const settings = { sides: [{ size: Math.ceil(size) }, { size: Math.floor(size) }], minutes: flags.minutes };
const start = (seed: number): Match<Deathmatch> => new Match(deathmatch, { level, seed, settings });
const round = (value: number): number => Number(value.toFixed(2));
const heldMegabytes = (): number => heldBytes() / 1e6;

/**
 * Plays one match over and over, recorded and not in turn, and gives how much longer it takes recorded. Each stretch
 * counts at its fastest, which leaves out the moments when the machine was busy.
 */
function measureShutCost(): Record<string, number> {
  const replayed = start(1);
  const { world } = replayed.game;
  const first = takeSnapshot(world);
  const [plain, taped, recorded, plainAgain] = [[], [], [], []] as number[][];
  for (let turn = 0; turn < flags.rounds; turn++) {
    for (const fastest of [plain, taped, recorded, plainAgain]) {
      restoreSnapshot(world, first);
      replayed.commandHooks.length = 0;
      if (fastest === taped) recordMatch(replayed);
      if (fastest === recorded) Deck.live(replayed);
      for (let stretch = 0; !replayed.game.isOver(); stretch++) {
        const began = performance.now();
        for (let tick = 0; tick < STRETCH_TICKS; tick++) replayed.step();
        fastest[stretch] = Math.min(performance.now() - began, fastest[stretch] ?? Infinity);
      }
    }
  }
  const sum = (list: number[]): number => list.reduce((a, b) => a + b);
  const base = (sum(plain) + sum(plainAgain)) / 2;
  return {
    tickMicroseconds: round((base * 1000) / replayed.tick),
    shutCostPercent: round((sum(recorded) / base - 1) * 100),
    withoutKeyframesPercent: round((sum(taped) / base - 1) * 100),
    noisePercent: round(Math.abs(sum(plainAgain) / sum(plain) - 1) * 100),
  };
}

// First, so that no dead match lingers in the baseline.
const match = start(1);
const bare = heldMegabytes();
const deck = Deck.live(match);
match.playToEnd();
const shutMegabytes = heldMegabytes() - bare;
const scout = new Scout(deck.main, (game) => probeDeathmatch(game as Deathmatch));
// The worst case: the inspector has just opened, and the tick lies as far as any from the live match's few keyframes.
const farthestTick = deck.main.keyframes.before(match.tick)?.tick ?? match.tick - 1;
const openingMs = cpuMilliseconds(() => {
  // As the inspector does: this sets up the copy of the match that shows the past.
  deck.prepare(match.tick - 1, 1);
  scout.advance(OPENING_TICKS);
});
const firstSeekMs = cpuMilliseconds(() => deck.seek(farthestTick));
const journalMs = openingMs + cpuMilliseconds(() => scout.advance(Infinity));
const random = createStream(1, 'seeks');
const seeks = Array.from({ length: SEEKS }, () => cpuMilliseconds(() => deck.seek(randomIndex(random, 0, match.tick))));
const openMegabytes = heldMegabytes() - bare;

console.log(
  JSON.stringify({
    ticks: scout.tick,
    openingMs: round(openingMs),
    firstSeekMs: round(firstSeekMs),
    medianSeekMs: round(median(seeks)),
    worstSeekMs: round(Math.max(...seeks)),
    journalMs: round(journalMs),
    shutMegabytes: round(shutMegabytes),
    openMegabytes: round(openMegabytes),
    fileBytes: formatReplayFile(replayOf(match, deck.main.tape)).length,
    ...(flags.rounds > 0 && measureShutCost()),
  }),
);

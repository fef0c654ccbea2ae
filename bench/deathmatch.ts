// The whole game, combat, memory and sharing included, with the flags of the patrol benchmark.
import { readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { deathmatch, Match, readLevel, summarise } from '../src/index.ts';
import { MAX_MINUTES } from '../src/modes/deathmatch/settings.ts';
import { CROWD_FLAGS, readFlags } from './workloads/inputs.ts';
import { heldBytes, measureSetup, printResult, timeCalls } from './workloads/measure.ts';

const flags = readFlags(CROWD_FLAGS);
const level = readLevel(readFileSync(flags.map), flags.map);
const sides = [Math.ceil(flags.bots / 2), Math.floor(flags.bots / 2)].map((size) => ({ size }));
const { built: match, ...setup } = measureSetup(
  () => new Match(deathmatch, { level, seed: flags.seed, settings: { sides, minutes: MAX_MINUTES } }),
);
const countKills = (): number => summarise(match.game).teams.reduce((sum, { kills }) => sum + kills, 0);
const step = (): void => match.step();

timeCalls(flags.warmup, step);
const [killsBefore, heldBefore] = [countKills(), heldBytes()];
const usPerTick = timeCalls(flags.ticks, step);
const kills = countKills() - killsBefore;
const heapGrowthKb = (heldBytes() - heldBefore) / 1024;

// Further ticks, one at a time, for their spread and for what they allocate. A collection makes a sample negative.
const SAMPLES = 1200;
const times = Float64Array.from({ length: SAMPLES }, () => timeCalls(1, step)).toSorted();
const allocatedBy = (call: () => void): number => {
  const samples = Float64Array.from({ length: SAMPLES }, () => {
    const before = getHeapStatistics().used_heap_size;
    call();
    return getHeapStatistics().used_heap_size - before;
  }).toSorted();
  return samples[SAMPLES >> 1];
};
printResult({
  usPerTick,
  kills,
  ...setup,
  kbPerBot: setup.setupKb / flags.bots,
  heapGrowthKb,
  p99OverMedian: times[Math.floor(SAMPLES * 0.99)] / times[SAMPLES >> 1],
  bytesPerTick: allocatedBy(step) - allocatedBy(() => {}),
});

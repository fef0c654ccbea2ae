// How long a five-minute 4 v 4 deathmatch takes once the engine is warm, set-up included.
import { builtInLevel, deathmatch, Match } from '../src/index.ts';
import { readFlags } from './workloads/inputs.ts';
import { median } from './workloads/measure.ts';

const WARM_UP_MATCHES = 2;

const flags = readFlags({ level: 'depot', matches: 9 });
const level = builtInLevel(flags.level);
const milliseconds = Array.from({ length: WARM_UP_MATCHES + flags.matches }, (_, seed) => {
  const start = performance.now();
  new Match(deathmatch, { level, seed }).playToEnd();
  return performance.now() - start;
}).slice(WARM_UP_MATCHES);
console.log(JSON.stringify({ medianMs: Math.round(median(milliseconds)) }));

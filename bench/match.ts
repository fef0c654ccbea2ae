// How long a five-minute 4 v 4 deathmatch takes once the engine is warm, set-up included.
import { parseArgs } from 'node:util';
import { builtInLevel, deathmatch, Match } from '../src/index.ts';

const WARM_UP_MATCHES = 2;

const { values } = parseArgs({
  options: { level: { type: 'string', default: 'depot' }, matches: { type: 'string', default: '9' } },
});
const level = builtInLevel(values.level);
const milliseconds = Array.from({ length: WARM_UP_MATCHES + Number(values.matches) }, (_, seed) => {
  const start = performance.now();
  new Match(deathmatch, { level, seed }).playToEnd();
  return performance.now() - start;
})
  .slice(WARM_UP_MATCHES)
  .toSorted((a, b) => a - b);
console.log(JSON.stringify({ medianMs: Math.round(milliseconds[milliseconds.length >> 1]) }));

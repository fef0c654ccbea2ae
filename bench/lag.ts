// How online play fares through a link that delays. It runs in simulated time, so every machine gives the same figures.
import { parseArgs } from 'node:util';
import { playLaggedDeathmatch } from './workloads/lagged-play.ts';
import { playLaggedPong } from './workloads/lagged-pong.ts';
import { printResult } from './workloads/measure.ts';

const { values } = parseArgs({
  options: {
    rtt: { type: 'string', default: '100' },
    jitter: { type: 'string', default: '30' },
    seconds: { type: 'string', default: '600' },
  },
});
const delay = { roundTripMs: Number(values.rtt), jitterMs: Number(values.jitter) };
const seconds = Number(values.seconds);
printResult({
  deathmatch: {
    ...playLaggedDeathmatch(delay, seconds),
    hitShareUncompensated: playLaggedDeathmatch(delay, seconds, false).hitShare,
  },
  pong: playLaggedPong(delay, seconds),
  crazyPong: playLaggedPong(delay, seconds, 'crazy'),
});

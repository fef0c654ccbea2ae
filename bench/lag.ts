// How online play fares through a link that delays. It runs in simulated time, so every machine gives the same figures.
import { readFlags } from './workloads/inputs.ts';
import { playLaggedDeathmatch } from './workloads/lagged-play.ts';
import { playLaggedPong } from './workloads/lagged-pong.ts';
import { printResult } from './workloads/measure.ts';

const { rtt, jitter, seconds } = readFlags({ rtt: 100, jitter: 30, seconds: 600 });
const delay = { roundTripMs: rtt, jitterMs: jitter };
printResult({
  deathmatch: {
    ...playLaggedDeathmatch(delay, seconds),
    hitShareUncompensated: playLaggedDeathmatch(delay, seconds, false).hitShare,
  },
  pong: playLaggedPong(delay, seconds),
  crazyPong: playLaggedPong(delay, seconds, 'crazy'),
});

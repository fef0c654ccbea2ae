// Tunes the brains' tastes against each other by simultaneous perturbation, starting from those in tastes.ts, and
// prints the result. Each step shakes every weight of two brains at random, plays one match with the shake and one with
// its opposite on the same items, and moves each brain toward the shake that served it better.
import { parseArgs } from 'node:util';
import { loadLevel } from '../src/cli/load-level.ts';
import { playBout } from '../src/lab/bout.ts';
import { defineDuel } from '../src/lab/duel.ts';
import { createStream, random } from '../src/math/random.ts';
import { TASTES } from '../src/modes/deathmatch/brains/tastes.ts';

type Name = keyof typeof TASTES;
type Weights = Record<string, number>;

/** `memory` and `amnesiac` get the same number of matches, against the same rivals. */
const ROUND: [Name, Name][] = [
  ['memory', 'amnesiac'],
  ['memory', 'sighting'],
  ['amnesiac', 'danger'],
  ['memory', 'classic'],
  ['amnesiac', 'memory'],
  ['amnesiac', 'sighting'],
  ['memory', 'danger'],
  ['amnesiac', 'classic'],
];
/** Both in natural logarithms of a weight; the rate is for each whole kill share gained. */
const SHAKE = 0.5;
const RATE = 0.25;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'string', default: '800' }, seed: { type: 'string', default: '1000' } },
});
const levels = await Promise.all((positionals.length > 0 ? positionals : ['depot']).map((name) => loadLevel(name, {})));
const steps = Number(values.steps);
const stream = createStream(Number(values.seed), 'tuning');
const tastes: Record<string, Weights> = Object.fromEntries(
  Object.entries(TASTES).map(([name, taste]) => [name, { ...taste }]),
);

function mapWeights(weights: Weights, change: (weight: number, key: string) => number): Weights {
  return Object.fromEntries(Object.entries(weights).map(([key, weight]) => [key, change(weight, key)]));
}

function shaken(name: Name, signs: Weights, by: number): Weights {
  return mapWeights(tastes[name], (weight, key) => weight * Math.exp(signs[key] * by));
}

// A single step is mostly noise, so the result is the geometric mean over the later half of them.
const averaged = Math.ceil(steps / 2);
const means = Object.fromEntries(Object.entries(tastes).map(([name, taste]) => [name, mapWeights(taste, () => 1)]));

for (let step = 0; step < steps; step++) {
  const names = ROUND[step % ROUND.length];
  const level = levels[Math.floor(step / ROUND.length) % levels.length];
  const signs = names.map((name) => mapWeights(tastes[name], () => (random(stream) < 0.5 ? -1 : 1)));
  const [share, oppositeShare] = [SHAKE, -SHAKE].map((by) => {
    const [first, second] = names.map((name, side) => {
      const options = Object.entries(shaken(name, signs[side], by)).map((option) => option.join('='));
      return `${name}:${options.join(',')}`;
    });
    const duel = defineDuel({ brains: [first, second], level, seed: Number(values.seed) });
    const [{ kills }] = playBout(duel, { pair: step, swapped: step % 3 === 0 }).matches;
    return kills[0] / (kills[0] + kills[1] || 1);
  });
  names.forEach((name, side) => {
    tastes[name] = shaken(name, signs[side], RATE * (side === 0 ? share - oppositeShare : oppositeShare - share));
  });
  if (step < steps - averaged) continue;
  for (const [name, taste] of Object.entries(tastes)) {
    means[name] = mapWeights(means[name], (mean, key) => mean * taste[key] ** (1 / averaged));
  }
}
console.log(JSON.stringify(means, (_key, value) => (typeof value === 'number' ? Number(value.toPrecision(2)) : value)));

// Tunes the brains' tastes against each other by simultaneous perturbation, starting from those in tastes.ts, and
// prints the result. Each step shakes every weight of two brains at random, plays one match with the shake and one with
// its opposite on the same items, and moves each brain toward the shake that served it better.
import { parseArgs } from 'node:util';
import { playBout } from '../src/lab/bout.ts';
import { defineDuel } from '../src/lab/duel.ts';
import { createStream, random } from '../src/math/random.ts';
import { RECIPES } from '../src/modes/deathmatch/brains/built-in.ts';
import { loadLevels } from './lab/arenas.ts';

type Weights = Record<string, number>;

/** `memory` and `amnesiac` get the same number of matches, against the same rivals. */
const TEAM_ROUND = ['sighting', 'danger', 'classic', 'habit'].flatMap((rival) => [
  ['memory', 'amnesiac'],
  ['memory', rival],
  ['amnesiac', rival],
]);
/** Both in natural logarithms of a weight; the rate is for each unit gained in the logarithm of the ratio of kills. */
const SHAKE = 0.6;
const RATE = 0.03;
/** Added to both scores, so that a match with few kills does not swamp the rest. */
const PRIOR_KILLS = 3;
const REPORT_STEPS = 250;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string', default: '2400' },
    seed: { type: 'string', default: '1000' },
    ffa: { type: 'boolean', default: false },
  },
});
const levels = await loadLevels(positionals.length > 0 ? positionals : ['depot']);
const [steps, seed] = [Number(values.steps), Number(values.seed)];
const round = values.ffa ? [['memory', 'amnesiac']] : TEAM_ROUND;
const stream = createStream(seed, 'tuning');
const tastes: Record<string, Weights> = Object.fromEntries(
  round.flat().map((name) => {
    const { taste, loneTaste, given } = RECIPES[name];
    return [name, given === 'route' ? {} : { ...(values.ffa ? loneTaste : taste) }];
  }),
);

function mapWeights(weights: Weights, change: (weight: number, key: string) => number): Weights {
  return Object.fromEntries(Object.entries(weights).map(([key, weight]) => [key, change(weight, key)]));
}

function shaken(name: string, signs: Weights, by: number): Weights {
  return mapWeights(tastes[name], (weight, key) => weight * Math.exp(signs[key] * by));
}

function format(result: Record<string, Weights>): string {
  return JSON.stringify(result, (_key, value) => (typeof value === 'number' ? Number(value.toPrecision(2)) : value));
}

// A single step is mostly noise, so the result is the geometric mean over the later half of them.
const averaged = Math.ceil(steps / 2);
const means = Object.fromEntries(Object.entries(tastes).map(([name, taste]) => [name, mapWeights(taste, () => 1)]));

for (let step = 0; step < steps; step++) {
  const names = round[step % round.length];
  const level = levels[Math.floor(step / round.length) % levels.length];
  const swapped = random(stream) < 0.5;
  const signs = names.map((name) => mapWeights(tastes[name], () => (random(stream) < 0.5 ? -1 : 1)));
  const [lead, oppositeLead] = [SHAKE, -SHAKE].map((by) => {
    const [first, second] = names.map((name, side) => {
      const options = Object.entries(shaken(name, signs[side], by)).map((option) => option.join('='));
      return `${name}:${options.join(',')}`;
    });
    const duel = defineDuel({ brains: [first, second], level, seed, freeForAll: values.ffa });
    const [{ kills }] = playBout(duel, { pair: step, swapped }).matches;
    return Math.log((kills[0] + PRIOR_KILLS) / (kills[1] + PRIOR_KILLS));
  });
  names.forEach((name, side) => {
    tastes[name] = shaken(name, signs[side], RATE * (side === 0 ? lead - oppositeLead : oppositeLead - lead));
  });
  if ((step + 1) % REPORT_STEPS === 0) console.error(format(tastes));
  if (step < steps - averaged) continue;
  for (const [name, taste] of Object.entries(tastes)) {
    means[name] = mapWeights(means[name], (mean, key) => mean * taste[key] ** (1 / averaged));
  }
}
console.log(format(means));

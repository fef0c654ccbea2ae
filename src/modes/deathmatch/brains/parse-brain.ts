import { ITEM_KINDS, type Arena } from '../../../level/arena.ts';
import { cellAt } from '../../../level/grid.ts';
import { InputError } from '../../../level/input-error.ts';
import { FACULTIES, type Brain, type Faculty } from '../bots/brain.ts';
import type { StoreName } from '../bots/memories.ts';
import { INSTINCT_ONLY, RECIPES, type Recipe } from './built-in.ts';
import { layRoute, MAX_ROUTES, walkRoute } from './habit.ts';
import { proposeErrand, proposeFromKnowledge } from './propose.ts';

/** The name of every user's brain. */
export const GUEST = 'guest';
const MAX_WEIGHT = 1000;
/** Taste divides by these. */
const DIVISORS = ['doubt', 'prejudice', 'patience', 'trail'];
const LEAST_DIVISOR = 0.001;

/** By option, with 1 and 0 for on and off. */
type Options = ReadonlyMap<string, number>;

function refuse(spec: string, cause: string): never {
  throw new InputError(`Brain "${spec}": ${cause}`);
}

export function brainName(spec: string): string {
  return spec.split(':')[0].trim().toLowerCase();
}

function rangesOf({ taste, given }: Recipe): Map<string, readonly [low: number, high: number]> {
  if (given === 'route') return new Map([['route', [1, MAX_ROUTES]]]);
  const ranges = new Map<string, readonly [number, number]>([
    ['forget', [0, 1]],
    ['misremember', [0, 1]],
  ]);
  for (const key of Object.keys(taste)) ranges.set(key, [DIVISORS.includes(key) ? LEAST_DIVISOR : 0, MAX_WEIGHT]);
  return ranges;
}

function parseOptions(spec: string, recipe: Recipe): Options {
  const ranges = rangesOf(recipe);
  const options = new Map<string, number>();
  const list = spec.toLowerCase().split(':').slice(1).join(':').split(',');
  for (const option of list.filter((text) => text.trim() !== '')) {
    const [key, value = ''] = option.split(/=(.*)/).map((part) => part.trim());
    const range = ranges.get(key);
    if (range) {
      const number = value === 'off' ? 0 : Number(value || NaN);
      const isWhole = key === 'route';
      if (!(number >= range[0] && number <= range[1]) || (isWhole && !Number.isInteger(number))) {
        refuse(spec, `${key} must be a ${isWhole ? 'whole ' : ''}number from ${range.join(' to ')}, not "${value}"`);
      }
      options.set(key, number);
    } else if (recipe.faculties.includes(key as Faculty)) {
      if (value !== 'on' && value !== 'off') refuse(spec, `${key} must be on or off, not "${value}"`);
      options.set(key, Number(value === 'on'));
    } else {
      refuse(spec, `no option "${key}"; the options are ${[...recipe.faculties, ...ranges.keys()].join(', ')}`);
    }
  }
  return options;
}

/** Makes a brain from a recipe and the options in `spec`. Only a recipe that is `given` something sees the items. */
export function makeBrain(spec: string, recipe: Recipe, arena: Arena, freeForAll: boolean = false): Brain {
  const options = parseOptions(spec, recipe);
  const has = (faculty: Faculty): boolean =>
    recipe.faculties.includes(faculty) && options.get(faculty) !== 0 && (faculty !== 'habits' || has('enemies'));
  const fleeting: StoreName[] = has('items') ? [...recipe.fleeting] : [...recipe.fleeting, 'items'];
  const taste = Object.entries((freeForAll && recipe.loneTaste) || recipe.taste).map(([key, weight]) => [
    key,
    options.get(key) ?? weight,
  ]);
  const stops = recipe.given === 'route' ? layRoute(arena, options.get('route') ?? 1) : undefined;
  const charted = recipe.given === 'chart' ? arena.items : [];
  return {
    name: brainName(spec),
    uses: Object.fromEntries(FACULTIES.map((faculty) => [faculty, has(faculty)])) as Brain['uses'],
    taste: Object.fromEntries(taste) as Brain['taste'],
    fleeting,
    tells: has('share') ? recipe.tells : [],
    retells: false,
    lasting: !fleeting.includes('rooms'),
    chart: charted.map(({ kind, x, y }) => ({ cell: cellAt(arena.grid, x, y), kind: ITEM_KINDS.indexOf(kind) })),
    forgetPerMinute: options.get('forget'),
    misrememberChance: options.get('misremember'),
    plan: stops && ((minds, bot) => walkRoute(stops, minds, bot)),
    propose: stops ? proposeErrand : proposeFromKnowledge,
  };
}

/** Reads a built-in brain's name and options, such as `memory:forget=0.3,share=off`. */
export function parseBrain(spec: string, arena: Arena, freeForAll: boolean = false): Brain {
  const name = brainName(spec);
  if (name === 'oracle') refuse(spec, 'it sees through walls, so it plays only in the lab (grudge duel)');
  if (!Object.hasOwn(RECIPES, name)) {
    refuse(
      spec,
      `no such brain; the built-in ones are ${Object.keys(RECIPES).join(', ')} and, in the lab, oracle; give a module of your own by its path, such as ./brain.js`,
    );
  }
  return makeBrain(spec, RECIPES[name], arena, freeForAll);
}

/** The instincts, and whatever errands a `plan` added to it sets. */
export function guestBrain(arena: Arena): Brain {
  return { ...makeBrain(GUEST, INSTINCT_ONLY, arena), propose: proposeErrand };
}

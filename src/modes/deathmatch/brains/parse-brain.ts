import { InputError } from '../../../level/input-error.ts';
import { FACULTIES, type Brain, type Faculty } from '../bots/brain.ts';
import { proposeFromMemory } from './memory.ts';

const CHANCES = ['forget', 'misremember'];

/** Reads a brain's name and options, such as `memory:forget=0.3,share=off`. */
export function parseBrain(spec: string): Brain {
  const fail = (cause: string): never => {
    throw new InputError(`Brain "${spec}": ${cause}`);
  };
  const [name, ...rest] = spec.toLowerCase().split(':');
  if (name.trim() !== 'memory') fail('no such brain; the built-in one is memory');

  const uses = Object.fromEntries(FACULTIES.map((faculty) => [faculty, true])) as Record<Faculty, boolean>;
  const chances = new Map<string, number>();
  for (const option of rest.join(':').split(',').filter(Boolean)) {
    const [key, value = ''] = option.split(/=(.*)/).map((part) => part.trim());
    if (CHANCES.includes(key)) {
      const chance = value === 'off' ? 0 : Number(value || NaN);
      if (!(chance >= 0 && chance <= 1)) fail(`${key} must be a number from 0 to 1, not "${value}"`);
      chances.set(key, chance);
    } else if (Object.hasOwn(uses, key)) {
      if (value !== 'on' && value !== 'off') fail(`${key} must be on or off, not "${value}"`);
      uses[key as Faculty] = value === 'on';
    } else {
      fail(`no option "${key}"; the options are ${[...FACULTIES, ...CHANCES].join(', ')}`);
    }
  }
  return {
    uses,
    forgetPerMinute: chances.get('forget'),
    misrememberChance: chances.get('misremember'),
    propose: proposeFromMemory,
  };
}

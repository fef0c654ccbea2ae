import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseMovingAiGrid } from '../../src/level/formats/moving-ai.ts';
import type { Grid } from '../../src/level/grid.ts';

/** Reads flags by the types of their defaults. An empty default makes a flag required. */
export function readFlags<Flags extends Record<string, string | number>>(defaults: Flags): Flags {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' as const }]));
  const { values } = parseArgs({ options });
  const flags = Object.entries(defaults).map(([name, initial]) => {
    const value = typeof initial === 'number' ? Number(values[name] ?? initial) : (values[name] ?? initial);
    if (value !== '' && !(typeof value === 'number' && !(value >= 0))) return [name, value];
    console.error(value === '' ? `--${name} is required` : `--${name} must be a number from 0`);
    return process.exit(2);
  });
  return Object.fromEntries(flags);
}

export function readGrid(path: string): Grid {
  return parseMovingAiGrid(readFileSync(path, 'utf8'), path);
}

/** The flags of the workloads that time a crowd of bots. */
export const CROWD_FLAGS = { map: '', bots: 64, ticks: 600, warmup: 600, seed: 1 };

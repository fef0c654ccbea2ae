import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadLevel } from '../../src/cli/load-level.ts';
import type { Level } from '../../src/level/level.ts';
import { readLevel } from '../../src/level/read-level.ts';

/** Of these, only Depot was tuned on. The tuning's generated maps had the seeds 1 to 6. */
const BUILT_IN = ['depot', 'station', 'citadel'];
const GENERATOR_SEEDS = [101, 102, 103, 104, 105, 106, 107, 108, 109, 110];
const REAL = ['arena', 'room-32-32-4', 'lak303d'];

export interface Arenas {
  readonly builtIn: readonly Level[];
  readonly generated: readonly Level[];
  readonly real: readonly Level[];
}

export function loadLevels(namesOrPaths: readonly string[]): Promise<Level[]> {
  return Promise.all(namesOrPaths.map(async (name) => (await loadLevel(name, {})).level));
}

/** `generator` is the script that prints a map of rooms, and `maps` the folder of Moving AI maps. */
export async function loadArenas(generator: string, maps: string): Promise<Arenas> {
  for (const path of [generator, maps]) {
    if (existsSync(path)) continue;
    console.error(`${path} is absent; say where it is with --generator or --maps`);
    process.exit(2);
  }
  const generate = (seed: number): Level =>
    readLevel(
      execFileSync(process.execPath, [generator, '--rooms', '20', '--seed', String(seed)]),
      `rooms-${seed}.map`,
    );
  return {
    builtIn: await loadLevels(BUILT_IN),
    generated: GENERATOR_SEEDS.map(generate),
    real: await loadLevels(REAL.map((name) => join(maps, `${name}.map`))),
  };
}

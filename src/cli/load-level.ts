import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { baseName, MAX_LEVEL_BYTES, type Imported } from '../level/formats/imported.ts';
import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { readInput } from './files.ts';
import { printable } from './output.ts';

/** The flags of every command that takes a level. */
export interface LevelFlags {
  wallLayer?: string[];
}

/** Looks where a map says that a file is, then beside the map, as the page does with files dropped together. */
function readBeside(mapPath: string, path: string): Uint8Array | undefined {
  const found = [path.replaceAll('\\', '/'), baseName(path)]
    .map((one) => resolve(dirname(mapPath), one))
    .find((one) => existsSync(one) && statSync(one).isFile());
  return found === undefined ? undefined : readInput(found, MAX_LEVEL_BYTES);
}

/** A built-in level by name, or else a level file. Notes on what was simplified go to stderr. */
export async function loadImported(nameOrPath: string, { wallLayer }: LevelFlags): Promise<Imported> {
  const builtIn = builtInLevel(nameOrPath);
  if (builtIn) return { level: builtIn, notes: [] };
  if (!existsSync(nameOrPath)) {
    const names = listBuiltInLevels().map(({ name }) => name);
    throw new InputError(`${nameOrPath}: no such file or built-in level (${names.join(', ')})`);
  }
  const { importLevel } = await import('../level/read-level.ts');
  const imported = await importLevel(readInput(nameOrPath, MAX_LEVEL_BYTES), nameOrPath, {
    wallLayers: wallLayer,
    readBeside: (path) => readBeside(nameOrPath, path),
  });
  for (const note of imported.notes) console.error(printable(`grudge: ${nameOrPath}: note: ${note}`));
  return imported;
}

export async function loadLevel(nameOrPath: string, flags: LevelFlags): Promise<Level> {
  return (await loadImported(nameOrPath, flags)).level;
}

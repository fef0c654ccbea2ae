import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { baseName, MAX_LEVEL_BYTES, type Imported } from '../level/formats/imported.ts';
import { InputError } from '../level/input-error.ts';
import { readInput, type Inputs } from './files.ts';
import { printable } from './output.ts';

/** The flags of every command that takes a level. */
export interface LevelFlags {
  wallLayer?: string[];
}

/** A level, and the files that it came from. */
export interface LoadedLevel extends Imported {
  readonly inputs: Inputs;
}

/** Looks where a map says that a file is, then beside the map, as the page does with files dropped together. */
function findBeside(mapPath: string, path: string): string | undefined {
  return [path.replaceAll('\\', '/'), baseName(path)]
    .map((one) => resolve(dirname(mapPath), one))
    .find((one) => existsSync(one) && statSync(one).isFile());
}

/** A built-in level by name, or else a level file. Notes on what was simplified go to stderr. */
export async function loadLevel(nameOrPath: string, { wallLayer }: LevelFlags): Promise<LoadedLevel> {
  const builtIn = builtInLevel(nameOrPath);
  if (builtIn) return { level: builtIn, notes: [], inputs: {} };
  if (!existsSync(nameOrPath)) {
    const names = listBuiltInLevels().map(({ name }) => name);
    throw new InputError(`${nameOrPath}: no such file or built-in level (${names.join(', ')})`);
  }
  const { importLevel } = await import('../level/read-level.ts');
  const companions: string[] = [];
  const imported = await importLevel(readInput(nameOrPath, MAX_LEVEL_BYTES), nameOrPath, {
    wallLayers: wallLayer,
    readBeside(path) {
      const found = findBeside(nameOrPath, path);
      if (found === undefined) return undefined;
      companions.push(found);
      return readInput(found, MAX_LEVEL_BYTES);
    },
  });
  for (const note of imported.notes) console.error(printable(`grudge: ${nameOrPath}: note: ${note}`));
  return {
    ...imported,
    inputs: { 'the level itself': [nameOrPath], 'a tileset or template of the level': companions },
  };
}

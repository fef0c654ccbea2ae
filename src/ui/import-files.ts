import { baseName, MAX_LEVEL_BYTES, type Imported } from '../level/formats/imported.ts';
import { importLevel } from '../level/read-level.ts';
import { readBytes } from './files.tsx';

const NEVER_A_LEVEL = /\.(tsx|tsj|tx|tj|scen|png|jpe?g|gif|bmp|webp|svg|tiled-\w+|world|md)$/i;

/** Maps, tilesets and templates can all end in .json or .xml, so those are told by a look inside. */
async function mayBeLevel(file: File): Promise<boolean> {
  if (NEVER_A_LEVEL.test(file.name)) return false;
  if (!/\.(json|xml)$/i.test(file.name) || file.size > MAX_LEVEL_BYTES) return true;
  return /"layers"|"grudge-level"|<map\b/.test(await file.text());
}

/** Reads the level among some files. A page is not told folders, so the others are matched by name alone. */
export async function importFiles(
  files: readonly File[],
  wallLayers: string[],
): Promise<Imported & { fileName: string }> {
  const levels: File[] = [];
  for (const file of files) if (files.length === 1 || (await mayBeLevel(file))) levels.push(file);
  const main = levels[0] ?? files[0];
  const byName = new Map(files.map((file) => [file.name.toLowerCase(), file]));
  const imported = await importLevel(await readBytes(main, MAX_LEVEL_BYTES), main.name, {
    wallLayers,
    readBeside: (path) => {
      const file = byName.get(baseName(path).toLowerCase());
      return file && readBytes(file, MAX_LEVEL_BYTES);
    },
  });
  const others = levels.length > 1 ? [`One level opens at a time; ${levels.length - 1} more did not.`] : [];
  return { ...imported, notes: [...imported.notes, ...others], fileName: main.name };
}

import { decodeText } from './decode-text.ts';
import { LEVEL_JSON_LIMITS, MAX_LEVEL_BYTES, Tally, toTitle, type Imported } from './formats/imported.ts';
import { looksLikeLBreakout, parseLBreakout } from './formats/lbreakout.ts';
import { looksLikeMovingAi, parseMovingAi } from './formats/moving-ai.ts';
import { levelFromDocument, unknownFields } from './formats/native.ts';
import type { TiledOptions } from './formats/tiled/index.ts';
import { InputError } from './input-error.ts';
import type { Level } from './level.ts';
import { parseJson } from './parse-json.ts';
import { findReach } from './reach.ts';

/** How much of a file is looked at to tell its format. */
const HEAD_BYTES = 4096;
const MOST_FIELDS_NAMED = 5;

/** What a Tiled map may need in order to be read. Other formats ignore it. */
export type ImportOptions = TiledOptions;

function readNative(data: object, source: string): Imported {
  const level = levelFromDocument(data, source);
  const unknown = unknownFields(data, level.kind).slice(0, MOST_FIELDS_NAMED);
  return { level, notes: unknown.map((key) => `The unknown field "${toTitle(key)}" is ignored.`) };
}

/** Reads a file, unless it is Tiled's: then gives its XML text or its JSON data. */
function readSelfContained(bytes: Uint8Array, source: string): Imported | { tiled: string | object } {
  if (bytes.length > MAX_LEVEL_BYTES) throw new InputError(`${source}: over the limit of 32 MB for a level file`);
  const head = decodeText(bytes.subarray(0, HEAD_BYTES), source, 'latin1');
  if (looksLikeLBreakout(head)) return parseLBreakout(decodeText(bytes, source, 'latin1'), source);
  const text = decodeText(bytes, source);
  const start = text.trimStart().slice(0, HEAD_BYTES);
  if (start.startsWith('<')) return { tiled: text };
  if (looksLikeMovingAi(start)) return { level: parseMovingAi(text, source), notes: [] };
  if (/^(\{|\/[/*])/.test(start)) {
    const data = parseJson(text, source, LEVEL_JSON_LIMITS) as object;
    const isTiled = !('format' in data) && ['layers', 'tilewidth', 'object'].some((key) => key in data);
    return isTiled ? { tiled: data } : readNative(data, source);
  }
  if (start === '') throw new InputError(`${source}: the file is empty`);
  if (/^version\s+1/i.test(start)) {
    throw new InputError(`${source}: a Moving AI scenario file lists paths, not walls; open its .map`);
  }
  throw new InputError(`${source}: not a Grudge level, Tiled map, Moving AI map or LBreakout2 level set in UTF-8`);
}

function noteUnreachable(level: Level): string[] {
  if (level.kind !== 'arena' || level.items.length + level.spawns.length === 0) return [];
  const [reach, cutOff] = [findReach(level), new Tally()];
  for (const item of level.items) if (!reach.holds(item)) cutOff.add(item.kind);
  for (const spawn of level.spawns) if (!reach.holds(spawn)) cutOff.add('spawn');
  return cutOff.toNotes('Sealed off from the rest, so not used in a match');
}

/** Reads a level file of any supported format, which it tells by content. `source` names the file in errors. */
export async function importLevel(bytes: Uint8Array, source: string, options: ImportOptions = {}): Promise<Imported> {
  const read = readSelfContained(bytes, source);
  const imported =
    'tiled' in read ? await (await import('./formats/tiled/index.ts')).importTiled(read.tiled, source, options) : read;
  const notes = [...imported.notes, ...noteUnreachable(imported.level)];
  if (options.wallLayers?.length && !imported.walls)
    notes.push('Only Tiled maps have layers; the wall layer is ignored.');
  return { ...imported, notes };
}

/** Like `importLevel`, but at once and without notes, for every format but Tiled's. */
export function readLevel(bytes: Uint8Array, source: string): Level {
  const read = readSelfContained(bytes, source);
  if ('tiled' in read) throw new InputError(`${source}: a Tiled map must be read with importLevel`);
  return read.level;
}

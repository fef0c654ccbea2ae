import * as z from 'zod/mini';
import { checkFormat, checkInput } from '../input-error.ts';
import type { Level } from '../level.ts';
import { arenaFields, arenaFromFields, arenaToFields } from './native-arena.ts';
import { boardFields, boardFromFields, boardToFields } from './native-board.ts';
import { brickSetFields, brickSetFromFields, brickSetToFields } from './native-bricks.ts';

const FORMAT = 'grudge-level';
const VERSION = 1;

const header = { format: z.literal(FORMAT), version: z.literal(VERSION) };
export const levelDocument = z.discriminatedUnion('kind', [
  z.extend(arenaFields, header),
  z.extend(boardFields, header),
  z.extend(brickSetFields, header),
]);

/** A level as the plain data of a native level file. */
export type LevelDocument = z.infer<typeof levelDocument>;

export function levelFromDocument(data: unknown, source: string): Level {
  checkFormat(data, FORMAT, VERSION, source);
  const fields = checkInput(levelDocument, data, source);
  if (fields.kind === 'board') return boardFromFields(fields, source);
  return fields.kind === 'bricks' ? brickSetFromFields(fields, source) : arenaFromFields(fields, source);
}

/** Top-level fields that a level of this kind does not have, which are most likely misspelt. */
export function unknownFields(data: object, kind: Level['kind']): string[] {
  const { shape } = { arena: arenaFields, board: boardFields, bricks: brickSetFields }[kind];
  return Object.keys(data).filter((key) => key !== '$schema' && !Object.hasOwn({ ...header, ...shape }, key));
}

export function levelToDocument(level: Level): LevelDocument {
  const stamp = { format: FORMAT, version: VERSION } as const;
  if (level.kind === 'board') return { ...stamp, ...boardToFields(level) };
  return { ...stamp, ...(level.kind === 'bricks' ? brickSetToFields(level) : arenaToFields(level)) };
}

/** JSON with one row, sector, item or spawn a line, so that an edit shows as a small diff. */
export function formatLevel(level: Level): string {
  if (level.kind !== 'arena') return `${JSON.stringify(levelToDocument(level), undefined, 2)}\n`;
  const fields = Object.entries(levelToDocument(level)).map(([key, value]) => {
    if (!Array.isArray(value) || value.length === 0) return `  "${key}": ${JSON.stringify(value)}`;
    return `  "${key}": [\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

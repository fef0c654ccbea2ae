import { BUILT_IN_BOARDS, BUILT_IN_BRICK_SETS } from './built-in-arcade.ts';
import { BUILT_IN_ARENAS } from './built-in-arenas.ts';
import { levelFromDocument } from './formats/native.ts';
import type { Level } from './level.ts';

const DOCUMENTS = new Map<string, { kind: string; title: string }>(
  Object.entries({ ...BUILT_IN_ARENAS, ...BUILT_IN_BOARDS, ...BUILT_IN_BRICK_SETS }),
);

/** The built-in levels, or those of one kind. The first of each kind is its default. */
export function listBuiltInLevels(kind?: Level['kind']): { name: string; title: string }[] {
  return [...DOCUMENTS]
    .filter(([, document]) => kind === undefined || document.kind === kind)
    .map(([name, { title }]) => ({ name, title }));
}

/** Undefined for a name that `listBuiltInLevels` does not give. Letter case does not matter. */
export function builtInLevel(name: string): Level | undefined {
  const document = DOCUMENTS.get(name.toLowerCase());
  return document && levelFromDocument(document, name);
}

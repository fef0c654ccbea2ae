import type { Arena } from './arena.ts';
import type { Board } from './board.ts';
import type { BrickSet } from './bricks.ts';
import { InputError } from './input-error.ts';

/** An arena for deathmatch, a board for Pong, or a set of stages for Breaker. */
export type Level = Arena | Board | BrickSet;

/** Narrows a level to the kind that a mode plays on. */
export function expectLevel<Kind extends Level['kind']>(
  level: Level | undefined,
  kind: Kind,
): Extract<Level, { kind: Kind }> {
  if (level?.kind === kind) return level as Extract<Level, { kind: Kind }>;
  const given = level ? `"${level.title}" is of kind "${level.kind}"` : 'none was given';
  throw new InputError(`This game needs a level of kind "${kind}", but ${given}`);
}

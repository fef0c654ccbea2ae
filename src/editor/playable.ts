import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { findProblems, type Problem } from '../level/problems/index.ts';

/** With any other problem a game still runs: it leaves out what nobody can reach. */
const FATAL: readonly Problem['code'][] = ['no-floor', 'unreachable-goal'];

/** `use` is what cannot be done with the level otherwise, such as "played". */
export function checkPlayable(level: Level, use: string): Level {
  const fatal = findProblems(level).find(({ code }) => FATAL.includes(code));
  if (fatal) throw new InputError(`"${level.title}" cannot be ${use} yet. ${fatal.message}`);
  return level;
}

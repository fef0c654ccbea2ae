import { RECIPES } from '../modes/deathmatch/brains/built-in.ts';
import { deathmatchWith, type CustomBrains } from '../modes/deathmatch/custom/with-brains.ts';
import type { deathmatch } from '../modes/deathmatch/mode.ts';
import { ORACLE, oracleBrain, withOracles } from './oracle.ts';

/** The built-in brains that a duel takes. */
export const LAB_BRAINS: readonly { name: string; summary: string }[] = Object.entries({
  ...RECIPES,
  oracle: ORACLE,
}).map(([name, { summary }]) => ({ name, summary }));

/** The deathmatch as the lab plays it: with users' brains, and the oracle. */
export function labMode(custom: CustomBrains): typeof deathmatch {
  const mode = deathmatchWith(custom, oracleBrain);
  return { ...mode, create: (setup) => withOracles(mode.create(setup)) };
}

import { expose } from 'comlink';
import { arenaKind } from '../kinds/arena.ts';
import type { Analysis } from './analyst.ts';

expose({
  settle: async (before, after) => arenaKind.settle!(before, after),
  findProblems: async (sheet) => arenaKind.findProblems(sheet, [sheet]),
} satisfies Analysis);

import type { Level } from '../level.ts';
import { findArenaProblems } from './arena-problems.ts';
import { findBoardProblems } from './board-problems.ts';
import { fieldWidthOf, findStageProblems } from './brick-problems.ts';
import type { Problem } from './problem.ts';

export type { Problem };

/** All that is wrong with a level's design, errors first. It takes time in proportion to the cells. */
export function findProblems(level: Level): Problem[] {
  if (level.kind === 'arena') return findArenaProblems(level);
  if (level.kind === 'board') return findBoardProblems(level);
  const fieldWidth = fieldWidthOf(level.stages);
  return level.stages.flatMap((stage, index) =>
    findStageProblems(stage, fieldWidth).map((problem) => ({
      ...problem,
      stage: index,
      message: `Stage ${index + 1} ("${stage.name}"): ${problem.message}`,
    })),
  );
}

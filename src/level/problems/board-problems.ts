import { isPassable, type Board } from '../board.ts';
import type { Problem } from './problem.ts';

export function findBoardProblems(board: Board): Problem[] {
  if (isPassable(board)) return [];
  const { width, height } = board;
  const cells = Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]).flat();
  const message = 'No ball can reach the far goal: the walls leave no way across.';
  return [{ severity: 'error', code: 'unreachable-goal', message, cells }];
}

import {
  canonical,
  DRAW,
  EMPTY_BOARD,
  emptySquares,
  listOf,
  markToMove,
  O,
  play,
  UNFINISHED,
  winnerOf,
  X,
  type Position,
  type Squares,
} from './board.ts';
import { bestSquares, type Lessons } from './lessons.ts';

// The learner's sparring partners. These search the game tree; the learner never does, and sees only their moves.

export const OPPONENTS = ['random', 'perfect', 'adversary'] as const;
export type Opponent = (typeof OPPONENTS)[number];

type Valuation = (position: Position) => number;

function remembering(valuation: Valuation): Valuation {
  const known = new Map<Position, number>();
  return (position) => {
    const key = canonical(position);
    if (!known.has(key)) known.set(key, valuation(key));
    return known.get(key)!;
  };
}

function valuesAfter(position: Position, squares: Squares, valuation: Valuation): number[] {
  return listOf(squares).map((square) => valuation(play(position, square)));
}

function highest(position: Position, squares: Squares, valuation: Valuation): Squares {
  const values = valuesAfter(position, squares, valuation);
  const best = Math.max(...values);
  return listOf(squares).reduce((kept, square, index) => (values[index] === best ? kept | (1 << square) : kept), 0);
}

/** 1, 0 or -1 for whoever has just moved, if both play perfectly from here. */
function createMinimax(): Valuation {
  const value: Valuation = remembering((position) => {
    const winner = winnerOf(position);
    if (winner !== UNFINISHED) return Number(winner !== DRAW);
    return -Math.max(...valuesAfter(position, emptySquares(position), value));
  });
  return value;
}

/** The chance that the learner, playing `mark`, loses from a position to an opponent who knows how it picks. */
function createRisk(lessons: Lessons, mark: number): Valuation {
  const risk: Valuation = remembering((position) => {
    const winner = winnerOf(position);
    if (winner !== UNFINISHED) return Number(winner === 1 - mark);
    if (markToMove(position) !== mark) return Math.max(...valuesAfter(position, emptySquares(position), risk));
    const risks = valuesAfter(position, bestSquares(lessons, position), risk);
    return risks.reduce((sum, one) => sum + one) / risks.length;
  });
  return risk;
}

/** The marks with which some line of play can still beat the learner. */
export function beatableMarks(lessons: Lessons): number[] {
  return [X, O].filter((mark) => createRisk(lessons, mark)(EMPTY_BOARD) > 0);
}

/** The squares that an opponent picks from at random. Only the adversary looks at the learner's lessons. */
export type Tactic = (position: Position, lessons: Lessons) => Squares;

export function createTactic(opponent: Opponent): Tactic {
  if (opponent === 'random') return emptySquares;
  const minimax = createMinimax();
  if (opponent === 'perfect') return (position) => highest(position, emptySquares(position), minimax);
  return (position, lessons) => {
    const likeliestWins = highest(position, emptySquares(position), createRisk(lessons, 1 - markToMove(position)));
    return highest(position, likeliestWins, minimax);
  };
}

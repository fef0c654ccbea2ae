import { emptySquares, has, listOf, play, SYMMETRIES, type Position } from './board.ts';
import { positionAfter } from './game-record.ts';
import { bestSquares, knownForcedSquares, lessonOf, type Verdict } from './lessons.ts';
import type { Notebook, PlayedGame } from './notebook.ts';

/** What the records say of one empty square, for the player to move. */
export interface Steer {
  readonly square: number;
  readonly verdict: Verdict | 'forced' | 'untried';
  /** Whether the learner may pick it. */
  readonly isBest: boolean;
  /** The game behind the verdict. */
  readonly game: PlayedGame | undefined;
  /** That game's moves, turned to match the board. */
  readonly moves: readonly number[];
  /** Which of those moves the verdict is about. */
  readonly turn: number;
}

/** Why the learner would or would not play each square open to it, its own picks first. */
export function explainMove({ games, lessons }: Notebook, position: Position): Steer[] {
  const [best, forced] = [bestSquares(lessons, position), knownForcedSquares(lessons, position)];
  const empty = listOf(emptySquares(position));
  const steers = (forced === 0 ? empty : listOf(forced)).map((square): Steer => {
    const isBest = has(best, square);
    if (forced !== 0) {
      const game = games[lessons.linesGame!];
      return { square, isBest, verdict: 'forced', game, moves: game.moves, turn: listOf(game.forced)[0] };
    }
    const lesson = lessonOf(lessons, position, square);
    const turn = 9 - empty.length;
    if (!lesson) return { square, isBest, verdict: 'untried', game: undefined, moves: [], turn };
    const game = games[lesson.game];
    const moves = SYMMETRIES.map((to) => game.moves.map((move) => to[move])).find(
      (turned) => positionAfter(turned.slice(0, turn + 1)) === play(position, square),
    )!;
    // The game may have reached this position in another order.
    return { square, isBest, verdict: lesson.verdict, game, moves, turn: moves.indexOf(square) };
  });
  return steers.sort((a, b) => Number(b.isBest) - Number(a.isBest));
}

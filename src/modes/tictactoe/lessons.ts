import {
  canonical,
  DRAW,
  emptySquares,
  forcedSquares,
  has,
  listOf,
  play,
  takeBack,
  type Position,
  type Squares,
} from './board.ts';
import { positionAfter, type GameRecord } from './game-record.ts';

/** What the records say of a move, for whoever makes it. `held`: it has been played, and nothing has refuted it. */
export type Verdict = 'wins' | 'held' | 'loses';

export interface Lesson {
  verdict: Verdict;
  /** The game that settled the verdict, as an index into the records. */
  game: number;
  /** The first game in which the move was played. */
  readonly firstGame: number;
}

/** All that follows from a list of games. It covers only positions that came up in them: nothing is searched. */
export interface Lessons {
  /** By the canonical position after the move. */
  readonly byPosition: Map<Position, Lesson>;
  /** The first game with a forced move, which shows that lines of two get completed or blocked. */
  linesGame: number | undefined;
}

export function lessonOf({ byPosition }: Lessons, position: Position, square: number): Lesson | undefined {
  return byPosition.get(canonical(play(position, square)));
}

/** Reads one game from its end to its start, and says whether it taught anything. */
export function study(lessons: Lessons, { moves, forced, winner }: GameRecord, game: number): boolean {
  let taught = forced !== 0 && lessons.linesGame === undefined;
  if (taught) lessons.linesGame = game;
  let position = positionAfter(moves);
  for (let turn = moves.length - 1; turn >= 0; position = takeBack(position, moves[turn--])) {
    let lesson = lessons.byPosition.get(canonical(position));
    if (!lesson) {
      lessons.byPosition.set(canonical(position), (lesson = { verdict: 'held', game, firstGame: game }));
      taught = true;
    }
    if (lesson.verdict !== 'held') continue;
    if (turn === moves.length - 1) lesson.verdict = winner === DRAW ? 'held' : 'wins';
    else lesson.verdict = judge(lessons, position, moves[turn + 1], has(forced, turn + 1));
    if (lesson.verdict === 'held') continue;
    lesson.game = game;
    taught = true;
  }
  return taught;
}

/** A move loses if some reply is known to win. It wins if every reply is known to lose, or the forced one is. */
function judge(lessons: Lessons, position: Position, reply: number, wasForced: boolean): Verdict {
  let hasWayOut = false;
  for (const square of listOf(emptySquares(position))) {
    const verdict = lessonOf(lessons, position, square)?.verdict;
    if (verdict === 'wins') return 'loses';
    if (verdict !== 'loses' && (square === reply || !wasForced)) hasWayOut = true;
  }
  return hasWayOut ? 'held' : 'wins';
}

/** Rereads the games until they teach nothing more, since a late one can explain an early one. */
export function learnFrom(games: readonly GameRecord[]): Lessons {
  const lessons: Lessons = { byPosition: new Map(), linesGame: undefined };
  while (games.filter((record, game) => study(lessons, record, game)).length > 0);
  return lessons;
}

/** The squares that the learner must pick from because of a line of two, once it has learned about those. */
export function knownForcedSquares(lessons: Lessons, position: Position): Squares {
  return lessons.linesGame === undefined ? 0 : forcedSquares(position);
}

/**
 * The squares that the learner picks from at random. Of moves that have held it takes the oldest: staying on one line
 * until that is refuted leaves far less to learn, and means that no later game can make an unbeatable learner beatable.
 */
export function bestSquares(lessons: Lessons, position: Position): Squares {
  const forced = knownForcedSquares(lessons, position);
  if (forced !== 0) return forced;
  let best = 0;
  let bestRank = -Infinity;
  for (const square of listOf(emptySquares(position))) {
    const rank = rankOf(lessonOf(lessons, position, square));
    if (rank > bestRank) [best, bestRank] = [0, rank];
    if (rank === bestRank) best |= 1 << square;
  }
  return best;
}

function rankOf(lesson: Lesson | undefined): number {
  if (!lesson) return 0;
  return lesson.verdict === 'loses' ? -1 : Number(lesson.verdict === 'wins') + 1 / (1 + lesson.firstGame);
}

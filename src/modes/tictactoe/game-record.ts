import {
  EMPTY_BOARD,
  emptySquares,
  forcedSquares,
  has,
  play,
  squareName,
  SQUARES,
  UNFINISHED,
  winnerOf,
  type Position,
} from './board.ts';

/** All that is kept of a finished game. */
export interface GameRecord {
  readonly moves: readonly number[];
  /** A bit for each move that completed a line or, with none to complete, blocked one. */
  readonly forced: number;
  /** X, O or DRAW. */
  readonly winner: number;
}

/** Moves in one integer: a decimal digit each, 1 for square 0. */
export function appendMove(packed: number, square: number): number {
  return packed * 10 + square + 1;
}

export function packMoves(moves: readonly number[]): number {
  return moves.reduce(appendMove, 0);
}

export function unpackMoves(packed: number): number[] {
  return packed === 0 ? [] : Array.from(String(packed), (digit) => Number(digit) - 1);
}

export function positionAfter(moves: readonly number[]): Position {
  return moves.reduce(play, EMPTY_BOARD);
}

/** Undefined unless the moves are one whole, legal game. */
export function recordGame(moves: readonly number[]): GameRecord | undefined {
  let position = EMPTY_BOARD;
  let forced = 0;
  for (const [turn, square] of moves.entries()) {
    if (winnerOf(position) !== UNFINISHED || !has(emptySquares(position), square)) return undefined;
    if (has(forcedSquares(position), square)) forced |= 1 << turn;
    position = play(position, square);
  }
  const winner = winnerOf(position);
  return winner === UNFINISHED ? undefined : { moves, forced, winner };
}

export function formatMoves(moves: readonly number[]): string {
  return moves.map(squareName).join(' ');
}

export function parseGame(text: string): GameRecord | undefined {
  const moves = text.split(' ').map((name) => SQUARES.findIndex((square) => squareName(square) === name));
  return moves.includes(-1) ? undefined : recordGame(moves);
}

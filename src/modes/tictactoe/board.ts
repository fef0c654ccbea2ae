/** Nine bits of X's marks, then nine of O's. Squares are numbered from 0 in reading order, and X moves first. */
export type Position = number;
/** A bit for each square. */
export type Squares = number;

export const X = 0;
export const O = 1;
/** As a winner. */
export const DRAW = 2;
export const UNFINISHED = -1;
export const EMPTY_BOARD: Position = 0;
export const MARK_NAMES = ['X', 'O'] as const;
export const SQUARES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const ALL: Squares = 0o777;
const LINES: readonly Squares[] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

export function has(squares: Squares, square: number): boolean {
  return ((squares >> square) & 1) === 1;
}

const LISTS = Array.from({ length: ALL + 1 }, (_, squares) => SQUARES.filter((square) => has(squares, square)));

export function listOf(squares: Squares): readonly number[] {
  return LISTS[squares];
}

export function marksOf(position: Position, mark: number): Squares {
  return (position >> (9 * mark)) & ALL;
}

export function emptySquares(position: Position): Squares {
  return ALL & ~(marksOf(position, X) | marksOf(position, O));
}

export function markToMove(position: Position): number {
  return listOf(emptySquares(position)).length % 2 === 1 ? X : O;
}

export function play(position: Position, square: number): Position {
  return position | (1 << (square + 9 * markToMove(position)));
}

export function takeBack(position: Position, square: number): Position {
  return position & ~(0o1001 << square);
}

/** The squares of every line that these marks fill. */
export function filledLines(marks: Squares): Squares {
  let filled = 0;
  for (const line of LINES) if ((marks & line) === line) filled |= line;
  return filled;
}

/** X, O, DRAW or UNFINISHED. */
export function winnerOf(position: Position): number {
  if (filledLines(marksOf(position, X)) !== 0) return X;
  if (filledLines(marksOf(position, O)) !== 0) return O;
  return emptySquares(position) === 0 ? DRAW : UNFINISHED;
}

/** The empty squares that would give this mark three in a row. */
export function completingSquares(position: Position, mark: number): Squares {
  let squares = 0;
  for (const line of LINES) {
    const missing = line & ~marksOf(position, mark);
    if (listOf(missing).length === 1) squares |= missing;
  }
  return squares & emptySquares(position);
}

/** Where the player to move can win at once or, failing that, must block. */
export function forcedSquares(position: Position): Squares {
  const mark = markToMove(position);
  return completingSquares(position, mark) || completingSquares(position, 1 - mark);
}

/** Where each square goes under each of the eight turns and flips of the board. */
export const SYMMETRIES: readonly (readonly number[])[] = Array.from({ length: 8 }, (_, symmetry) =>
  SQUARES.map((square) => {
    const column = has(symmetry, 0) ? 2 - (square % 3) : square % 3;
    const row = has(symmetry, 1) ? 2 - Math.floor(square / 3) : Math.floor(square / 3);
    return has(symmetry, 2) ? 3 * column + row : 3 * row + column;
  }),
);

const TURNED = SYMMETRIES.map((to) =>
  Uint16Array.from(LISTS, (list) => list.reduce((squares, square) => squares | (1 << to[square]), 0)),
);

/** The same position for all that differ only by a turn or a flip. */
export function canonical(position: Position): Position {
  let least = position;
  for (const turned of TURNED)
    least = Math.min(least, turned[marksOf(position, X)] | (turned[marksOf(position, O)] << 9));
  return least;
}

/** As in chess: a1 is at the bottom left. */
export function squareName(square: number): string {
  return `${'abc'[square % 3]}${3 - Math.floor(square / 3)}`;
}

import type { Devices } from '../../../render/mode-view.ts';
import { teamColour } from '../../../render/palette.ts';
import { DRAW, emptySquares, has, play, UNFINISHED, winnerOf, type Position } from '../board.ts';
import type { Tictactoe } from '../mode.ts';
import type { PlayedGame } from '../notebook.ts';
import { playerOf, playerToMove } from '../rules.ts';
import type { Layout, Pieces } from './pieces.ts';

export const BOARD: Layout = { x: 0, y: 0, side: 3 };
export const RIVAL_COLOUR = teamColour(0);
export const LEARNER_COLOUR = teamColour(1);
export const MUTED = 0x9aa4bd;
export const SLAB = 0x161b2b;
export const TILE = 0x2b3350;

/** What the parts of the tic-tac-toe view share. */
export interface Scene extends Devices {
  readonly game: Tictactoe;
  readonly pieces: Pieces;
  /** Whether this page plays the rival. */
  readonly isPlaying: boolean;
  /** The square last picked out by the mouse or the keys. */
  cursor: number;
}

export function colourOfMark({ game: { state } }: Scene, mark: number): number {
  return playerOf(state, mark) === state.learner ? LEARNER_COLOUR : RIVAL_COLOUR;
}

/** Whether the player could mark the square under the cursor now. */
export function canMarkCursor({ game: { state }, isPlaying, cursor }: Scene): boolean {
  return isPlaying && playerToMove(state) === state.rival && has(emptySquares(state.Board.position[0]), cursor);
}

/** The position that the learner must answer: the one on the board, or the one that the player is about to make. */
export function positionToAnswer(scene: Scene): Position | undefined {
  const { state } = scene.game;
  if (playerToMove(state) === state.learner) return state.Board.position[0];
  if (!canMarkCursor(scene)) return undefined;
  const position = play(state.Board.position[0], scene.cursor);
  return winnerOf(position) === UNFINISHED ? position : undefined;
}

/** From the learner's side. */
export function resultOf({ winner, mark }: PlayedGame): string {
  return winner === DRAW ? 'drew' : winner === mark ? 'won' : 'lost';
}

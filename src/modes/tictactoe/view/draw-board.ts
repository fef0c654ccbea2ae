import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { mixColours, WHITE } from '../../../render/palette.ts';
import { filledLines, has, marksOf, markToMove, O, SQUARES, X } from '../board.ts';
import { unpackMoves } from '../game-record.ts';
import type { PlayedGame } from '../notebook.ts';
import { centreOf, type Layout } from './pieces.ts';
import {
  BOARD,
  canMarkCursor,
  colourOfMark,
  LEARNER_COLOUR,
  MUTED,
  RIVAL_COLOUR,
  SLAB,
  TILE,
  type Scene,
} from './scene.ts';

const DROP_SECONDS = 0.16;
export const SKETCHES = 6;

/** A past game, drawn small. */
export interface Sketch {
  readonly game: PlayedGame;
  readonly moves: readonly number[];
  readonly caption: string;
  /** A move to pick out, and the colour of its tile. */
  readonly highlight?: { readonly turn: number; readonly colour: number };
}

export function drawBoard(scene: Scene, blend: number, tints: ReadonlyMap<number, number>): void {
  const { game, pieces, stage, cursor } = scene;
  const { Board, world } = game.state;
  const position = Board.position[0];
  const line = filledLines(marksOf(position, X)) | filledLines(marksOf(position, O));
  const moves = unpackMoves(Board.moves[0]);
  const seconds = (world.tick - 1 + blend - Board.changedTick[0]) * SECONDS_PER_TICK;
  const winnerColour = colourOfMark(scene, 1 - markToMove(position));

  pieces.slab(BOARD, SLAB);
  for (const square of SQUARES) {
    pieces.tile(BOARD, square, has(line, square) ? mixColours(TILE, winnerColour, 0.3) : (tints.get(square) ?? TILE));
  }
  moves.forEach((square, turn) => {
    const { x, y } = centreOf(BOARD, square);
    const colour = colourOfMark(scene, turn % 2);
    const isFaded = line !== 0 && !has(line, square);
    const falling = turn === moves.length - 1 && !game.isOver() ? Math.max(0, 1 - seconds / DROP_SECONDS) : 0;
    const sway = stage.effects.isCalm ? 0 : 0.05 * Math.sin(6 * seconds + square);
    const bob = has(line, square) ? 0.08 + sway : 0;
    pieces.mark(BOARD, square, turn % 2, isFaded ? mixColours(colour, TILE, 0.6) : colour, falling * falling + bob);
    if (!isFaded) stage.shapes.glow.add(x, y, 0.03, 0, 3.6, 3.6, 1, colour, has(line, square) ? 0.5 : 0.22);
  });
  if (canMarkCursor(scene)) pieces.mark(BOARD, cursor, markToMove(position), mixColours(TILE, RIVAL_COLOUR, 0.35));
  if (scene.isPlaying && line === 0 && moves.length < 9) pieces.outline(BOARD, cursor, RIVAL_COLOUR);

  const style = { pixels: textPixels(scene), colour: MUTED };
  for (let index = 0; index < 3; index++) {
    stage.labels.text('abc'[index], (index + 0.5) * BOARD.side, 3 * BOARD.side + 0.7, 0, style);
    stage.labels.text(String(3 - index), -0.55, (index + 0.5) * BOARD.side, 0, style);
  }
}

export function textPixels({ stage }: Scene): number {
  return Math.max(9, Math.min(17, 0.29 * stage.camera.pixelsPerCell));
}

/** Two columns of past games beside the board, with empty boards where there are too few. */
export function drawSketches(scene: Scene, heading: string, sketches: readonly Sketch[]): void {
  const { pieces, stage } = scene;
  const pixels = textPixels(scene);
  stage.labels.text(heading, 12.75, -0.05, 0, { pixels: 1.1 * pixels, colour: WHITE });
  for (let slot = 0; slot < SKETCHES; slot++) {
    const layout: Layout = { x: 10.35 + 2.8 * (slot % 2), y: 0.55 + 2.95 * Math.floor(slot / 2), side: 2 / 3 };
    const sketch = sketches.at(slot);
    pieces.slab(layout, sketch ? SLAB : mixColours(SLAB, 0, 0.3));
    if (!sketch) continue;
    const { game, moves, caption, highlight } = sketch;
    for (const square of SQUARES)
      pieces.tile(layout, square, highlight && square === moves[highlight.turn] ? highlight.colour : TILE);
    moves.forEach((square, turn) => {
      const colour = turn % 2 === game.mark ? LEARNER_COLOUR : RIVAL_COLOUR;
      pieces.mark(layout, square, turn % 2, turn === highlight?.turn ? WHITE : colour);
    });
    stage.labels.text(caption, layout.x + 1, layout.y + 2.42, 0, { pixels, colour: MUTED });
  }
}

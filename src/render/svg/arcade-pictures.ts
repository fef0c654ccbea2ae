import { Tile, type Board } from '../../level/board.ts';
import { Brick, type BrickSet, type BrickStage } from '../../level/bricks.ts';
import { brickColour } from '../level-colours.ts';
import { cssColour } from '../palette.ts';
import { CENTRED, element, MUTED, text, WALL, type Picture } from './markup.ts';

const BOARD_CELL = 20;
const [BRICK_WIDTH, BRICK_HEIGHT] = [18, 11];
const [STAGE_GAP, NAME_HEIGHT] = [18, 20];
const STAGES_ACROSS = 5;

/** Each from its cell's top left corner. */
const TILE_OUTLINES: Record<number, string> = {
  [Tile.full]: 'h1v1h-1z',
  [Tile.topLeft]: 'h1l-1 1z',
  [Tile.topRight]: 'h1v1z',
  [Tile.bottomLeft]: 'l1 1h-1z',
  [Tile.bottomRight]: 'm1 0v1h-1z',
};

export function drawBoard({ width, height, tiles }: Board): Picture {
  const outlines = Array.from(tiles, (tile, cell) =>
    tile === Tile.empty ? '' : `M${cell % width} ${Math.floor(cell / width)}${TILE_OUTLINES[tile]}`,
  );
  const court = element('rect', { width, height, fill: WALL }) + element('path', { d: outlines.join(''), fill: MUTED });
  return {
    width: width * BOARD_CELL,
    height: height * BOARD_CELL,
    caption: `${width} x ${height} cells`,
    markup: element('g', { transform: `scale(${BOARD_CELL})` }, court),
  };
}

function drawStage({ name, width, height, bricks, colours }: BrickStage, number: number): string {
  const drawn = Array.from(bricks, (brick, cell) => {
    if (brick === Brick.none) return '';
    const [x, y] = [(cell % width) * BRICK_WIDTH, NAME_HEIGHT + Math.floor(cell / width) * BRICK_HEIGHT];
    const fill = cssColour(brickColour(brick, colours[cell]));
    const box = element('rect', { x: x + 0.5, y: y + 0.5, width: BRICK_WIDTH - 1, height: BRICK_HEIGHT - 1, fill });
    if (brick === 1 || brick === Brick.unbreakable) return box;
    const mark = brick === Brick.explosive ? '×' : String(brick);
    return box + text(mark, x + BRICK_WIDTH / 2, y + 8.5, 9, { ...CENTRED, fill: WALL });
  });
  const letters = width * 2.2;
  return [
    text(`${number}. ${name.length > letters ? `${name.slice(0, letters - 1)}…` : name}`, 0, 13, 13),
    element('rect', { y: NAME_HEIGHT, width: width * BRICK_WIDTH, height: height * BRICK_HEIGHT, fill: WALL }),
    ...drawn,
  ].join('');
}

export function drawBrickSet({ stages }: BrickSet): Picture {
  const stepX = Math.max(...stages.map(({ width }) => width)) * BRICK_WIDTH + STAGE_GAP;
  const stepY = Math.max(...stages.map(({ height }) => height)) * BRICK_HEIGHT + NAME_HEIGHT + STAGE_GAP;
  const drawn = stages.map((stage, index) => {
    const transform = `translate(${(index % STAGES_ACROSS) * stepX} ${Math.floor(index / STAGES_ACROSS) * stepY})`;
    return element('g', { transform }, drawStage(stage, index + 1));
  });
  return {
    width: Math.min(stages.length, STAGES_ACROSS) * stepX - STAGE_GAP,
    height: Math.ceil(stages.length / STAGES_ACROSS) * stepY - STAGE_GAP,
    caption: stages.length === 1 ? '1 stage' : `${stages.length} stages`,
    markup: drawn.join(''),
  };
}

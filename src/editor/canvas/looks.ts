import { ITEM_KINDS } from '../../level/arena.ts';
import { Tile } from '../../level/board.ts';
import { Brick } from '../../level/bricks.ts';
import type { Level } from '../../level/level.ts';
import { hashText } from '../../math/hash.ts';
import { brickColour, DROP_LOOKS, ITEM_COLOUR_BY_KIND, ITEM_LETTERS } from '../../render/level-colours.ts';
import { cssColour, hueColour, WHITE } from '../../render/palette.ts';
import { itemIn, sectorIn, SPAWN, WALL } from '../kinds/arena-cells.ts';
import { HALF_TILES } from '../kinds/board.ts';
import { brickIn, colourIn, dropIn } from '../kinds/bricks.ts';
import type { Sector } from '../paint/sheet.ts';

export type Context = CanvasRenderingContext2D;

/** How the cells of one kind of level are drawn. */
export interface Look {
  /** A cell's height over its width. */
  readonly cellShape: number;
  /** Gives the flat colour of a cell. From afar (`isFar`) that is all that is drawn of it. */
  colouring(sectors: readonly Sector[], isFar: boolean): (value: number) => number;
  /** Draws what stands in a cell, if anything, in a box of that size centred on x, y. */
  drawDetail(context: Context, value: number, x: number, y: number, width: number, height: number): void;
}

const DARK = '#0b101d';
const EMPTY = 0x121a2e;
const SOLID = 0x8794b8;
const NEW_FLOOR = 0x222c48;

function write(context: Context, text: string, x: number, y: number, pixels: number, colour: string): void {
  context.font = `800 ${Math.round(pixels)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = colour;
  context.fillText(text, x, y + pixels * 0.06);
}

/** By name, so that a sector keeps its colour while others come and go. */
export function sectorTint(name: string, isBright: boolean = false): number {
  const hash = hashText(name) >>> 0;
  return hueColour((hash % 360) / 360, isBright ? 0.5 : 0.27, (isBright ? 0.55 : 0.17) + 0.045 * ((hash >>> 12) % 3));
}

const arena: Look = {
  cellShape: 1,
  colouring(sectors, isFar) {
    const tints: number[] = [];
    return (value) => {
      if (value === WALL) return SOLID;
      if (isFar && value & SPAWN) return WHITE;
      if (isFar && itemIn(value) >= 0) return ITEM_COLOUR_BY_KIND[ITEM_KINDS[itemIn(value)]];
      const sector = sectorIn(value);
      return sector < 0 ? NEW_FLOOR : (tints[sector] ??= sectorTint(sectors[sector].name));
    };
  },
  drawDetail(context, value, x, y, size) {
    if (itemIn(value) >= 0) {
      const item = ITEM_KINDS[itemIn(value)];
      context.fillStyle = cssColour(ITEM_COLOUR_BY_KIND[item]);
      context.beginPath();
      context.roundRect(x - size * 0.44, y - size * 0.44, size * 0.88, size * 0.88, size * 0.22);
      context.fill();
      write(context, ITEM_LETTERS[item], x, y, size * 0.7, DARK);
    }
    if (!(value & SPAWN)) return;
    context.strokeStyle = '#fff';
    context.lineWidth = size * 0.16;
    context.beginPath();
    context.arc(x, y, size * 0.34, 0, 2 * Math.PI);
    context.stroke();
  },
};

const board: Look = {
  cellShape: 1,
  colouring: (_, isFar) => (value) => (value === Tile.full || (isFar && value !== Tile.empty) ? SOLID : EMPTY),
  drawDetail(context, value, x, y, size) {
    const half = HALF_TILES.find(({ tile }) => tile === value);
    if (!half) return;
    const [dx, dy] = [(half.dx * size) / 2, (half.dy * size) / 2];
    context.fillStyle = cssColour(SOLID);
    context.beginPath();
    context.moveTo(x + dx, y + dy);
    context.lineTo(x - dx, y + dy);
    context.lineTo(x + dx, y - dy);
    context.fill();
  },
};

const colourOfBrick = (value: number): number => brickColour(brickIn(value), colourIn(value));

const bricks: Look = {
  cellShape: 0.5,
  colouring: (_, isFar) => (value) => (isFar && brickIn(value) !== Brick.none ? colourOfBrick(value) : EMPTY),
  drawDetail(context, value, x, y, width, height) {
    const [brick, drop] = [brickIn(value), dropIn(value)];
    if (brick === Brick.none) return;
    context.fillStyle = cssColour(colourOfBrick(value));
    context.beginPath();
    context.roundRect(x - width / 2 + 1, y - height / 2 + 1, width - 2, height - 2, height * 0.16);
    context.fill();
    if (brick === Brick.unbreakable) return write(context, '#', x, y, height * 0.7, '#aab3cc');
    write(
      context,
      brick === Brick.explosive ? '✱' : String(brick),
      x - (drop ? width * 0.22 : 0),
      y,
      height * 0.7,
      DARK,
    );
    if (!drop) return;
    context.beginPath();
    context.arc(x + width * 0.2, y, height * 0.39, 0, 2 * Math.PI);
    context.fill();
    write(context, DROP_LOOKS[drop].letter, x + width * 0.2, y, height * 0.55, cssColour(DROP_LOOKS[drop].colour));
  },
};

export const LOOKS: Readonly<Record<Level['kind'], Look>> = { arena, board, bricks };

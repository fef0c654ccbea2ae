import { createStream, random, randomIndex } from '../math/random.ts';
import type { Arena } from './arena.ts';
import { nameSectors } from './sector-names.ts';

const ROOM_CELLS = { least: 8, most: 13 };
const DOOR_CELLS = 2;
/** Of the walls that need no door to keep the arena in one piece, the share that get one anyway. */
const EXTRA_DOORS = 0.55;
const PILLARED_ROOMS = 0.4;

/** An arena of `across` by `down` joined rooms of differing sizes, without items or spawns. */
export function generateRooms(title: string, across: number, down: number, seed: number): Arena {
  const dice = createStream(seed, 'rooms');
  const between = (low: number, high: number): number => low + randomIndex(dice, 0, high - low + 1);
  /** Where each wall line stands. */
  const wallsOf = (count: number): number[] => {
    const lines = [0];
    while (lines.length <= count) lines.push(lines.at(-1)! + between(ROOM_CELLS.least, ROOM_CELLS.most) + 1);
    return lines;
  };
  const [xs, ys] = [wallsOf(across), wallsOf(down)];
  const [width, height] = [xs[across] + 1, ys[down] + 1];
  const sectorOf = new Int32Array(width * height).fill(-1);
  const paint = (left: number, top: number, wide: number, high: number, sector: number): void => {
    for (let y = top; y < top + high; y++) sectorOf.fill(sector, y * width + left, y * width + left + wide);
  };

  for (let room = 0; room < across * down; room++) {
    const [column, row] = [room % across, Math.floor(room / across)];
    const [left, top, right, bottom] = [xs[column] + 1, ys[row] + 1, xs[column + 1], ys[row + 1]];
    paint(left, top, right - left, bottom - top, room);
    if (random(dice) < PILLARED_ROOMS) paint(between(left + 2, right - 4), between(top + 2, bottom - 4), 2, 2, -1);
    // Every room opens to the west or the north, so all lead to the first.
    const joinsWest = row === 0 || (column > 0 && random(dice) < 0.5);
    const hasExtra = random(dice) < EXTRA_DOORS;
    if (column > 0 && (joinsWest || hasExtra)) paint(left - 1, between(top, bottom - DOOR_CELLS), 1, DOOR_CELLS, room);
    if (row > 0 && (!joinsWest || hasExtra)) paint(between(left, right - DOOR_CELLS), top - 1, DOOR_CELLS, 1, room);
  }
  const grid = { width, height, open: Uint8Array.from(sectorOf, (sector) => (sector < 0 ? 0 : 1)) };
  return { kind: 'arena', title, grid, sectorOf, sectorNames: nameSectors([], across * down), items: [], spawns: [] };
}

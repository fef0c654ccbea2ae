import { BufferGeometry, Float32BufferAttribute } from 'three';
import { isOpen, type Grid } from '../level/grid.ts';

/** The rock round a grid fades into the background over this many cells. */
export const SURROUND_CELLS = 30;

/** Calls back with each unbroken run of the indices from `first` to `last` that pass a test. */
function forEachRun(
  first: number,
  last: number,
  test: (at: number) => boolean,
  visit: (from: number, to: number) => void,
): void {
  for (let from = first, to = first; from <= last; from = ++to) {
    while (to <= last && test(to)) to++;
    if (to > from) visit(from, to);
  }
}

/** The walls, with solid rock round the grid, as long strips. `shade` is 1 on top and lower on the sides. */
export function buildWallGeometry(grid: Grid, height: number): BufferGeometry {
  const positions: number[] = [];
  const shades: number[] = [];
  const quad = (corners: number[][], shade: number): void => {
    for (const corner of [0, 1, 2, 0, 2, 3]) {
      positions.push(...corners[corner]);
      shades.push(shade);
    }
  };
  const side = (x0: number, y0: number, x1: number, y1: number, shade: number): void =>
    quad(
      [
        [x0, 0, y0],
        [x1, 0, y1],
        [x1, height, y1],
        [x0, height, y0],
      ],
      shade,
    );
  const top = (left: number, far: number, right: number, near: number): void =>
    quad(
      [
        [left, height, far],
        [left, height, near],
        [right, height, near],
        [right, height, far],
      ],
      1,
    );

  const [right, near] = [grid.width + SURROUND_CELLS, grid.height + SURROUND_CELLS];
  top(-SURROUND_CELLS, -SURROUND_CELLS, right, 0);
  top(-SURROUND_CELLS, grid.height, right, near);
  top(-SURROUND_CELLS, 0, 0, grid.height);
  top(grid.width, 0, right, grid.height);
  for (let y = -1; y <= grid.height; y++) {
    const isWall = (x: number): boolean => !isOpen(grid, x, y);
    if (y >= 0 && y < grid.height) forEachRun(0, grid.width - 1, isWall, (from, to) => top(from, y, to, y + 1));
    forEachRun(
      0,
      grid.width,
      (x) => isWall(x) && isOpen(grid, x, y + 1),
      (from, to) => side(from, y + 1, to, y + 1, 0.8),
    );
    forEachRun(
      0,
      grid.width,
      (x) => isWall(x) && isOpen(grid, x, y - 1),
      (from, to) => side(to, y, from, y, 0.5),
    );
  }
  for (let x = -1; x <= grid.width; x++) {
    const isWall = (y: number): boolean => !isOpen(grid, x, y);
    forEachRun(
      0,
      grid.height,
      (y) => isWall(y) && isOpen(grid, x + 1, y),
      (from, to) => side(x + 1, to, x + 1, from, 0.55),
    );
    forEachRun(
      0,
      grid.height,
      (y) => isWall(y) && isOpen(grid, x - 1, y),
      (from, to) => side(x, from, x, to, 0.7),
    );
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('shade', new Float32BufferAttribute(shades, 1));
}

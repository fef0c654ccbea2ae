import { BufferGeometry, Float32BufferAttribute } from 'three';
import { isOpen, type Grid } from '../level/grid.ts';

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

/** The walls, with a ring of wall round the grid, as long strips. `shade` is 1 on top and lower on the sides. */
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

  for (let y = -1; y <= grid.height; y++) {
    const isWall = (x: number): boolean => !isOpen(grid, x, y);
    forEachRun(-1, grid.width, isWall, (from, to) =>
      quad(
        [
          [from, height, y],
          [from, height, y + 1],
          [to, height, y + 1],
          [to, height, y],
        ],
        1,
      ),
    );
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

import fc from 'fast-check';
import { createStream, randomIndex } from '../../src/math/random.ts';

/** Small grids with scattered walls, each with its list of floor cells. */
export const scatteredGrid = fc
  .record({
    width: fc.integer({ min: 2, max: 18 }),
    height: fc.integer({ min: 2, max: 18 }),
    walls: fc.nat(45),
    seed: fc.nat(),
  })
  .map(({ width, height, walls, seed }) => {
    const random = createStream(seed, 'grid');
    const open = Uint8Array.from({ length: width * height }, () => Number(randomIndex(random, 0, 100) >= walls));
    return { grid: { width, height, open }, floor: [...open.keys()].filter((cell) => open[cell] === 1) };
  })
  .filter(({ floor }) => floor.length >= 2);

/** The rows of a maze whose corridors are one cell wide. */
export function mazeRows(junctions, seed) {
  const side = 2 * junctions + 1;
  const cells = Array.from({ length: side }, () => Array(side).fill('#'));
  const random = createStream(seed, 'maze');
  cells[1][1] = '.';
  for (const trail = [[1, 1]]; trail.length > 0;) {
    const [x, y] = trail.at(-1);
    const ways = [
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ].filter(([dx, dy]) => cells[y + dy]?.[x + dx] === '#');
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [dx, dy] = ways[randomIndex(random, 0, ways.length)];
    cells[y + dy / 2][x + dx / 2] = cells[y + dy][x + dx] = '.';
    trail.push([x + dx, y + dy]);
  }
  return cells.map((row) => row.join(''));
}

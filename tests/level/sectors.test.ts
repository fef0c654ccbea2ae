import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSectors } from '../../src/level/find-sectors.ts';
import { furnish } from '../../src/level/furnish.ts';
import { findRegions } from '../../src/level/grid.ts';
import { findPatches } from '../../src/level/patches.ts';
import { mapSectors } from '../../src/level/sector-map.ts';
import { arenaOf } from '../support/deathmatch.ts';
import { gridOf } from '../support/levels.ts';

const grids = fc
  .tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 70 }), fc.nat(60), fc.nat())
  .map(([width, height, wallPercent, seed]) => {
    const draws = fc.sample(fc.noBias(fc.nat(99)), { seed, numRuns: width * height });
    return gridOf(width, height, (x, y) => draws[y * width + x] >= wallPercent);
  });

test.for([4, 7, 10, 20, 32])('each room of %i x %i cells is one sector', (size) => {
  const pitch = size + 1;
  const isDoor = (along) => [1, 2].includes(along % pitch);
  const side = 3 * pitch + 1;
  const isInside = (x, y) => x > 0 && y > 0 && x < side - 1 && y < side - 1;
  const grid = gridOf(side, side, (x, y) => isInside(x, y) && (x % pitch > 0 ? y % pitch > 0 || isDoor(x) : isDoor(y)));
  const { sectorOf, sectorNames } = findSectors(grid);
  expect(sectorNames).toHaveLength(9);
  const roomOf = (cell) =>
    [cell % side, Math.floor(cell / side)].map((at) => (at % pitch ? Math.floor(at / pitch) : NaN));
  const pairs = [...sectorOf.keys()]
    .filter((cell) => !roomOf(cell).includes(NaN))
    .map((cell) => `${roomOf(cell)} ${sectorOf[cell]}`);
  expect(new Set(pairs).size).toBe(9);
});

test('open floor is cut into even blocks, and a long corridor into stretches', () => {
  const sizesOf = (grid) => mapSectors(findSectors(grid)).cellsOf.map((cells) => cells.length);
  expect(sizesOf(gridOf(30, 30, () => true))).toEqual([225, 225, 225, 225]);
  expect(Math.max(...sizesOf(gridOf(300, 1, () => true)))).toBeLessThanOrEqual(48);
});

test('every floor cell is in one sector, which is in one piece and compact', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const { sectorOf, sectorNames } = findSectors(grid);
      expect(sectorOf.every((sector, cell) => sector >= 0 === (grid.open[cell] === 1))).toBe(true);
      const { count, left, right, top, bottom } = findPatches(grid, sectorOf);
      expect([count, new Set(sectorNames).size]).toEqual([sectorNames.length, sectorNames.length]);
      expect(left.every((_, at) => right[at] - left[at] <= 48 && bottom[at] - top[at] <= 48)).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('a large checkerboard is refused by the limit on sectors', () => {
  expect(() => findSectors(gridOf(512, 512, (x, y) => (x + y) % 2))).toThrow(/limit of 100000 sectors/);
});

test('items and spawns are placed on the largest stretch of floor, alike for one seed', () => {
  fc.assert(
    fc.property(grids, fc.nat(), (grid, seed) => {
      const { regionOf, sizes } = findRegions(grid);
      fc.pre(sizes.some((size) => size > 1));
      const bare = { kind: 'arena', title: 'T', ...findSectors(grid), items: [], spawns: [] };
      const { items, spawns } = furnish(bare, mapSectors(bare), seed, 8);
      const regions = new Set([...items, ...spawns].map(({ x, y }) => regionOf[y * grid.width + x]));
      expect([...regions].map((region) => sizes[region])).toEqual([Math.max(...sizes)]);
      expect(Math.min(items.length, spawns.length)).toBeGreaterThan(0);
      expect(furnish(bare, mapSectors(bare), seed, 8).items).toEqual(items);
    }),
    { numRuns: 25 },
  );
});

test('a match drops what is sealed off from the spawn, and gives a crowd more than one', () => {
  const level = arenaOf(['....#......', '....#......', '....#......'], {
    spawns: [{ x: 0, y: 0 }],
    items: [{ kind: 'mega', x: 9, y: 0 }],
  });
  const { items, spawns } = furnish(level, mapSectors(level), 1, 8);
  expect([...items, ...spawns].every(({ x }) => x < 4)).toBe(true);
  expect(spawns.length).toBeGreaterThanOrEqual(8);
});

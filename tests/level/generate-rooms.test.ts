import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateRooms } from '../../src/level/generate-rooms.ts';
import { findRegions } from '../../src/level/grid.ts';

test('generated rooms are all joined, with a sector each', () => {
  const count = fc.integer({ min: 1, max: 7 });
  fc.assert(
    fc.property(count, count, fc.nat(), (across, down, seed) => {
      const { grid, sectorOf, sectorNames } = generateRooms('Test', across, down, seed);
      expect(findRegions(grid).sizes).toHaveLength(1);
      expect([new Set(sectorOf).size - 1, sectorNames.length]).toEqual([across * down, across * down]);
    }),
    { numRuns: 40 },
  );
});

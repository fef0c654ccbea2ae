import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgeCrossing } from '../../src/render/indicators.ts';

test('whatever is off the screen gets a mark on the screen, in its direction from the player', () => {
  const coordinate = fc.integer({ min: -2000, max: 3000 });
  const player = { x: 500, y: 300 };
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      fc.pre(x < 0 || y < 0 || x > 1280 || y > 720);
      const at = edgeCrossing(1280, 720, player, { x, y });
      expect(Math.min(at.x, at.y, 1280 - at.x, 720 - at.y)).toBeGreaterThan(20);
      expect(Math.atan2(at.y - player.y, at.x - player.x)).toBeCloseTo(Math.atan2(y - player.y, x - player.x));
    }),
  );
  expect(edgeCrossing(1280, 720, player, { x: 900, y: 500 })).toBeUndefined();
});

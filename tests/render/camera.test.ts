import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from '../../src/render/camera.ts';

function following(figure, grid, screen, options = {}) {
  const camera = Object.assign(new Camera(), screen);
  camera.follow(figure, grid, { cells: 22, ...options }, 0);
  return camera;
}

test('a followed figure stays well inside the screen, and pointing at it finds it', () => {
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const sizes = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
  const leaning = fc.record({ x: fc.integer({ min: -2, max: 2 }), y: fc.integer({ min: -5, max: 5 }) });
  fc.assert(
    fc.property(sizes(4, 300), sizes(320, 2000), share, share, leaning, (grid, screen, across, down, lean) => {
      const figure = { x: across * grid.width, y: down * grid.height };
      const camera = following(figure, grid, screen, { lean });
      const at = camera.toScreen(figure.x, figure.y, 0.5);
      expect(Math.abs(at.x / screen.width - 0.5)).toBeLessThan(0.3);
      expect(Math.abs(at.y / screen.height - 0.5)).toBeLessThan(0.3);
      const found = camera.toFloor(at, 0.5);
      expect(Math.hypot(found.x - figure.x, found.y - figure.y)).toBeLessThan(0.001);
    }),
    { seed: 1 },
  );
});

test('the view centres on a figure far from the edges, and hangs back near one, less so under thumbs', () => {
  const screenX = (x, options) =>
    following({ x, y: 50 }, { width: 100, height: 100 }, { width: 1000, height: 600 }, options).toScreen(x, 50, 0).x;
  expect(screenX(50)).toBeCloseTo(500);
  expect(screenX(1)).toBeCloseTo(300);
  expect(screenX(99)).toBeCloseTo(700);
  expect(screenX(1, { isTouched: true })).toBeCloseTo(400);
});

test('under thumbs, the figure never sinks below the middle, where the buttons are', () => {
  const screenY = (y) =>
    following({ x: 50, y }, { width: 100, height: 100 }, { width: 400, height: 800 }, { isTouched: true }).toScreen(
      50,
      y,
      0,
    ).y;
  expect(screenY(99)).toBeCloseTo(400);
  expect(screenY(1)).toBeLessThan(340);
});

test("an onlooker's view of a large grid holds the figure and is mostly of the grid, at any zoom and beside a panel", () => {
  const grid = { width: 400, height: 400 };
  const place = fc.constantFrom(0.5, 20, 200, 399.5);
  const screens = fc.constantFrom({ width: 1280, height: 720 }, { width: 700, height: 900 });
  const zooms = fc.constantFrom(0.5, 1, 4, 16);
  fc.assert(
    fc.property(place, place, screens, zooms, fc.constantFrom(0, 300), (x, y, screen, zoom, panel) => {
      const camera = Object.assign(new Camera(), screen);
      camera.covered.right = panel;
      camera.zoomBy(zoom);
      camera.roam({ x, y }, grid, 60, 52, 0);
      const free = { x: screen.width - panel, y: screen.height };
      const at = camera.toScreen(x, y, 0);
      const [first, last] = [camera.toScreen(0, y, 0), camera.toScreen(grid.width, y, 0)];
      for (const axis of ['x', 'y']) expect(Math.abs(at[axis] / free[axis] - 0.5)).toBeLessThan(0.47);
      // Close up, the margin of a few cells is much of the screen.
      const least = zoom <= 1 ? 0.75 : 0.45;
      expect(Math.min(free.x, last.x) - Math.max(0, first.x)).toBeGreaterThan(least * free.x);
    }),
  );
});

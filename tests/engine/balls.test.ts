import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCourt } from '../../src/engine/balls/court.ts';
import { flyBall, launchBall, placeBall, reflectBall, speedOf } from '../../src/engine/balls/flight.ts';
import { drivePaddle, FOLLOW_AIM } from '../../src/engine/balls/paddle.ts';
import { createWalls } from '../../src/engine/balls/walls.ts';
import { createCommands } from '../../src/engine/commands.ts';
import { Tile } from '../../src/level/board.ts';
import { deepestOverlap, distanceToWalls } from '../support/balls.ts';

const [BALL, PADDLE, SIDE] = [1, 2, 8];

function courtOf(tiles, ballRadius = 0.3) {
  const grid = {
    width: SIDE,
    height: SIDE,
    tiles: Uint8Array.from({ length: SIDE * SIDE }, (_, at) => tiles[at] ?? 0),
  };
  return createCourt(createWalls(grid), { ballRadius, paddleRim: 0.22, paddleBow: 0.26 }, 3);
}

/** Flies one tick, and gives the deepest overlap, the distance flown and the number of bounces. */
function fly(court) {
  const here = () => [court.Position.x[BALL], court.Position.y[BALL]];
  let [from, overlap, distance, bounces] = [here(), 0, 0, 0];
  const check = () => {
    overlap = Math.max(overlap, deepestOverlap(court, from, here()));
    distance += Math.hypot(here()[0] - from[0], here()[1] - from[1]);
    from = here();
  };
  flyBall(court, BALL, court, () => (check(), bounces++, reflectBall(court, BALL)));
  check();
  return { overlap, distance, bounces };
}

// Eighths of a turn from the middles and edges of cells run exactly along seams and into corners.
const anyAngle = fc.oneof(
  fc.nat(65535),
  fc.nat(7).map((eighths) => eighths * 8192),
);
const anySpeed = fc.oneof(fc.double({ min: 0.01, max: 5, noNaN: true }), fc.constantFrom(0.5, 1, 5));

test('a ball never enters a wall, seam or corner, keeps its speed and keeps moving', () => {
  const anyTiles = fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5), { minLength: 64, maxLength: 64 });
  const anyPlace = fc.integer({ min: 1, max: 2 * SIDE - 1 }).map((halves) => halves / 2);
  const anyRadius = fc.constantFrom(0.1, 0.25, 0.32, 0.45);
  fc.assert(
    fc.property(anyTiles, anyRadius, anyPlace, anyPlace, anyAngle, anySpeed, (tiles, radius, x, y, angle, speed) => {
      const court = courtOf(tiles, radius);
      fc.pre(distanceToWalls(court.walls, x, y) > radius);
      placeBall(court, BALL, x, y);
      launchBall(court, BALL, angle, speed);
      const ticks = Array.from({ length: 40 }, () => fly(court));
      expect(Math.max(...ticks.map(({ overlap }) => overlap))).toBeLessThan(1e-7);
      expect(speedOf(court, BALL)).toBeCloseTo(speed, 9);
      expect(Math.min(...ticks.map(({ distance }) => distance))).toBeGreaterThan(0.005);
    }),
    { numRuns: 600 },
  );
});

test('a moving paddle never overruns a ball, or crushes it into a wall', () => {
  const anyMoves = fc.array(fc.integer({ min: -127, max: 127 }), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(
      anyAngle,
      anySpeed,
      anyMoves,
      fc.constantFrom(0.36, 3),
      fc.boolean(),
      (angle, speed, moves, limit, lies) => {
        const court = courtOf([]);
        const Command = createCommands(3);
        court.paddles.push(PADDLE);
        (lies ? court.Paddle.faceY : court.Paddle.faceX)[PADDLE] = lies ? -1 : 1;
        court.Paddle.halfLength[PADDLE] = 1.5;
        court.Position.x[PADDLE] = court.Position.y[PADDLE] = 4;
        placeBall(court, BALL, ...(lies ? [0.5, 4] : [4, 0.5]));
        launchBall(court, BALL, angle, speed);
        let deepest = 0;
        for (let tick = 0; tick < 120; tick++) {
          Command.moveX[PADDLE] = Command.moveY[PADDLE] = moves[Math.floor(tick / 10)];
          drivePaddle(court, Command, PADDLE, limit, [BALL], 1);
          deepest = Math.max(deepest, fly(court).overlap);
        }
        expect(deepest).toBeLessThan(1e-7);
        expect(speedOf(court, BALL)).toBeCloseTo(speed, 9);
      },
    ),
    { numRuns: 300 },
  );
});

test('the mouse moves a paddle no faster than the keys', () => {
  const court = courtOf([]);
  const Command = createCommands(3);
  [court.Paddle.faceX[PADDLE], court.Paddle.halfLength[PADDLE], court.Position.y[PADDLE]] = [1, 1, 2];
  [Command.buttons[PADDLE], Command.aim[PADDLE]] = [FOLLOW_AIM, 65535];
  drivePaddle(court, Command, PADDLE, 0.25, [], 0);
  expect(court.Position.y[PADDLE]).toBe(2.25);
});

test('a ball that lands on the seam of two tiles bounces once, as off one flat wall', () => {
  const court = courtOf({ 11: Tile.full, 12: Tile.full });
  placeBall(court, BALL, 3.5, 3.3);
  [court.Velocity.x[BALL], court.Velocity.y[BALL]] = [1, -2];
  expect(fly(court).bounces).toBe(1);
  expect([court.Velocity.x[BALL], court.Velocity.y[BALL]]).toEqual([1, 2]);
});

test.each([
  ['topLeft', 6.5, -3, 1],
  ['topRight', 0.5, 3, 1],
  ['bottomLeft', 6.5, -3, -1],
  ['bottomRight', 0.5, 3, -1],
])('a level ball leaves a %s half cell at a right angle', (name, x, vx, upOrDown) => {
  const court = courtOf({ [3 * SIDE + 3]: Tile[name] });
  placeBall(court, BALL, x, 3.5);
  court.Velocity.x[BALL] = vx;
  fly(court);
  expect(court.Velocity.x[BALL]).toBeCloseTo(0, 12);
  expect(court.Velocity.y[BALL]).toBeCloseTo(3 * upOrDown, 12);
});

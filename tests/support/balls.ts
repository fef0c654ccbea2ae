import fc from 'fast-check';
import { followEvents } from '../../src/engine/events.ts';
import { isPassable, PADDLE_LANE, setMirroredTile } from '../../src/level/board.ts';
import { emptyStage } from '../../src/level/bricks.ts';
import { readLevel } from '../../src/index.ts';

// Plain geometry, written apart from the engine's, to judge it by.

const SHAPES = ['', '00 10 11 01', '00 10 01', '00 10 11', '00 11 01', '10 11 01'].map((shape) =>
  shape.split(' ').map((corner) => [Number(corner[0]), Number(corner[1])]),
);

function distanceToPolygon(corners, x, y) {
  let [nearest, isInside] = [Infinity, true];
  corners.forEach(([ax, ay], index) => {
    const [bx, by] = corners[(index + 1) % corners.length];
    const [dx, dy] = [bx - ax, by - ay];
    const share = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    nearest = Math.min(nearest, Math.hypot(x - ax - share * dx, y - ay - share * dy));
    isInside &&= dx * (y - ay) - dy * (x - ax) >= 0;
  });
  return isInside ? 0 : nearest;
}

export function distanceToWalls({ width, height, tiles }, x, y) {
  let nearest = Math.min(x, y, width - x, height - y);
  for (let row = Math.max(0, Math.floor(y - 0.5)); row < Math.min(height, y + 0.5); row++) {
    for (let column = Math.max(0, Math.floor(x - 0.5)); column < Math.min(width, x + 0.5); column++) {
      const tile = tiles[row * width + column];
      if (tile > 0) nearest = Math.min(nearest, distanceToPolygon(SHAPES[tile], x - column, y - row));
    }
  }
  return nearest;
}

function distanceToPaddle({ Position, Paddle, paddleBow, paddleRim }, paddle, x, y) {
  const [dx, dy, half] = [x - Position.x[paddle], y - Position.y[paddle], Paddle.halfLength[paddle]];
  const out = dx * Paddle.faceX[paddle] + dy * Paddle.faceY[paddle];
  const along = Math.abs(Paddle.faceX[paddle] === 0 ? dx : dy);
  const tilt = Math.asin(paddleBow);
  const radius = half / paddleBow;
  const fromCentre = out + radius * Math.cos(tilt);
  if (out <= 0) return Math.hypot(Math.max(0, along - half), out) - paddleRim;
  if (Math.atan2(along, fromCentre) > tilt) return Math.hypot(along - half, out) - paddleRim;
  return Math.hypot(along, fromCentre) - radius - paddleRim;
}

/** How deep a ball sinks into any wall or paddle as it flies straight between two points. */
export function deepestOverlap(court, [fromX, fromY], [toX, toY]) {
  const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / 0.15) || 1;
  let deepest = 0;
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps];
    const toPaddles = court.paddles.map((paddle) => distanceToPaddle(court, paddle, x, y));
    deepest = Math.max(deepest, court.ballRadius - Math.min(distanceToWalls(court.walls, x, y), ...toPaddles));
  }
  return deepest;
}

/** Each call gives the events since the last. */
export function eventsOf({ world: { events } }) {
  const read = followEvents(events);
  return () => {
    const list = [];
    read((slot) => {
      const [type, actor, subject, value, x, y] = ['type', 'actor', 'subject', 'value', 'x', 'y'].map(
        (field) => events[field][slot],
      );
      list.push({ type, actor, subject, value, x, y });
    });
    return list;
  };
}

export const anyBoard = fc
  .record({
    half: fc.integer({ min: 8, max: 16 }),
    height: fc.integer({ min: 10, max: 18 }),
    walls: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer({ min: 1, max: 5 })), { maxLength: 40, size: 'max' }),
  })
  .map(({ half, height, walls }) => {
    const board = { kind: 'board', title: 'Any', width: 2 * half, height, tiles: new Uint8Array(2 * half * height) };
    for (const [x, y, tile] of walls)
      setMirroredTile(board, PADDLE_LANE + (x % (half - PADDLE_LANE)), y % height, tile);
    return board;
  })
  .filter(isPassable);

export const anyBrickSet = fc
  .record({
    width: fc.integer({ min: 6, max: 10 }),
    height: fc.integer({ min: 1, max: 6 }),
    bricks: fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 10, 11, 11), { minLength: 60, maxLength: 60 }),
  })
  .map(({ width, height, bricks }) => {
    const stage = { ...emptyStage('Any', width, height), bricks: Uint8Array.from(bricks.slice(0, width * height)) };
    return { kind: 'bricks', title: 'Any', stages: [stage] };
  });

export function levelOf(fields) {
  const text = JSON.stringify({ format: 'grudge-level', version: 1, title: 'Test', ...fields });
  return readLevel(new TextEncoder().encode(text), 'test.json');
}

/** A set of the stages given as rows of bricks. The drop in the first slot keeps random ones away. */
export function brickSetOf(...stages) {
  const drops = (rows) => rows.map((row, y) => (y === 0 ? 'p' : '.').padEnd(row.length, '.'));
  return levelOf({ kind: 'bricks', stages: stages.map((bricks) => ({ name: 'Stage', bricks, drops: drops(bricks) })) });
}

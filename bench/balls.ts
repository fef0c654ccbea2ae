// Elastic balls among the walls of a map, through the collision code of Super Pong and Breaker.
import { readFileSync } from 'node:fs';
import { createCourt } from '../src/engine/balls/court.ts';
import { flyBall, placeBall, reflectBall, speedOf } from '../src/engine/balls/flight.ts';
import { createWalls } from '../src/engine/balls/walls.ts';
import { Tile } from '../src/level/board.ts';
import { centreX, centreY, isOpen, largestRegion } from '../src/level/grid.ts';
import { expectLevel } from '../src/level/level.ts';
import { canSee } from '../src/level/rays.ts';
import { readLevel } from '../src/level/read-level.ts';
import { random, randomIndex } from '../src/math/random.ts';
import { readFlags } from './workloads/inputs.ts';
import { measureSetup, printResult } from './workloads/measure.ts';

// `--substeps` is accepted for the peer's sake: a swept ball needs none.
const flags = readFlags({ map: '', balls: 250, ticks: 2000, warmup: 1000, speed: 0.2, seed: 1, substeps: 1 });
const { balls: count, ticks, warmup, speed } = flags;

const { grid } = expectLevel(readLevel(readFileSync(flags.map), flags.map), 'arena');
const { built: court, ...setup } = measureSetup(() => {
  const walls = createWalls({ ...grid, tiles: grid.open.map((open) => (open ? Tile.empty : Tile.full)) });
  return createCourt(walls, { ballRadius: 0.25, paddleRim: 0.25, paddleBow: 0.25 }, count);
});
const { Position, Velocity } = court;
const region = [...largestRegion(grid).open].flatMap((open, cell) => (open ? [cell] : []));
const stream = Int32Array.of(flags.seed);
for (let ball = 0; ball < count; ball++) {
  const cell = region[randomIndex(stream, 0, region.length)];
  const radians = random(stream) * 2 * Math.PI;
  Position.x[ball] = centreX(grid, cell);
  Position.y[ball] = centreY(grid, cell);
  Velocity.x[ball] = Math.cos(radians) * speed;
  Velocity.y[ball] = Math.sin(radians) * speed;
}

function step(): void {
  for (let ball = 0; ball < count; ball++) flyBall(court, ball, court, reflectBall);
}

function run(length: number): number {
  let milliseconds = 0;
  for (let tick = 0; tick < length; tick++) {
    const start = performance.now();
    step();
    milliseconds += performance.now() - start;
  }
  return milliseconds;
}

const starts = Array.from({ length: count }, (_, ball) => ({
  x: Position.x[ball],
  y: Position.y[ball],
  vx: Velocity.x[ball],
  vy: Velocity.y[ball],
}));
run(warmup);
const milliseconds = run(ticks);

/** Flies a ball again, untimed, checking each straight stretch. It must also end where the timed flight did. */
function hasEscaped({ x, y, vx, vy }: (typeof starts)[number], ball: number): boolean {
  const end = [Position.x[ball], Position.y[ball]];
  placeBall(court, ball, x, y);
  [Velocity.x[ball], Velocity.y[ball]] = [vx, vy];
  let escaped = false;
  const check = (): void => {
    const [toX, toY] = [Position.x[ball], Position.y[ball]];
    escaped ||= !isOpen(grid, Math.floor(toX), Math.floor(toY)) || !canSee(grid, x, y, toX, toY);
    [x, y] = [toX, toY];
  };
  for (let tick = 0; tick < warmup + ticks; tick++) {
    flyBall(court, ball, court, () => (check(), reflectBall(court, ball)));
    check();
  }
  return escaped || x !== end[0] || y !== end[1];
}

printResult({
  usPerBallStep: (milliseconds * 1000) / (ticks * count),
  escaped: starts.filter(hasEscaped).length,
  speedDrift: starts.reduce((worst, _, ball) => Math.max(worst, Math.abs(speedOf(court, ball) / speed - 1)), 0),
  ...setup,
});

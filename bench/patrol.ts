// Bots that walk, look and remember whom they saw, with the motion, routes, sight and memory that the game uses.
import { PathFinder } from '../src/ai/path-finder.ts';
import { createRota, dueOn } from '../src/ai/rota.ts';
import { createRoutes, followRoute, planRoute } from '../src/ai/routes.ts';
import { Viewpoint } from '../src/ai/sight.ts';
import { Buckets } from '../src/engine/buckets.ts';
import { createCommands } from '../src/engine/commands.ts';
import { createVectors, walk } from '../src/engine/motion.ts';
import { createWorld, entitiesWith, SECONDS_PER_TICK, spawnEntity, TICKS_PER_SECOND } from '../src/engine/world.ts';
import { cellAt, centreX, centreY, isOpen, largestRegion, type Grid } from '../src/level/grid.ts';
import { degrees } from '../src/math/angle.ts';
import { randomIndex } from '../src/math/random.ts';
import { lengthOf } from '../src/math/scalar.ts';
import { observe } from '../src/memory/observing.ts';
import { ageOf, createTable, dropRecord, endOf } from '../src/memory/records.ts';
import { CROWD_FLAGS, readFlags, readGrid } from './workloads/inputs.ts';
import { measureSetup, printResult, timeCalls } from './workloads/measure.ts';

const BODY = { radiusCells: 0.3, cellsPerSecond: 5 };
const EYESIGHT = { rangeCells: 16, coneAngle: degrees(90), touchCells: 0 };
const GOAL_RANGE = 32;
const LOOK_TICKS = 6;
const MEMORY_SECONDS = 10;
/** More than a bot meets in that time; a run in which a mind fills up is refused. */
const MEMORY_CAPACITY = 64;

const flags = readFlags(CROWD_FLAGS);
const counters = { sightings: 0, arrivals: 0, cellsWalked: 0 };

function createPatrol(grid: Grid): () => void {
  const size = flags.bots + 1;
  const world = createWorld(flags.seed);
  const region = largestRegion(grid);
  const [Position, Velocity] = [createVectors(size), createVectors(size)];
  const [Command, Route] = [createCommands(size), createRoutes(size)];
  const Sightings = createTable({
    name: 'sightings',
    facts: { x: 'exact', y: 'exact' },
    minds: size,
    capacity: MEMORY_CAPACITY,
    seed: flags.seed,
  });
  const goalStreams = new Int32Array(size);
  const paths = new PathFinder(grid);
  const bodies = new Buckets(grid, Position, flags.bots);
  const view = new Viewpoint(grid, EYESIGHT);

  const headFor = (bot: number, goal: number): void => planRoute(paths, Route, Position, bot, goal, BODY.radiusCells);
  const pickGoal = (bot: number): number => {
    for (;;) {
      const dx = randomIndex(goalStreams, bot, 2 * GOAL_RANGE + 1) - GOAL_RANGE;
      const dy = randomIndex(goalStreams, bot, 2 * GOAL_RANGE + 1) - GOAL_RANGE;
      const x = (Position.x[bot] | 0) + dx;
      const y = (Position.y[bot] | 0) + dy;
      if ((dx !== 0 || dy !== 0) && dx * dx + dy * dy <= GOAL_RANGE * GOAL_RANGE && isOpen(region, x, y))
        return cellAt(grid, x, y);
    }
  };

  const floor = Int32Array.from(region.open.keys()).filter((cell) => region.open[cell] === 1);
  const seeds = Int32Array.of(flags.seed);
  for (let count = 0; count < flags.bots; count++) {
    const bot = spawnEntity(world, [Position, Velocity, Command, Route, Sightings]);
    const start = floor[randomIndex(seeds, 0, floor.length)];
    Position.x[bot] = centreX(grid, start);
    Position.y[bot] = centreY(grid, start);
    goalStreams[bot] = randomIndex(seeds, 0, 2 ** 32);
    headFor(bot, pickGoal(bot));
  }
  const bots = entitiesWith(world, [Route]);
  const [looking, forgetting] = [createRota(bots, LOOK_TICKS), createRota(bots, TICKS_PER_SECOND)];

  const steer = (): void => {
    for (let index = 0; index < bots.length; index++) {
      const bot = bots[index];
      while (!followRoute(grid, Route, Command, Position, bot)) {
        const hasArrived = cellAt(grid, Position.x[bot], Position.y[bot]) === Route.destination[bot];
        if (hasArrived) counters.arrivals++;
        headFor(bot, hasArrived ? pickGoal(bot) : Route.destination[bot]);
      }
    }
  };
  const move = (): void => {
    let speeds = 0;
    bodies.clear();
    for (let index = 0; index < bots.length; index++) {
      const bot = bots[index];
      walk(grid, Command, Position, Velocity, bot, BODY.cellsPerSecond, BODY.radiusCells);
      bodies.add(bot);
      speeds += lengthOf(Velocity.x[bot], Velocity.y[bot]);
    }
    counters.cellsWalked += speeds * SECONDS_PER_TICK;
  };
  const look = (): void => {
    const { draft, column } = Sightings;
    const due = dueOn(looking, world.tick);
    for (let index = 0; index < due.length; index++) {
      const bot = due[index];
      const perSpeed = 1 / lengthOf(Velocity.x[bot], Velocity.y[bot]);
      view.placeAlong(Position.x[bot], Position.y[bot], Velocity.x[bot] * perSpeed, Velocity.y[bot] * perSpeed);
      for (let found = view.gather(bodies) - 1; found >= 0; found--) {
        const other = bodies.found[found];
        if (other === bot) continue;
        draft[column.x] = Position.x[other];
        draft[column.y] = Position.y[other];
        observe(Sightings, bot, other, 0);
        counters.sightings++;
      }
    }
  };
  const expire = (): void => {
    const due = dueOn(forgetting, world.tick);
    for (let index = 0; index < due.length; index++) {
      const bot = due[index];
      if (Sightings.count[bot] === MEMORY_CAPACITY) throw new Error('This map is too crowded for MEMORY_CAPACITY');
      for (let record = endOf(Sightings, bot) - 1; record >= bot * MEMORY_CAPACITY; record--) {
        if (ageOf(Sightings, record) > MEMORY_SECONDS) dropRecord(Sightings, bot, record);
      }
    }
  };
  return () => {
    Sightings.now = world.tick * SECONDS_PER_TICK;
    steer();
    move();
    look();
    expire();
    world.tick++;
  };
}

const map = readGrid(flags.map);
const { built: step, ...setup } = measureSetup(() => createPatrol(map));
timeCalls(flags.warmup, step);
Object.assign(counters, { sightings: 0, arrivals: 0, cellsWalked: 0 });
const usPerTick = timeCalls(flags.ticks, step);
printResult({ usPerTick, ...counters, cellsWalked: Math.round(counters.cellsWalked), ...setup });

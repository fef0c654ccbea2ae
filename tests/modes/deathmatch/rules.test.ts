import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followEvents } from '../../../src/engine/events.ts';
import { builtInLevel, idleCommand, writeCommand } from '../../../src/index.ts';
import { canSee } from '../../../src/level/rays.ts';
import { angleOf } from '../../../src/math/angle.ts';
import { SPAWN } from '../../../src/modes/deathmatch/events.ts';
import { BODY, FIRE, PISTOL, RIFLE, SPRINT, SUPPLIES, WEAPONS } from '../../../src/modes/deathmatch/tuning.ts';
import { arenaOf, playTicks, startMatch } from '../../support/deathmatch.ts';
import { scatteredGrid } from '../../support/grids.ts';

const HALL = arenaOf(Array(20).fill('.'.repeat(40)), {
  items: [{ kind: 'rifle', x: 39, y: 19 }],
  spawns: [{ x: 0, y: 0 }],
});

/** Humans at the given points: entity 1, 2 and so on, on alternate teams. */
function standoff(level, ...points) {
  const humans = (side) => points.map((_, index) => `P${index}`).filter((_, index) => index % 2 === side);
  const match = startMatch({
    level,
    sides: [0, 1].map((side) => ({ size: humans(side).length, humans: humans(side) })),
  });
  const { Position, Fighter } = match.game.state;
  points.forEach((point, index) => ([Position.x[index + 1], Position.y[index + 1]] = point));
  Fighter.shieldedUntilTick.fill(0);
  const order = (entity, command) => writeCommand(match.game.Command, entity, { ...idleCommand(), ...command });
  return { match, order, ...match.game.state };
}

test('no command moves a fighter faster than walking, diagonals included', () => {
  const axis = fc.integer({ min: -128, max: 127 });
  fc.assert(
    fc.property(axis, axis, (moveX, moveY) => {
      const { match, order, Position } = standoff(HALL, [10, 10], [30, 10]);
      order(1, { moveX, moveY });
      playTicks(match, 60);
      const expected = BODY.cellsPerSecond * Math.min(1, Math.hypot(moveX, moveY) / 127);
      expect(Math.hypot(Position.x[1] - 10, Position.y[1] - 10)).toBeCloseTo(expected);
    }),
    { numRuns: 30 },
  );
});

test('a sprint is faster while the energy lasts, and rest brings energy back', () => {
  const { match, order, Position, Gear } = standoff(HALL, [1, 10], [30, 1]);
  order(1, { moveX: 127, buttons: SPRINT });
  playTicks(match, 240);
  const sprintSeconds = SUPPLIES.energy / SUPPLIES.sprintEnergyPerSecond;
  expect(Position.x[1] - 1).toBeCloseTo(BODY.cellsPerSecond * (4 + sprintSeconds * (BODY.sprintFactor - 1)), 0);
  expect(Gear.energy[1]).toBeLessThan(1);
  order(1, {});
  playTicks(match, 60);
  expect(Gear.energy[1]).toBeGreaterThan(SUPPLIES.restEnergyPerSecond - 0.1);
});

test('no shot harms a fighter of whom no part is in line of sight', () => {
  const within = fc.integer({ min: 30, max: 70 }).map((hundredths) => hundredths / 100);
  const spot = fc.tuple(fc.nat(), within, within);
  const outcomes = { hit: 0, stopped: 0 };
  fc.assert(
    fc.property(scatteredGrid, spot, spot, ({ grid, floor }, ...spots) => {
      const [from, to] = spots.map(([pick, x, y]) => {
        const cell = floor[pick % floor.length];
        return [(cell % grid.width) + x, Math.floor(cell / grid.width) + y];
      });
      const rows = Array.from({ length: grid.height }, (_, y) =>
        Array.from({ length: grid.width }, (_, x) => '#.'[grid.open[y * grid.width + x]]).join(''),
      );
      const home = { x: Math.floor(from[0]), y: Math.floor(from[1]) };
      const { match, order, Wound } = standoff(
        arenaOf(rows, { spawns: [home], items: [{ kind: 'energy', ...home }] }),
        from,
        to,
      );
      order(1, { aim: angleOf(to[0] - from[0], to[1] - from[1]), buttons: FIRE });
      playTicks(match, 90);
      outcomes[Wound.total[2] > 0 ? 'hit' : 'stopped']++;
      const rim = Array.from({ length: 360 }, (_, degree) => (degree * Math.PI) / 180);
      const isExposed = rim.some((radians) => {
        const edge = [to[0] + BODY.hitRadiusCells * Math.cos(radians), to[1] + BODY.hitRadiusCells * Math.sin(radians)];
        return canSee(grid, ...from, ...edge) && canSee(grid, ...to, ...edge);
      });
      expect(Wound.total[2] === 0 || isExposed).toBe(true);
    }),
    { numRuns: 300 },
  );
  expect(Math.min(outcomes.hit, outcomes.stopped)).toBeGreaterThan(30);
});

test('shots do not slip between walls that meet at a corner', () => {
  const level = arenaOf(['..##', '..##', '##..', '##..'], {
    spawns: [{ x: 0, y: 0 }],
    items: [{ kind: 'energy', x: 1, y: 0 }],
  });
  const { match, order, Wound } = standoff(level, [1.5, 1.5], [2.3, 2.3]);
  order(1, { aim: angleOf(1, 1), buttons: FIRE });
  playTicks(match, 900);
  expect(Wound.total[2]).toBe(0);
});

test('a shot passes a teammate, costs a round and takes armour before health', () => {
  const { match, order, Gear } = standoff(HALL, [5, 5], [9, 5], [7, 5]);
  Gear.armour[2] = 4;
  order(1, { buttons: FIRE });
  match.step();
  expect([Gear.armour[2], Gear.health[2]]).toEqual([0, SUPPLIES.health + 4 - WEAPONS[PISTOL].damage]);
  expect([Gear.health[3], Gear.ammo[1]]).toEqual([SUPPLIES.health, SUPPLIES.ammo - 1]);
});

test('two fighters can kill each other in one tick, and both return with fresh gear', () => {
  const { match, order, Gear, Fighter } = standoff(HALL, [5, 5], [9, 5]);
  Gear.health.fill(1);
  order(1, { buttons: FIRE });
  order(2, { aim: angleOf(-1, 0), buttons: FIRE });
  match.step();
  expect([...Fighter.kills.slice(1), ...Fighter.alive.slice(1)]).toEqual([1, 1, 0, 0]);
  for (const entity of [1, 2]) order(entity, {});
  playTicks(match, BODY.respawnSeconds * 60);
  expect([Fighter.alive[1], Gear.health[1], Gear.ammo[1]]).toEqual([1, SUPPLIES.health, SUPPLIES.ammo]);
});

test('an item is taken, stays away for its time and comes back', () => {
  const { match, Gear, Pad, pads } = standoff(HALL, [39.5, 19.5], [5, 5]);
  match.step();
  expect(Gear.weapon[1]).toBe(RIFLE);
  const rounds = Gear.ammo[1];
  playTicks(match, Pad.respawnTicks[pads[0]] - 1);
  expect(Gear.ammo[1]).toBe(rounds);
  match.step();
  expect(Gear.ammo[1]).toBeGreaterThan(rounds);
});

test("fighters spawn out of their enemies' sight", () => {
  const match = startMatch({ minutes: 3 });
  const { arena, fighters, Position, Fighter, world } = match.game.state;
  const readEvents = followEvents(world.events);
  const watched = [];
  const isWatching = (enemy, fighter) => {
    const [from, to] = [enemy, fighter].map((entity) => [Position.x[entity], Position.y[entity]]);
    const inRange = Math.hypot(from[0] - to[0], from[1] - to[1]) < 16;
    return (
      Fighter.alive[enemy] === 1 &&
      Fighter.team[enemy] !== Fighter.team[fighter] &&
      inRange &&
      canSee(arena.grid, ...from, ...to)
    );
  };
  playTicks(match, match.game.lastTick, () =>
    readEvents((slot) => {
      if (world.events.type[slot] === SPAWN)
        watched.push(fighters.some((enemy) => isWatching(enemy, world.events.actor[slot])));
    }),
  );
  expect(watched.length).toBeGreaterThan(15);
  expect(watched).not.toContain(true);
});

test('a match ends at its frag limit or its time limit', () => {
  const level = builtInLevel('crucible');
  const byFrags = startMatch({ level, fragLimit: 3, freeForAll: true }).playToEnd();
  expect(Math.max(...byFrags.game.state.teamKills)).toBe(3);
  expect(startMatch({ level, minutes: 0.1 }).playToEnd().tick).toBe(360);
});

test.for([30, 60])('open ground of %i cells a side gets an item for each hundred cells', (side) => {
  const { items } = startMatch({ level: arenaOf(Array(side).fill('.'.repeat(side))) }).game.state.arena;
  expect(items.length).toBe(side ** 2 / 100);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBall, speedOf } from '../../../src/engine/balls/flight.ts';
import { builtInLevel, Match, pong } from '../../../src/index.ts';
import { INNER_WALL, LET, OUTER_WALL, PADDLE_HIT, POINT } from '../../../src/modes/pong/events.ts';
import { MODELS, PHYSICS, SPINS } from '../../../src/modes/pong/tuning.ts';
import { anyBoard, deepestOverlap, eventsOf, levelOf } from '../../support/balls.ts';

const PEOPLE = { left: { human: 'A' }, right: { human: 'B' } };
const anyPhysics = fc.record({
  physics: fc.constantFrom(...PHYSICS),
  firmness: fc.integer({ min: 0, max: 100 }),
  spin: fc.constantFrom(...SPINS),
});

/** A game between idle people, with the ball put into play by hand. */
function shoot(settings, [x, y, vx, vy], level = builtInLevel('court'), seed = 1) {
  const match = new Match(pong, { level, seed, settings: { ...PEOPLE, ...settings } });
  const { court, ball, Rally } = match.game.state;
  Rally.serveIn[ball] = 0;
  placeBall(court, ball, x, y);
  [court.Velocity.x[ball], court.Velocity.y[ball]] = [vx, vy];
  const events = eventsOf(match.game);
  const until = (type, ticks = 5000) => {
    for (let tick = 0; tick < ticks; tick++) {
      match.step();
      if (events().some((event) => event.type === type)) return [court.Velocity.x[ball], court.Velocity.y[ball]];
    }
    throw new Error(`No event of type ${type}`);
  };
  return { match, until, spin: Rally.spin.subarray(ball) };
}

const slopeOffWall = (settings, vx, vy, seed) => {
  const [x, y] = shoot(settings, [10, 3, vx, vy], undefined, seed).until(OUTER_WALL);
  return y / x;
};

test('under every physics, at up to five cells a tick, the ball stays out of walls and paddles and keeps its speed', () => {
  const anyMoves = fc.array(fc.integer({ min: -127, max: 127 }), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(
      anyBoard,
      anyPhysics,
      fc.integer({ min: 15, max: 300 }),
      anyMoves,
      fc.nat(),
      (level, physics, speed, moves, seed) => {
        const match = new Match(pong, {
          level,
          seed,
          settings: { ...physics, speed, left: { human: 'A' }, points: 99 },
        });
        const { court, ball, Rally, Command } = match.game.state;
        const events = eventsOf(match.game);
        const here = () => [court.Position.x[ball], court.Position.y[ball]];
        let [deepest, drift] = [0, 0];
        while (match.tick < 700) {
          const [start, wasInPlay] = [here(), Rally.serveIn[ball] === 0];
          Command.moveY[court.paddles[0]] = moves[(match.tick >> 3) % moves.length];
          match.step();
          const turns = events().filter(({ type }) => [OUTER_WALL, INNER_WALL, PADDLE_HIT].includes(type));
          if (!wasInPlay || Rally.serveIn[ball] > 0) continue;
          [...turns.map(({ x, y }) => [x, y]), here()].reduce((from, to) => {
            deepest = Math.max(deepest, deepestOverlap(court, from, to));
            return to;
          }, start);
          drift = Math.max(drift, Math.abs(speedOf(court, ball) - speed / 60));
        }
        // Events hold single-precision places.
        expect(deepest).toBeLessThan(1e-4);
        expect(drift).toBeLessThan(1e-9);
      },
    ),
    { numRuns: 100 },
  );
});

test('every game ends, on any board', () => {
  fc.assert(
    fc.property(anyBoard, anyPhysics, fc.constantFrom(...MODELS), fc.nat(), (level, physics, model, seed) => {
      const [left, right] = [
        { level: 'expert', model },
        { level: 'expert', model },
      ];
      const match = new Match(pong, { level, seed, settings: { ...physics, left, right, points: 1 } });
      while (!match.game.isOver() && match.tick < 36_000) match.step();
      expect(match.game.isOver()).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('True is a mirror bounce, off a wall and off the middle of a paddle', () => {
  expect(shoot({}, [10, 3, 0.2, -0.3]).until(OUTER_WALL)).toEqual([0.2, 0.3]);
  const [vx, vy] = shoot({}, [5.042, 7.5, -0.3, 0.15]).until(PADDLE_HIT);
  expect([vx, vy]).toEqual([expect.closeTo(0.3, 2), expect.closeTo(0.15, 2)]);
});

test('Pool at 100% plays exactly as True', () => {
  const hashOf = (physics) =>
    new Match(pong, { level: builtInLevel('pinball'), settings: { ...physics, spin: 'incident', points: 2 } })
      .playToEnd()
      .hash();
  expect(hashOf({ physics: 'pool', firmness: 100 })).toBe(hashOf({ physics: 'true' }));
  expect(hashOf({ physics: 'pool', firmness: 99 })).not.toBe(hashOf({ physics: 'true' }));
});

test('Pool gives back less of a bounce the softer the bumper and the faster the ball', () => {
  const pool = (firmness, speed) => slopeOffWall({ physics: 'pool', firmness }, speed, -speed);
  expect(pool(70, 0.2)).toBeLessThan(1);
  expect(pool(30, 0.2)).toBeLessThan(pool(70, 0.2));
  expect(pool(70, 0.6)).toBeLessThan(pool(70, 0.2));
});

test('Crazy gives the same shot many angles', () => {
  const slopes = Array.from({ length: 20 }, (_, seed) => slopeOffWall({ physics: 'crazy' }, 0.3, -0.3, seed));
  expect(Math.min(...slopes)).toBeLessThan(0.8);
  expect(Math.max(...slopes)).toBeGreaterThan(2);
});

test('incident spin starts at a shallow wall hit or a moving paddle, and changes the next bounce', () => {
  const spinAfter = (spin, shot, type, move = 0) => {
    const game = shoot({ spin }, shot);
    game.match.game.Command.moveY[1] = move;
    game.until(type);
    return game.spin[0];
  };
  expect(spinAfter('incident', [10, 1, 0.3, -0.1], OUTER_WALL)).not.toBe(0);
  expect(spinAfter('incident', [10, 1, 0.1, -0.3], OUTER_WALL)).toBe(0);
  expect(spinAfter('incident', [3, 9, -0.3, 0], PADDLE_HIT)).toBe(0);
  expect(spinAfter('incident', [3, 9, -0.3, 0], PADDLE_HIT, 60)).toBeLessThan(-0.3);
  expect(spinAfter('static', [3, 9, -0.3, 0], PADDLE_HIT, 60)).toBe(0);

  const spinning = shoot({ spin: 'incident' }, [10, 3, 0.3, -0.3]);
  spinning.spin[0] = 1;
  const [vx, vy] = spinning.until(OUTER_WALL);
  expect(vy / vx).toBeGreaterThan(1.5);
});

test('a freely rotating ball is served spinning, and keeps its spin', () => {
  const match = new Match(pong, { level: builtInLevel('court'), settings: { spin: 'free' } });
  const { Rally, ball } = match.game.state;
  while (Rally.serveIn[ball] > 0) match.step();
  const served = Rally.spin[ball];
  while (Rally.hits[ball] === 0) match.step();
  expect(Math.abs(served)).toBeGreaterThan(0.3);
  expect(Rally.spin[ball]).toBe(served);
});

test('a vertical ball is turned toward a goal, and a caged one is served again', () => {
  expect(() => shoot({}, [16, 9, 0, 0.36]).until(POINT, 2000)).not.toThrow();
  const leftHalf = ['........', '....###.', '....#.#.', '....###.', ...Array(6).fill('........')];
  expect(() => shoot({}, [5.5, 2.5, 0.3, 0.2], levelOf({ kind: 'board', leftHalf })).until(LET, 600)).not.toThrow();
});

test('a flat ball between two still paddles does not go to and fro for ever', () => {
  expect(() => shoot({}, [16, 9, 0.36, 0]).until(POINT, 4000)).not.toThrow();
});

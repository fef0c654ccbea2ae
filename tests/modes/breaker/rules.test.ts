import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBall } from '../../../src/engine/balls/flight.ts';
import { breaker, Match } from '../../../src/index.ts';
import { Brick, Drop } from '../../../src/level/bricks.ts';
import { BOUNCE, BRICK_BROKEN, BRICK_HIT, PADDLE_HIT } from '../../../src/modes/breaker/events.ts';
import { isInPlay, isWon } from '../../../src/modes/breaker/rules/state.ts';
import { anyBrickSet, brickSetOf, deepestOverlap, eventsOf } from '../../support/balls.ts';

/** A game of an idle person, with the ball put into play by hand. */
function shoot(level, [x, y, vx, vy]) {
  const match = new Match(breaker, { level, settings: { human: 'You' } });
  const { state } = match.game;
  const { court, Run, paddle } = state;
  const [ball] = state.balls;
  Run.serveIn[paddle] = 0;
  placeBall(court, ball, x, y);
  [court.Velocity.x[ball], court.Velocity.y[ball]] = [vx, vy];
  const events = eventsOf(match.game);
  const play = (ticks) => Array.from({ length: ticks }, () => (match.step(), events())).flat();
  const give = (kind) => {
    const [drop] = state.drops;
    state.Falling.kind[drop] = kind;
    [court.Position.x[drop], court.Position.y[drop]] = [court.Position.x[paddle], court.Position.y[paddle]];
    play(1);
  };
  const velocity = () => [court.Velocity.x[ball], court.Velocity.y[ball]];
  return { match, state, play, give, velocity, run: (name) => Run[name][paddle] };
}

test('at up to five cells a tick, no ball enters a brick, a wall or the moving paddle', () => {
  fc.assert(
    fc.property(anyBrickSet, fc.integer({ min: 15, max: 300 }), fc.nat(), (level, speed, seed) => {
      const match = new Match(breaker, { level, seed, settings: { speed } });
      const { state } = match.game;
      const { court, balls, Run, paddle } = state;
      const events = eventsOf(match.game);
      const placeOf = (ball) => [court.Position.x[ball], court.Position.y[ball]];
      const inPlay = () => (isInPlay(state) ? [...balls.subarray(0, Run.balls[paddle])] : []);
      let deepest = 0;
      while (match.tick < 600 && !match.game.isOver()) {
        const starts = new Map(inPlay().map((ball) => [ball, placeOf(ball)]));
        match.step();
        const happened = events();
        for (const ball of inPlay().filter((each) => starts.has(each))) {
          const turns = happened.filter(({ actor }) => actor === ball);
          const path = [starts.get(ball), ...turns.map(({ x, y }) => [x, y]), placeOf(ball)];
          // Any other event gives no place on the ball's path, so only its end can be checked.
          const isKnown = turns.every(({ type }) => [BOUNCE, BRICK_HIT, PADDLE_HIT].includes(type));
          for (let at = isKnown ? 1 : path.length - 1; at < path.length; at++) {
            deepest = Math.max(deepest, deepestOverlap(court, path[isKnown ? at - 1 : at], path[at]));
          }
        }
      }
      expect(deepest).toBeLessThan(1e-4);
    }),
    { numRuns: 60 },
  );
});

test('a hit on two bricks at once bounces once', () => {
  fc.assert(
    fc.property(fc.double({ min: -0.3, max: 0.3, noNaN: true }), fc.constantFrom('1', '2'), (offSeam, brick) => {
      const { play, velocity } = shoot(brickSetOf([`..${brick}${brick}..`]), [6 + offSeam, 3, 0, -0.28]);
      expect(play(15).filter(({ type }) => type === BRICK_HIT || type === BRICK_BROKEN)).toHaveLength(1);
      expect(velocity()).toEqual([expect.closeTo(0), expect.closeTo(0.28, 1)]);
    }),
    { examples: [[0, '1']], numRuns: 30 },
  );
});

test('the point of contact aims the ball, whichever way it came', () => {
  const angleFrom = (x, vx) => {
    const { play, velocity } = shoot(brickSetOf(['1.....']), [x - vx * 5, 19.7, vx, 0.2]);
    play(10);
    return Math.round((Math.atan2(velocity()[0], -velocity()[1]) * 180) / Math.PI / 10) * 10 + 0;
  };
  expect([4.3, 5, 6, 7, 7.7].map((x) => angleFrom(x, 0))).toEqual([-50, -30, 0, 30, 50]);
  expect([angleFrom(7, -0.2), angleFrom(7, 0.2)]).toEqual([30, 30]);
});

test('a brick counts down its hits, and an unbreakable one stands', () => {
  const hit = shoot(brickSetOf(['1.3#..']), [5, 3, 0, -0.28]);
  hit.play(15);
  expect([...hit.state.field.bricks]).toEqual([1, 0, 2, Brick.unbreakable, 0, 0]);
  const held = shoot(brickSetOf(['1.3#..']), [7, 3, 0, -0.28]);
  expect(held.play(15).map(({ type }) => type)).toEqual([BOUNCE]);
});

test('explosives take their neighbours and set each other off, but spare unbreakable bricks', () => {
  const { play, state } = shoot(brickSetOf(['19*9#9', '.#.*..']), [7, 4, 0, -0.28]);
  play(40);
  expect([...state.field.bricks]).toEqual([1, 0, 0, 0, 11, 9, 0, 11, 0, 0, 0, 0]);
});

test('three lost balls end the game', () => {
  const { match, state, run } = shoot(brickSetOf(['9'.repeat(14)]), [1, 22, 0, 0.28]);
  state.Command.moveX[state.paddle] = 127;
  match.playToEnd();
  expect([run('livesLost'), isWon(state)]).toEqual([3, false]);
});

test('clearing a stage brings the next, and clearing the last wins', () => {
  const { state } = new Match(breaker, {
    level: brickSetOf(['..1...'], ['######'], ['.1......', '...2....']),
  }).playToEnd().game;
  expect([state.Run.stagesCleared[state.paddle], isWon(state)]).toEqual([3, true]);
});

test('each power-up does its work, and wears off', () => {
  const level = brickSetOf(['9.....', '..9...', '..9...']);
  const speedOf = ({ velocity }) => Math.hypot(...velocity());
  const [wide, slow, fire, many, life] = ['wide', 'slow', 'fire', 'multiball', 'life'].map((kind) => {
    const game = shoot(level, [5, 9, 0, -0.28]);
    game.give(Drop[kind]);
    game.play(40);
    return game;
  });
  expect(wide.state.court.Paddle.halfLength[1]).toBe(3);
  expect(speedOf(slow)).toBeLessThan(0.75 * speedOf(wide));
  expect(fire.run('bricksLeft')).toBe(1);
  expect([many.run('balls'), life.run('lives')]).toEqual([3, 4]);
  wide.state.Run.wide[1] = 1;
  wide.play(25);
  expect(wide.state.court.Paddle.halfLength[1]).toBeCloseTo(1.9);
});

test('losing one of several balls costs no life', () => {
  const { give, play, run } = shoot(brickSetOf(['9.....']), [2.8, 19, 0, 0.28]);
  give(Drop.multiball);
  play(25);
  expect([run('balls'), run('lives')]).toEqual([1, 3]);
});

test('neither a flat ball nor a vertical one loops for ever', () => {
  const flat = shoot(brickSetOf(['9.....']), [6, 12, 0.28, 0]);
  flat.play(30);
  expect(Math.abs(flat.velocity()[1])).toBeGreaterThan(0.06);
  const vertical = shoot(brickSetOf(['9.....']), [6, 12, 0, 0.28]);
  vertical.play(20_000);
  expect(vertical.match.game.isOver()).toBe(true);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyCommand, idleCommand, writeCommand } from '../../../src/engine/commands.ts';
import {
  breaker,
  builtInLevel,
  Match,
  MODES,
  recordMatch,
  restoreSnapshot,
  takeSnapshot,
  verifyReplay,
} from '../../../src/index.ts';
import { BRICK_BROKEN, BRICK_HIT, PADDLE_HIT } from '../../../src/modes/breaker/events.ts';
import { isWon } from '../../../src/modes/breaker/rules/state.ts';
import { anyBrickSet, brickSetOf, eventsOf } from '../../support/balls.ts';

/** The slot that each shot off the paddle damaged first, up to and including the first hit on `last`. */
function shotsUntil(level, last, seed) {
  const match = new Match(breaker, { level, seed });
  const events = eventsOf(match.game);
  const struck = [];
  for (let isShot = false; !match.game.isOver() && !struck.includes(last); match.step()) {
    for (const { type, subject } of events()) {
      if (isShot && (type === BRICK_HIT || type === BRICK_BROKEN)) struck.push(subject);
      if ([PADDLE_HIT, BRICK_HIT, BRICK_BROKEN].includes(type)) isShot = type === PADDLE_HIT;
    }
  }
  return struck;
}

test('its target needs the most hits; of equals, the top row first, then the leftmost', () => {
  const match = new Match(breaker, { level: brickSetOf(['1#2*..', '.2.3.3', '3.....']) });
  match.step();
  expect(match.game.pilot.Plan.target[1]).toBe(9);
});

test('it sends the ball at that brick, unless the ball lands in a corner that allows no such shot', () => {
  const shots = Array.from({ length: 20 }, (_, seed) => shotsUntil(brickSetOf(['11111111191111']), 9, seed).length);
  expect(shots.filter((count) => count === 1).length).toBeGreaterThan(15);
});

test.each([1, 2, 3])('it digs toward a buried target rather than clearing the wall (seed %i)', (seed) => {
  const struck = shotsUntil(brickSetOf(['11111111119111', ...Array(3).fill('1'.repeat(14))]), 10, seed);
  expect(struck.length).toBeLessThan(10);
  expect(struck.filter((slot) => Math.abs((slot % 14) - 10) > 2)).toEqual([]);
});

test('it clears any stage, walled-in bricks included', () => {
  const caged = brickSetOf(['######', '#.11.#', '######', '######']);
  fc.assert(
    fc.property(anyBrickSet, fc.nat(), (level, seed) => {
      const match = new Match(breaker, { level, seed });
      while (!match.game.isOver() && match.tick < 60_000) match.step();
      expect(isWon(match.game.state)).toBe(true);
    }),
    { numRuns: 25, examples: [[caged, 1]] },
  );
});

test('its paddle wobbles while it waits', () => {
  const match = new Match(breaker, { level: builtInLevel('classic') });
  const places = Array.from({ length: 55 }, () => (match.step(), match.game.state.court.Position.x[1] - 14));
  expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(0.2);
  expect(Math.max(...places.map(Math.abs))).toBeLessThan(0.9);
});

test('a game handed to the autopilot and taken back replays exactly, and credits only the play before it', () => {
  const match = new Match(breaker, { level: builtInLevel('classic'), settings: { human: 'You' } });
  const { Intent, Command, state } = match.game;
  const replaySoFar = recordMatch(match);
  while (!match.game.isOver()) {
    if (match.tick >= 280 && match.tick < 1500) copyCommand(Intent, Command, state.paddle);
    else writeCommand(Command, state.paddle, idleCommand());
    match.step();
  }
  expect(verifyReplay(replaySoFar(), MODES, 'test')).toMatchObject({ verified: true, hash: match.hash() });
  expect(state.Run.ownScore[1]).toBe(50);
  expect(state.Run.score[1]).toBeGreaterThan(300);
});

test('a game restored from a snapshot goes on as it did', () => {
  const start = () => new Match(breaker, { level: builtInLevel('classic'), settings: { stage: 3, lastStage: 4 } });
  const [match, copy] = [start(), start()];
  while (match.tick < 1500) match.step();
  restoreSnapshot(copy.game.world, takeSnapshot(match.game.world));
  expect(copy.playToEnd().hash()).toBe(match.playToEnd().hash());
});

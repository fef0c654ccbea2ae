import { expect, test } from 'vitest';
import { playWithWeakSide } from '../../../bench/workloads/weak-player.ts';
import { builtInLevel, Match, pong, restoreSnapshot, takeSnapshot } from '../../../src/index.ts';
import { POINT } from '../../../src/modes/pong/events.ts';
import { LEVELS, MODELS } from '../../../src/modes/pong/tuning.ts';
import { eventsOf } from '../../support/balls.ts';

const start = (settings, options) => new Match(pong, { level: builtInLevel('court'), settings, ...options });

test.each(MODELS)(
  'a computer that plays by "%s" drifts to the centre without jitter while the ball leaves',
  (model) => {
    const match = start({ left: { model }, right: { model }, points: 3 });
    const { court, ball, Rally } = match.game.state;
    let [leavingFor, checked, wrongWay] = [0, 0, 0];
    while (!match.game.isOver()) {
      const before = Math.abs(court.Position.y[1] - 9);
      match.step();
      leavingFor = court.Velocity.x[ball] > 0 && Rally.serveIn[ball] === 0 ? leavingFor + 1 : 0;
      // It takes two looks to notice.
      if (leavingFor <= 30) continue;
      checked++;
      if (Math.abs(court.Position.y[1] - 9) > before) wrongWay++;
    }
    expect(checked).toBeGreaterThan(100);
    expect(wrongWay).toBe(0);
  },
);

test.each(LEVELS)('the %s misses, and then it is near the ball or on its way', (level) => {
  const match = start({ left: { level }, right: { level }, points: 8 });
  const { Position, Velocity, Paddle } = match.game.state.court;
  const events = eventsOf(match.game);
  const attempts = [];
  while (!match.game.isOver()) {
    const halves = Paddle.halfLength.slice();
    match.step();
    for (const { subject, y } of events().filter(({ type }) => type === POINT)) {
      const gap = y - Position.y[subject];
      attempts.push(Math.abs(gap) < halves[subject] + 3 || gap * Velocity.y[subject] > 0);
    }
  }
  expect(attempts.filter(Boolean).length / attempts.length).toBeGreaterThan(0.85);
});

test('the Expert can be beaten', () => {
  const match = start({ left: { human: 'You' }, right: { level: 'expert' }, points: 3 });
  const { Command, state } = match.game;
  // A player who is always level with the ball, within the paddle's speed limit.
  while (!match.game.isOver()) {
    const gap = state.court.Position.y[state.ball] + state.court.Velocity.y[state.ball] - state.court.Position.y[1];
    Command.moveY[1] = 127 * Math.max(-1, Math.min(1, gap / 0.36));
    match.step();
  }
  expect(state.Tally.points[1]).toBe(3);
});

test.each(['top', 'bottom'])('the Expert learns a weak %s side, and plays to it in the next game', (side) => {
  const settings = { left: { human: 'You' }, right: { level: 'expert' }, points: 60 };
  const shareToWeakSide = (options) => {
    const match = start({ ...settings, ...options.settings }, { seed: 2, memories: options.memories });
    const { metAtY } = match.game.state.Tally;
    const arrivals = new Set();
    match.commandHooks.push(() => arrivals.add(metAtY[1]));
    playWithWeakSide(match, side);
    return [...arrivals].filter((y) => (side === 'top' ? y < 7.2 : y > 10.8)).length / arrivals.size;
  };
  const first = start(settings);
  playWithWeakSide(first, side);
  const forgetful = shareToWeakSide({ settings: { right: { level: 'expert', remembers: false } } });
  expect(shareToWeakSide({ memories: first.updateMemories([]) })).toBeGreaterThan(forgetful + 0.12);
});

test('a game against another computer leaves what the Expert knows of the player alone', () => {
  const played = start({ left: { human: 'You' }, right: { level: 'expert' }, points: 3 }).playToEnd();
  const memories = played.updateMemories([]);
  const after = start({ right: { level: 'expert' }, points: 1 }, { memories })
    .playToEnd()
    .updateMemories(memories);
  const ofPlayer = ([{ tables }]) => tables.lanes.records.filter(({ place }) => place.startsWith('You'));
  expect(ofPlayer(memories).length).toBeGreaterThan(0);
  expect(ofPlayer(after).map(({ facts }) => facts)).toEqual(ofPlayer(memories).map(({ facts }) => facts));
});

test('a computer cannot foresee a crazy bounce', () => {
  const [one, other] = [0, 1].map(() =>
    start({ physics: 'crazy', left: { level: 'expert' }, right: { level: 'expert' } }),
  );
  other.game.state.bounceRandom[0]++;
  const heading = ({ game: { state } }) => state.court.Velocity.y[state.ball];
  while (heading(one) === heading(other)) {
    expect(other.game.Intent.moveY).toEqual(one.game.Intent.moveY);
    one.step();
    other.step();
  }
  expect(one.tick).toBeGreaterThan(190);
});

test('a game restored from a snapshot goes on as it did', () => {
  const settings = { left: { level: 'expert' }, physics: 'crazy', spin: 'incident', points: 3 };
  const [match, copy] = [start(settings), start(settings)];
  while (match.tick < 700) match.step();
  restoreSnapshot(copy.game.world, takeSnapshot(match.game.world));
  expect(copy.playToEnd().hash()).toBe(match.playToEnd().hash());
  expect(copy.game.saveMemories()).toEqual(match.game.saveMemories());
});

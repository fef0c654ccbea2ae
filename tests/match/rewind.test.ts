import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deathmatch, formatReplayFile, MODES, readReplayFile, takeSnapshot, verifyReplay } from '../../src/index.ts';
import { followEvents } from '../../src/engine/events.ts';
import { Deck } from '../../src/match/deck.ts';
import { Keyframes } from '../../src/match/keyframes.ts';
import { replayOf } from '../../src/match/replay.ts';
import { playTicks, startMatch } from '../support/deathmatch.ts';
import { recordDeathmatch, startAnyMode } from '../support/rewind.ts';

/** Rules and minds alike, and what the bots would save, in case some of it is kept outside the arrays. */
const stateOf = ({ game, tick }) =>
  createHash('sha1')
    .update(takeSnapshot(game.world).bytes)
    .update(JSON.stringify([tick, game.saveMemories()]))
    .digest('hex');

test.for(MODES.map((mode) => [mode.name, mode]))('in %s, any seek shows the match as it was', async ([, mode]) => {
  const match = await startAnyMode(mode);
  const deck = Deck.live(match);
  const ticks = [0, 1, 2, 299, 300, 599, 600, 601, 777, 1199, 1200, 1201, 1299];
  const states = new Map();
  for (; match.tick < 1300; match.step()) if (ticks.includes(match.tick)) states.set(match.tick, stateOf(match));
  const end = stateOf(match);
  const replay = readReplayFile(formatReplayFile(replayOf(match, deck.main.tape)), 'a.grudge');
  expect(verifyReplay(replay, MODES, 'a.grudge').verified).toBe(true);

  for (const played of [deck, Deck.replay(replay, MODES, 'a.grudge')]) {
    const seekAll = (order) => {
      for (const tick of order) {
        played.seek(tick);
        expect(stateOf(played.match), `tick ${tick}`).toBe(states.get(tick));
      }
    };
    fc.assert(fc.property(fc.shuffledSubarray(ticks, { minLength: ticks.length }), seekAll), { numRuns: 1 });
    expect(played.line).toMatchObject({ areMindsRederived: false, divergedByTick: undefined });
  }
  expect(stateOf(match)).toBe(end);
});

test('the past plays on into the real match, which goes on as if never paused', () => {
  const { match, deck } = recordDeathmatch(700);
  deck.seek(650);
  expect(deck).toMatchObject({ isLive: false, isReal: false });
  for (let tick = 0; tick < 150; tick++) deck.step();
  expect(deck.match).toBe(match);
  expect(stateOf(match)).toBe(stateOf(playTicks(startMatch(), 800)));
});

test('preparing the recent past leaves keyframes for it, and the live match on show', () => {
  const { deck } = recordDeathmatch(1400);
  expect(deck.main.keyframes.before(1300)).toBeUndefined();
  while (deck.prepare(1300, 100));
  expect([deck.main.keyframes.before(1300).tick, deck.isReal]).toEqual([1200, true]);
});

test('a seek does not pass the events on its way to the view', () => {
  const { deck } = recordDeathmatch(1100);
  deck.seek(0);
  const read = followEvents(deck.match.game.world.events);
  deck.seek(1000);
  const slots = [];
  read((slot) => slots.push(slot));
  expect(slots).toEqual([]);
});

test('a branch has its own future, can be rewound, and leaves the real match alone', () => {
  const { match, deck } = recordDeathmatch(900);
  const real = stateOf(match);
  deck.seek(600);
  deck.branch({ label: 'Ash were stronger', apply: (game) => void (game.state.Gear.armour[1] = 150) });
  const atEdit = stateOf(deck.match);
  playTicks(deck.match, 700);
  const later = stateOf(deck.match);
  playTicks(deck.match, 1);
  for (const [tick, state] of [
    [1300, later],
    [600, atEdit],
    [599, stateOf(playTicks(startMatch(), 599))],
  ]) {
    deck.seek(tick);
    expect(stateOf(deck.match)).toBe(state);
  }
  expect(later).not.toBe(stateOf(playTicks(startMatch(), 1300)));
  expect(deck.line.divergedByTick).toBeUndefined();

  deck.leaveBranch();
  expect(deck.match.tick).toBe(600);
  deck.seek(Infinity);
  expect(deck.isReal).toBe(true);
  expect(stateOf(deck.match)).toBe(real);
});

test('keyframes thin out rather than outgrow their budget', () => {
  const { world } = startMatch().game;
  const budget = 4 * takeSnapshot(world).bytes.length;
  const keyframes = new Keyframes(budget);
  for (; world.tick <= 36_000; world.tick++) keyframes.offer(world);
  expect(keyframes.bytes).toBeLessThanOrEqual(budget);
  expect([9601, 20_000, 36_000].map((tick) => keyframes.before(tick).tick)).toEqual([9600, 19_200, 28_800]);
});

function withSystem(group, change) {
  const create = (setup) => {
    const game = deathmatch.create(setup);
    return { ...game, [group]: [...game[group], { name: 'change', run: () => change(game) }] };
  };
  return [{ ...deathmatch, create }];
}

test('a replay plays by its commands after the bots have changed, and says that the minds are re-derived', () => {
  const { match, deck } = recordDeathmatch(400);
  const idle = withSystem('bots', (game) => game.Intent.moveX.fill(0));
  const replay = Deck.replay(replayOf(match, deck.main.tape), idle, 'old.grudge');
  replay.seek(400);
  expect(replay.match.hash()).toBe(match.hash());
  expect(replay.line).toMatchObject({ areMindsRederived: true, divergedByTick: undefined });
});

test.for([
  [350, 600, 300],
  [650, 700, 600],
])('rules that changed at tick %i under the same version stop a replay before it goes wrong', ([at, by, last]) => {
  const { match, deck } = recordDeathmatch(700);
  const generous = withSystem('rules', ({ world, state }) => world.tick === at && state.Fighter.kills[1]++);
  const replay = Deck.replay(replayOf(match, deck.main.tape), generous, 'old.grudge');
  replay.seek(700);
  expect([replay.line.divergedByTick, replay.match.tick, replay.canStep]).toEqual([by, last, false]);
});

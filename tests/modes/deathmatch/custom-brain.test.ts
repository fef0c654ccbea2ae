import { expect, test } from 'vitest';
import { builtInLevel, deathmatchWith, formatMemoryFile, Match, readMemoryFile } from '../../../src/index.ts';
import { canSee } from '../../../src/level/rays.ts';
import { bytesOf, playTicks } from '../../support/deathmatch.ts';

function matchWith(mine, { size = 2, memories = [], rival = 'mine' } = {}) {
  const sides = ['mine', rival].map((brain) => ({ brain, size }));
  return new Match(deathmatchWith({ mine }), { level: builtInLevel('foundry'), settings: { sides }, memories });
}

test('a bot walks to where its brain sends it', () => {
  const reached = new Set();
  const walker =
    ({ name, sectors }) =>
    ({ sector }) => {
      if (sector === 3) reached.add(name);
      return { goTo: sectors[3], urgency: 100 };
    };
  playTicks(matchWith(walker), 900);
  expect(reached.size).toBe(4);
});

test('a brain is shown no enemy and no item that a wall hides', () => {
  const shown = { enemies: [], pads: [] };
  const match = matchWith(
    ({ sectors }) =>
      (percept) => {
        for (const [list, clear] of Object.entries(shown)) {
          clear.push(
            ...percept[list].map(({ x, y }) => canSee(match.game.state.arena.grid, percept.x, percept.y, x, y)),
          );
        }
        return { goTo: sectors[Math.floor(percept.seconds / 5) % sectors.length] };
      },
    { rival: 'memory' },
  );
  playTicks(match, 1800);
  expect([new Set(shown.enemies), new Set(shown.pads)]).toEqual([new Set([true]), new Set([true])]);
});

test('what a bot says reaches its teammates half a second later, and never the enemy', () => {
  const heard = [];
  const talker =
    ({ name }) =>
    ({ seconds, messages }) => {
      for (const { from, said } of messages) heard.push({ route: `${from} to ${name}`, delay: seconds - said });
      return { say: seconds };
    };
  playTicks(matchWith(talker), 120);
  expect(new Set(heard.map(({ route }) => route))).toEqual(
    new Set(['Ash to Cinder', 'Cinder to Ash', 'Bolt to Dart', 'Dart to Bolt']),
  );
  expect(Math.min(...heard.map(({ delay }) => delay))).toBeGreaterThan(0.499);
});

test('notes last from match to match, through a memory file', () => {
  const counts = [];
  const counter = ({ name, notes }) => {
    notes.set('matches', { played: (notes.get('matches')?.played ?? 0) + 1 });
    if (name === 'Ash') counts.push(notes.get('matches').played);
    return () => {};
  };
  let memories = [];
  for (let round = 0; round < 3; round++) {
    const file = formatMemoryFile(playTicks(matchWith(counter, { memories }), 6).updateMemories(memories));
    memories = readMemoryFile(bytesOf(file), 'memories.json');
  }
  expect(counts).toEqual([1, 2, 3]);
});

test.for([
  [() => 5, /must return the function that thinks/],
  [() => async () => ({}), /not with a promise/],
  [() => () => ({ goTo: { x: NaN, y: 1 } }), /its answer: goTo\.x: /],
  [() => () => ({ goTo: { x: -4, y: 1 } }), /-4, 1 is not on the floor/],
  [() => () => ({ x: 3, y: 3 }), /its answer: Unrecognized keys/],
  [(self) => () => void self.sectorAt(3, 4), /sectorAt takes one point/],
  [() => (look) => void look.secondsTo(look.sector), /secondsTo takes one point/],
  [() => () => ({ say: 'x'.repeat(5000) }), /say: must fit in 4096/],
  [
    () =>
      ({ gainFrom }) =>
        void gainFrom('sword'),
    /no item "sword"/,
  ],
  [
    ({ notes }) =>
      () =>
        void notes.set('odds', { win: NaN }),
    /its notes: odds\.win: /,
  ],
])('a wrong answer is refused by name: %#', ([brain, message]) => {
  const play = () => playTicks(matchWith(brain), 12).game.saveMemories();
  expect(play).toThrow(message);
  expect(play).toThrow(/^mine, playing \w+, at [\d.]+ s: /);
});

import { expect, test } from 'vitest';
import { restoreSnapshot, takeSnapshot } from '../../src/index.ts';
import { playTicks, startMatch } from '../support/deathmatch.ts';

test('one seed gives one hash, even while other matches run in between', () => {
  const [first, second, other] = [7, 7, 8].map((seed) => startMatch({ seed }));
  playTicks(first, 1200);
  playTicks(second, 1200, () => other.step());
  expect(second.hash()).toBe(first.hash());
  expect(other.hash()).not.toBe(first.hash());
});

test('a snapshot restored into a fresh match plays on exactly as the original, minds included', () => {
  const original = playTicks(startMatch(), 1501);
  const copy = startMatch();
  restoreSnapshot(copy.game.world, takeSnapshot(original.game.world));
  for (const match of [original, copy]) playTicks(match, 1500);
  expect(copy.hash()).toBe(original.hash());
  expect(copy.game.saveMemories()).toEqual(original.game.saveMemories());
});

test('saving memories in mid-match does not change the match', () => {
  const saved = startMatch();
  for (let round = 0; round < 20; round++) playTicks(saved, 60).game.saveMemories();
  expect(saved.hash()).toBe(playTicks(startMatch(), 1200).hash());
});

test('a change to forgetting does not shift the spawns', () => {
  const spawns = (brain) => startMatch({ sides: [0, 1].map(() => ({ brain, size: 4 })) }).game.state.Position;
  expect(spawns('memory:forget=0.9')).toEqual(spawns('memory:forget=0'));
});

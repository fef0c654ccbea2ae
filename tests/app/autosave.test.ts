import { expect, onTestFinished, test, vi } from 'vitest';
import { mergeMemories } from '../../src/ai/bot-memory.ts';
import { Autosave } from '../../src/app/autosave.ts';
import { playTicks, startMatch } from '../support/deathmatch.ts';

const secondsWatched = (memories) =>
  memories.flatMap(({ tables }) => tables.rooms.records).reduce((sum, { watched }) => sum + watched, 0);

test.for([
  [false, true],
  [true, false],
  [false, false],
])('of two overlapping saves that succeed %j and %j, nothing is lost or counted twice', async (outcomes) => {
  vi.stubGlobal('window', { setInterval: () => 0 });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(() => void vi.unstubAllGlobals());
  let [stored, calls] = [[], 0];
  const store = {
    async append(base, mine) {
      if (!(await (outcomes[calls++] ?? true))) throw new Error('the disk is busy');
      stored = mergeMemories(base, mine, stored);
    },
    settle: async () => {},
  };
  const match = startMatch({ sides: [0, 1].map(() => ({ size: 1, brain: 'memory:forget=0,misremember=0' })) });
  const autosave = new Autosave(match, store, () => {});
  await Promise.all(outcomes.map(() => playTicks(match, 1200) && autosave.save()));
  playTicks(match, 1200);
  await autosave.stop();
  expect(secondsWatched(stored)).toBeCloseTo(secondsWatched(match.game.saveMemories()));
});

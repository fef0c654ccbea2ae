import { expect, test } from 'vitest';
import { Match, tictactoe } from '../../src/index.ts';
import { Database } from '../../src/storage/database.ts';
import { MemoryStore } from '../../src/storage/memory-store.ts';

test('a merge that is stopped half way frees the journal, and loses nothing', async () => {
  const database = new Database();
  const store = new MemoryStore(database, expect.unreachable);
  const learned = new Match(tictactoe, { settings: { games: 3 } }).playToEnd().game.saveMemories();
  await store.append([], learned);
  const settled = store.settle();
  await new Promise(setImmediate);
  store.stopSettling();
  await settled;
  expect(await (await database.open()).count('memoryJournal')).toBe(1);
  expect(await store.load()).toEqual(learned);
});

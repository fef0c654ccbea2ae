import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { InputError, Match, tictactoe } from '../../src/index.ts';
import { formatBackup, readBackup } from '../../src/storage/backup-file.ts';
import { putBack, readEverything, restore } from '../../src/storage/backup.ts';
import { Database } from '../../src/storage/database.ts';
import { MemoryStore } from '../../src/storage/memory-store.ts';
import { bundleSetAside } from '../../src/ui/storage/contents.ts';

let database;
beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  database = new Database();
});

const shelved = (key, value, version = 1) => ({ store: 'shelf', key, stored: { version, value } });
const read = (text) => readBackup(Buffer.from(text), 'mine.json');
const shelf = () => readEverything(database, ['shelf']);

test('any stored value comes back from a backup as it was', async () => {
  const awkward = fc.constantFrom('$', '$$', '$bytes:AA==', '$number:NaN', NaN, -Infinity, null, '\ud800');
  const values = [fc.string({ unit: 'binary' }), fc.integer(), fc.uint8Array(), awkward];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.anything({ values, maxDepth: 3 })), async (stored) => {
      const records = stored.map((value, index) => shelved(`key ${index}`, value));
      expect(read(await formatBackup(records).text())).toEqual(records);
    }),
  );
});

test('a backup opens with a BOM and CRLF, and one that is cut or changed anywhere opens or is refused', async () => {
  const records = [shelved('sound', Uint8Array.of(1, 2, 255)), shelved('name', 'x')];
  const text = await formatBackup(records).text();
  expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(records);
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(30), fc.string({ maxLength: 3 }), (at, cut, put) => {
      let outcome;
      try {
        outcome = read(text.slice(0, at) + put + text.slice(at + cut));
      } catch (error) {
        outcome = error;
      }
      return Array.isArray(outcome) || (outcome instanceof InputError && outcome.message.startsWith('mine.json: '));
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['{"format":"grudge-memories","version":1}', /not a grudge-backup file/],
  ['{"format":"grudge-backup","version":2}', /newer Grudge/],
  ['{"format":"grudge-backup","version":1,"records":[{"store":"x","key":1,"stored":1}]}', /records\[0\]\.store/],
  ['{"format":"grudge-backup","version":1,"records":[{"store":"shelf","key":1}]}', /records\[0\]\.stored/],
  ['{"format":"grudge-backup","version":1,"records":[{"store":"shelf","key":1,"stored":"$bytes:*"}]}', /base64/],
])('%s is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("restoring keeps what the backup lacks, sets aside what it replaces, and leaves a newer release's alone", async () => {
  const before = [shelved('changed', 'now'), shelved('extra', 1), shelved('newer', 1, 9), shelved('same', 1)];
  const backup = [shelved('changed', 'then'), shelved('newer', 2), shelved('same', 1)];
  await restore(database, before);
  expect(await restore(database, backup)).toEqual({ restored: 2, replaced: 1, skipped: 1 });
  expect(await shelf()).toEqual([backup[0], ...before.slice(1)]);

  const bundles = bundleSetAside(await readEverything(database));
  expect(bundles).toMatchObject([{ reason: 'replaced', records: [before[0]] }]);
  await putBack(database, bundles[0].keys);
  expect(await shelf()).toEqual(before);
  expect(bundleSetAside(await readEverything(database))).toMatchObject([{ records: [backup[0]] }]);
});

test('restoring twice is the same as once, and a restore that fails half way changes nothing', async () => {
  const backup = [shelved('a', 1), ...['memoryJournal', 'setAside'].map((store) => ({ store, key: 7, stored: 'x' }))];
  await restore(database, backup);
  const once = await readEverything(database);
  await restore(database, backup);
  await expect(restore(database, [shelved('a', 2), shelved('b', () => {})])).rejects.toThrow(/clone/i);
  expect(await readEverything(database)).toEqual(once);
});

test('learning that a backup holds unmerged counts once, however often it is restored', async () => {
  const memories = new MemoryStore(database, expect.unreachable);
  const learned = new Match(tictactoe, { settings: { games: 3 } }).playToEnd().game.saveMemories();
  await memories.append([], learned);
  const backup = await readEverything(database);
  for (let round = 0; round < 3; round++) {
    await restore(database, backup);
    expect(await memories.load()).toEqual(learned);
  }
});

test('importing memories sets aside those that they replace', async () => {
  const memories = new MemoryStore(database, expect.unreachable);
  const [few, many] = [1, 3].map((games) =>
    new Match(tictactoe, { settings: { games } }).playToEnd().game.saveMemories(),
  );
  await memories.append([], many);
  expect(await memories.import(few)).toMatchObject({ replaced: 1 });
  expect(await memories.load()).toEqual(few);
  await putBack(database, bundleSetAside(await readEverything(database))[0].keys);
  expect(await memories.load()).toEqual(many);
});

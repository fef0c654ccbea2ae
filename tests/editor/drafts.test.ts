import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DraftSaver } from '../../src/editor/drafts/draft-saver.ts';
import { Drafts } from '../../src/editor/drafts/drafts.ts';
import { basisOf } from '../../src/editor/drafts/sector-memories.ts';
import { Editor } from '../../src/editor/editor.ts';
import { renameSector } from '../../src/editor/edits.ts';
import { copyDrawing } from '../../src/editor/kinds/copy.ts';
import { drawingOf, levelOf } from '../../src/editor/kinds/kinds.ts';
import { unpackDrawing } from '../../src/editor/paint/packing.ts';
import { builtInLevel } from '../../src/level/built-in.ts';
import { levelToDocument } from '../../src/level/formats/native.ts';
import { Match } from '../../src/match/match.ts';
import { deathmatch } from '../../src/modes/deathmatch/mode.ts';
import { Database } from '../../src/storage/database.ts';
import { MemoryStore } from '../../src/storage/memory-store.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { blankEditor, levelIn, paint } from '../support/editor.ts';

const FIXTURE = JSON.parse(readFileSync(new URL('drafts-v1.json', import.meta.url), 'utf8'));
let database, memories, drafts, warnings;
const warn = (message) => warnings.push(message);

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  warnings = [];
  database = new Database();
  memories = new MemoryStore(database, warn);
  drafts = new Drafts({ shelf: new Shelf(database, warn), memories });
});

const store = async (key, value) => (await database.open()).put('shelf', value, key);
const storedLevels = async () => (await drafts.list()).map(({ drawing }) => levelOf(unpackDrawing(drawing)));

test('drafts stored in version 1 open as the levels that they were', async () => {
  for (const { key, stored } of FIXTURE) await store(key, stored);
  expect((await storedLevels()).map(levelToDocument)).toEqual(FIXTURE.map(({ level }) => level));
  expect(warnings).toEqual([]);
});

test.each([
  ['runs that do not fill the grid', (sheet) => sheet.runs.pop()],
  ['floor in a sector that it does not have', (sheet) => sheet.sectors.pop()],
])('a draft with %s is set aside, and the others open', async (_, damage) => {
  const [first, second] = structuredClone(FIXTURE);
  damage(first.stored.value.drawing.sheets[0]);
  for (const { key, stored } of [first, second]) await store(key, stored);
  expect(await storedLevels()).toMatchObject([{ title: second.level.title }]);
  expect(warnings).toEqual([expect.stringContaining('set aside')]);
});

test('a level is stored from its first stroke, and always as it last stood', async () => {
  const editor = blankEditor('bricks');
  const saver = new DraftSaver(editor, {}, drafts, warn);
  await saver.settled();
  expect(await drafts.list()).toEqual([]);
  for (let x = 0; x < 5; x++) paint(editor, 'brush', '2 hits', [x, 0]);
  editor.undo();
  await saver.settled();
  expect(await storedLevels()).toEqual([levelIn(editor)]);
});

test('when two tabs change one draft, both versions are kept', async () => {
  await store(FIXTURE[2].key, FIXTURE[2].stored);
  const [draft] = await drafts.list();
  const editors = [0, 1].map(() => new Editor(unpackDrawing(draft.drawing)));
  for (const [x, editor] of editors.entries()) {
    const saver = new DraftSaver(editor, draft, drafts, warn);
    paint(editor, 'brush', '9 hits', [x, 0]);
    await saver.settled();
  }
  expect(await storedLevels()).toEqual(expect.arrayContaining(editors.map(levelIn)));
  expect(warnings).toEqual([expect.stringContaining('another tab')]);
});

describe("the bots' memories of an edited arena", () => {
  const crucible = builtInLevel('crucible');
  const scopeOf = (level) => deathmatch.memoryScope(level);
  const scopes = async () => new Set((await memories.load()).map(({ scope }) => scope));
  const placesIn = (list, table) =>
    new Set(list.flatMap(({ tables }) => tables[table].records.map(({ place }) => place)));
  const countRecords = (list) =>
    list
      .map(({ bot, tables }) => [bot, Object.entries(tables).map(([name, { records }]) => [name, records.length])])
      .sort();
  let learned;
  beforeAll(
    () =>
      void (learned = new Match(deathmatch, { level: crucible, settings: { minutes: 1.5 } })
        .playToEnd()
        .game.saveMemories()),
  );

  async function copyCrucible() {
    await memories.replace(learned);
    const editor = new Editor(copyDrawing(drawingOf(crucible), 'Copy', 1));
    const saver = new DraftSaver(editor, { basis: basisOf(crucible, false) }, drafts, warn);
    saver.save();
    /** What the bots hold at the start of a match on the draft. */
    const play = async () => {
      await saver.settled();
      await drafts.prepareForPlay(saver.key, levelIn(editor));
      return new Match(deathmatch, { level: levelIn(editor), memories: await memories.load() }).startingMemories;
    };
    return { editor, saver, play };
  }

  test('those of a changed sector go, in every table, and the rest stay', async () => {
    const { editor, play } = await copyCrucible();
    paint(editor, 'brush', 'Wall', [10, 7]);
    const kept = await play();
    expect(placesIn(kept, 'rooms')).toEqual(new Set(['Furnace', 'Quench', 'Bellows']));
    expect(JSON.stringify(kept)).not.toContain('Anvil');
    expect([...placesIn(learned, 'items')]).toEqual(expect.arrayContaining(['3,2', '29,24']));
    expect([placesIn(kept, 'items').has('3,2'), placesIn(kept, 'items').has('29,24')]).toEqual([false, true]);
  });

  test('renaming, enlarging, and a stroke that is undone cost them nothing', async () => {
    const { editor, play } = await copyCrucible();
    for (const name of crucible.sectorNames) renameSector(editor, name, `Old "${name}"`);
    editor.changeSheet((sheet) => editor.kind.resize(sheet, 50, 40));
    paint(editor, 'fill', 'Wall', [2, 2]);
    editor.undo();
    expect(countRecords(await play())).toEqual(countRecords(learned));
  });

  test('a draft has one set however often it is edited, which goes with it; the original keeps its own', async () => {
    const { editor, saver, play } = await copyCrucible();
    const original = await memories.load(scopeOf(crucible));
    for (const x of [8, 9, 10]) {
      paint(editor, 'brush', 'Wall', [x, 7]);
      await play();
    }
    expect(await scopes()).toEqual(new Set([scopeOf(crucible), scopeOf(levelIn(editor))]));
    await drafts.remove(saver.key);
    expect(await memories.load()).toEqual(original);
  });

  test('a copy with only other items is not taken for its original', async () => {
    const { editor, play } = await copyCrucible();
    paint(editor, 'brush', 'Heavy', [3, 2]);
    expect(countRecords(await play())).toEqual(countRecords(learned));
    expect((await scopes()).size).toBe(2);
  });
});

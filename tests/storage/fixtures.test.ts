import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STORED_SOUND } from '../../src/audio/sound-slots.ts';
import { Drafts } from '../../src/editor/drafts/drafts.ts';
import { readFragment } from '../../src/editor/share-link.ts';
import { builtInLevel, deathmatch, Match, MODES, readLevel, readMemoryFile, readReplayFile } from '../../src/index.ts';
import { verifyReplay } from '../../src/index.ts';
import { STORED_SCORES } from '../../src/modes/breaker/view/high-scores.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { readEverything, restore } from '../../src/storage/backup.ts';
import { Database } from '../../src/storage/database.ts';
import { MemoryStore } from '../../src/storage/memory-store.ts';
import { ReplayStore } from '../../src/storage/replay-store.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { STORED_NAME } from '../../src/ui/online/player-name.ts';
import { STORED_SETTINGS } from '../../src/ui/settings/preferences.ts';
import { bundleSetAside } from '../../src/ui/storage/contents.ts';

const open = (read, name) => read(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)), name);
const roomsOf = (memories) => memories.map(({ tables }) => tables.rooms.records.map(({ place }) => place).toSorted());

test('a memory file of version 1 gives its bots what they knew', () => {
  const memories = open(readMemoryFile, 'memories-v1.json');
  const settings = { sides: [{ size: 1 }, { size: 1 }] };
  const { startingMemories } = new Match(deathmatch, { level: builtInLevel('crucible'), settings, memories });
  expect(roomsOf(startingMemories).flat().length).toBeGreaterThan(4);
  expect(roomsOf(startingMemories)).toEqual(roomsOf(memories.slice(0, 2)));
  expect(memories.map(({ bot }) => bot)).toContain('Quill');
});

test.each(['deathmatch', 'pong', 'breaker', 'tictactoe'])('a %s replay of version 1 opens', (name) => {
  const replay = open(readReplayFile, `replay-v1-${name}.grudge`);
  expect(replay.mode).toBe(name);
  expect(replay.commands.some(Boolean)).toBe(true);
  expect(MODES.find((mode) => mode.name === name).settings.safeParse(replay.setup.settings).success).toBe(true);
});

test('a tic-tac-toe replay of version 1 plays to its recorded end', () => {
  expect(verifyReplay(open(readReplayFile, 'replay-v1-tictactoe.grudge'), MODES, 'fixture').verified).toBe(true);
});

test.each([
  ['arena', 'Crucible'],
  ['board', 'Posts'],
  ['bricks', 'Classic'],
])('a level of version 1 opens: %s', (kind, title) => {
  expect(open(readLevel, `level-v1-${kind}.json`)).toMatchObject({ kind, title });
});

test('a shared link of version 1 opens', () => {
  const level = open((bytes) => readFragment(String(bytes).trim()), 'share-link-v1.txt');
  expect(level).toEqual(open(readLevel, 'level-v1-board.json'));
});

test('a backup of version 1 restores, and each kind of record in it opens', async () => {
  const database = new Database();
  const [shelf, memories] = [Shelf, MemoryStore].map((Store) => new Store(database, expect.unreachable));
  const replays = new ReplayStore(shelf);
  await restore(database, open(readBackup, 'backup-v1.json'));

  expect((await memories.load()).map(({ title }) => title)).toEqual(['Crucible', 'Crucible', 'Tic-tac-toe']);
  expect(await replays.list()).toMatchObject([{ id: 'first', isPinned: true }]);
  expect(readReplayFile(await replays.read('first'), 'first').mode).toBe('tictactoe');
  expect((await new Drafts({ shelf, memories }).list()).map(({ drawing }) => drawing.title)).toContain('Yard');
  expect((await shelf.get('sound/pong/outer-wall', STORED_SOUND)).bytes).toHaveLength(48);
  expect(await shelf.get('high-scores/breaker/0badf00d', STORED_SCORES)).toMatchObject([{ score: 420 }]);
  expect(await shelf.get('player-name', STORED_NAME)).toBe('Player One');
  expect(await shelf.get('settings', STORED_SETTINGS)).toMatchObject({ masterVolume: 35 });
  expect(bundleSetAside(await readEverything(database))).toMatchObject([
    { reason: 'damaged', records: [{ stored: { value: [NaN] } }] },
  ]);
});

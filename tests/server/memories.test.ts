import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { readMemoryFile } from '../../src/index.ts';
import { FolderVault } from '../../src/server/folder-vault.ts';
import { MemoryKeeper } from '../../src/server/memory-keeper.ts';
import { RedisVault } from '../../src/server/redis-vault.ts';
import { scratchFolder } from '../support/paths.ts';
import { enter, startMatchOf, startRedis, startServer, until } from '../support/server.ts';

const ROOM = { name: 'Host', mode: 'deathmatch' };
const SCOPE = 'deathmatch/test';
const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));
const secondsWatched = (memories) =>
  memories.flatMap(({ tables }) => tables.rooms.records).reduce((sum, { watched }) => sum + watched, 0);

/** A bot that has counted kills in each of these places. */
function memoryOf(killsByPlace) {
  const records = Object.entries(killsByPlace).map(([place, kills]) => ({
    place,
    age: 0,
    watched: kills,
    looks: kills,
    source: 'seen',
    facts: { kills },
  }));
  return [{ scope: SCOPE, title: 'Test', bot: 'Ash', tables: { rooms: { facts: { kills: 'total' }, records } } }];
}

/** Eight rooms that began from one memory each add a kill in the hall, and a place of their own. */
async function expectNothingErased(keepers) {
  const base = memoryOf({ hall: 2 });
  await keepers[0].save(SCOPE, [], base);
  const rooms = [0, 1, 2, 3, 4, 5, 6, 7];
  await Promise.all(
    rooms.map((room) => keepers[room % keepers.length].save(SCOPE, base, memoryOf({ hall: 3, [room]: 1 }))),
  );
  const [{ tables }] = await keepers[0].recall(SCOPE);
  const kills = Object.fromEntries(tables.rooms.records.map(({ place, facts }) => [place, facts.kills]));
  expect(kills).toEqual({ hall: 10, ...rooms.map(() => 1) });
}

test("rooms of one process on one arena keep each other's learning", async () => {
  await expectNothingErased([new MemoryKeeper(new FolderVault(scratchFolder()))]);
});

test("rooms of four processes that write to Redis at once keep each other's learning", async (context) => {
  const { url } = await startRedis(context);
  const connections = [1, 2, 3, 4].map(() => new Redis(url));
  onTestFinished(() => connections.forEach((redis) => redis.disconnect()));
  await expectNothingErased(connections.map((redis) => new MemoryKeeper(new RedisVault(redis))));
});

test('a file that cannot be read is named, and never written over', async () => {
  const folder = scratchFolder();
  const keeper = new MemoryKeeper(new FolderVault(folder));
  const path = join(folder, 'deathmatch-test.json');
  writeFileSync(path, '{"format":"grudge-memories","version":99}');
  await expect(keeper.save(SCOPE, [], memoryOf({ hall: 1 }))).rejects.toThrow(
    /deathmatch-test.json: written by a newer/,
  );
  expect(readFileSync(path, 'utf8')).toContain('99');
});

test('bots remember through kill -9, and SIGTERM saves, tells the players and exits cleanly', async () => {
  const data = scratchFolder();
  const stored = () => filesIn(data).flatMap((path) => readMemoryFile(readFileSync(path), path));
  const first = await startServer('--data', data);
  await startMatchOf(await enter(first.lobby.create(ROOM)));
  await until(() => secondsWatched(stored()) > 1);
  await first.stop('SIGKILL');
  const before = stored();

  const second = await startServer('--data', data);
  const watcher = await enter(second.lobby.create({ ...ROOM, spectate: true, watching: 'minds' }));
  await startMatchOf(watcher);
  const mirror = watcher.mirror.value;
  await until(() => mirror.knowsMinds);
  // What a bot brought from an earlier match is older than this one.
  const ages = mirror.match.game.saveMemories().flatMap(({ tables }) => tables.rooms.records.map(({ age }) => age));
  expect(Math.max(...ages)).toBeGreaterThan(60);

  expect(await second.stop('SIGTERM')).toBe(0);
  await until(() => watcher.status.value.kind === 'ended');
  expect(watcher.status.value.reason).toBe('The server has been shut down.');
  expect(stored()).not.toEqual(before);
  expect(second.logs.map(({ msg }) => msg).slice(-2)).toEqual(['room closed', 'stopped']);
});

test('SIGTERM ends a server whose log nobody reads any more', async () => {
  const server = await startServer();
  server.closeLog();
  expect(await server.stop('SIGTERM')).toBe(0);
});

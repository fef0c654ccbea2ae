import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { Lobby } from '../../src/net/lobby.ts';
import { enter, startMatchOf, startRedis, startServer, until } from '../support/server.ts';

const ROOM = { name: 'Host', mode: 'deathmatch', listed: true };

async function expectGoingOn({ mirror: { value: mirror }, status }) {
  mirror.step();
  const { tick } = mirror.match;
  await until(() => (mirror.step(), mirror.match.tick > tick + 10));
  expect(status.value.kind).toBe('connected');
}

test("two processes share a lobby and memories, and outlive each other's death and Redis's", async (context) => {
  const redis = await startRedis(context);
  const servers = await Promise.all([1, 2].map(() => startServer('--redis', redis.url, '--max-rooms-per-address', 30)));
  const [survivor, doomed] = servers;
  // As a browser would: every request names the page that it came from, whichever process it goes to.
  const [lobby, otherLobby] = servers.map(({ url }) => new Lobby(url, { origin: new URL(url).origin }));
  const hosts = [await enter(lobby.create(ROOM))];
  while ((await Promise.all(servers.map(({ health }) => health()))).some(({ rooms }) => rooms === 0)) {
    hosts.push(await enter(lobby.create(ROOM)));
  }
  const hostOn = ({ logs }) =>
    until(() => hosts.find(({ room }) => logs.some((entry) => room.value.code.startsWith(entry.room))));
  const [lucky, unlucky] = [await hostOn(survivor), await hostOn(doomed)];
  await until(async () => (await otherLobby.list()).rooms.length === hosts.length);
  const guest = await enter(otherLobby.join(lucky.room.value.code, { name: 'Guest' }));
  await Promise.all([startMatchOf(lucky, guest), startMatchOf(unlucky)]);

  const store = new Redis(redis.url);
  onTestFinished(() => store.disconnect());
  await until(async () => (await store.scard('grudge:scopes')) === 1);
  store.disconnect();

  await doomed.stop('SIGKILL');
  await until(() => unlucky.status.value.kind === 'ended');
  expect(unlucky.status.value.reason).toMatch(/the server that ran it has stopped/);
  await until(async () => (await lobby.list()).rooms.every(({ code }) => code !== unlucky.room.value.code));
  await expectGoingOn(guest);
  await enter(lobby.create(ROOM));

  redis.stop();
  await until(async () => (await survivor.health()).status === 'redis unreachable');
  await expect(lobby.create(ROOM)).rejects.toThrow('taking no players');
  await expectGoingOn(guest);
});

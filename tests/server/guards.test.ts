import { once } from 'node:events';
import { get } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { encodeCommands } from '../../src/net/command-bytes.ts';
import { Lobby } from '../../src/net/lobby.ts';
import { VERSION } from '../../src/net/protocol.ts';
import { reachableAt } from '../../src/server/addresses.ts';
import { GuardedSocket, MOST_UNREAD_BYTES } from '../../src/server/guarded-socket.ts';
import { expectRefusal } from '../support/cli.ts';
import { scratchFolder } from '../support/paths.ts';
import { enter, startMatchOf, startServer, until } from '../support/server.ts';

const ROOM = { name: 'Host', mode: 'deathmatch' };

async function post(server, path, body, headers = {}) {
  const response = await fetch(`${server.url}matchmake/${path}`, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

/** A bare socket to a seat in a room, with the handshake answered. */
async function openSocket(server, code, origin) {
  const { room, sessionId } = await post(
    server,
    `joinById/${code}`,
    JSON.stringify({ name: 'Bare', version: VERSION }),
  );
  const socket = new WebSocket(`${server.url}${room.processId}/${code}?sessionId=${sessionId}`, { origin });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send(Buffer.of(10));
  return socket;
}

const message = (body) => Buffer.concat([Buffer.of(17, 1), Buffer.from(JSON.stringify(body))]);

test('each kind of bad client is closed, loses its seat, and leaves the match running', async () => {
  const server = await startServer();
  const host = await enter(server.lobby.create(ROOM));
  await startMatchOf(host);
  const commands = (...list) => Buffer.of(17, 0, ...encodeCommands({ epoch: 0, list }));
  const noise = fc.sample(fc.uint8Array({ maxLength: 40 }), 6).map((bytes) => Buffer.from([17, 1, ...bytes]));
  const cases = [
    [[commands([-128, 0, 0, 0, 0])], 4400, /faster than full/],
    [[message({ type: 'teleport' })], 4400, /type/],
    [[Buffer.of(13, 0xdb, 0xff, 0xff, 0xff, 0xff)], 4400, /not a Grudge message/],
    [[Buffer.alloc(0)], 4400, /not a Grudge message/],
    [[Buffer.alloc(5000, 17)], 1009, /^$/],
    [Array(3000).fill(commands([1, 0, 0, 0, 0])), 4400, /too many messages/],
    ...noise.map((bytes) => [[bytes], 4400, /^message: /]),
  ];
  for (const [messages, code, reason] of cases) {
    const socket = await openSocket(server, host.room.value.code);
    const closed = once(socket, 'close');
    for (const bytes of messages) socket.send(bytes);
    const [closedWith, why] = await closed;
    expect([closedWith, String(why)]).toEqual([code, expect.stringMatching(reason)]);
  }
  await until(() => server.logs.filter(({ msg }) => msg === 'left').length === cases.length);
  const mirror = host.mirror.value;
  mirror.step();
  const { tick } = mirror.match;
  await until(() => (mirror.step(), mirror.match.tick > tick + 10));
  expect(host.status.value.kind).toBe('connected');
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

test('requests are checked for version, size, form and origin, and only the page is served', async () => {
  const server = await startServer();
  const body = (fields) => JSON.stringify({ ...ROOM, version: VERSION, ...fields });
  const foreign = 'http://elsewhere.example';
  expect(await post(server, 'create/match', body({ version: '0.0.1' }))).toEqual({
    status: 409,
    error: `This server runs Grudge ${VERSION}, and your page is of version 0.0.1. Reload the page.`,
  });
  expect(await post(server, 'create/match', '{')).toMatchObject({
    status: 400,
    error: expect.stringMatching('not valid JSON'),
  });
  expect(await post(server, 'create/match', body({ level: 'x'.repeat(530_000) }))).toMatchObject({ status: 413 });
  expect(await post(server, 'create/match', body(), { origin: foreign })).toMatchObject({ status: 403 });
  expect(await server.health()).toMatchObject({ status: 'ok', rooms: 0 });

  const { code } = (await enter(server.lobby.create(ROOM))).room.value;
  await expect(openSocket(server, code, foreign)).rejects.toThrow('403');
  await openSocket(server, code, new URL(server.url).origin);

  const statusOf = async (path) => (await once(get(server.url, { path }), 'response'))[0].resume().statusCode;
  expect(await statusOf('/')).toBe(200);
  for (const path of [
    '/../../package.json',
    '/%2e%2e/cli/main.js',
    '/..%2fcli/main.js',
    '/%',
    '/matchmake/create/match',
  ]) {
    expect([path, await statusOf(path)]).toEqual([path, 404]);
  }
});

test('each address has its own limits on rooms, players and requests; only a trusted proxy can name one', async () => {
  const limits = ['--max-rooms', 2, '--max-rooms-per-address', 1, '--max-players-per-address', 2];
  const [server, exposed] = await Promise.all([
    startServer(...limits, '--trust-proxy', '127.0.0.1'),
    startServer(...limits),
  ]);
  const from = (address, { url } = server) => new Lobby(url, { 'x-forwarded-for': address });

  const { code } = (await enter(from('2001:db8::1').create(ROOM))).room.value;
  await expect(from('2001:db8::2').create(ROOM)).rejects.toThrow('Your address already has 1 rooms');
  await enter(from('2001:db8::2').join(code, ROOM));
  await expect(from('2001:db8::3').join(code, ROOM)).rejects.toThrow('already has 2 players');
  await enter(from('192.0.2.1').create(ROOM));
  await expect(from('192.0.2.2').create(ROOM)).rejects.toThrow('all the rooms that it can run');

  const guesses = [];
  while (guesses.length < 81) guesses.push(await from('192.0.2.3').join('2'.repeat(12), ROOM).catch(String));
  expect(guesses.slice(-2)).toEqual([expect.stringMatching('No room'), expect.stringMatching('Too many requests')]);
  await enter(from('192.0.2.4').join(code, ROOM));

  await enter(from('192.0.2.1', exposed).create(ROOM));
  await expect(from('192.0.2.2', exposed).create(ROOM)).rejects.toThrow('Your address already has');
});

test('a reader that falls behind is dropped instead of being buffered for', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GuardedSocket });
  await once(server, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => void (reader.terminate(), server.close()));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(reader, 'open')]);
  reader.pause();
  const chunk = Buffer.alloc(65_536);
  let mostBuffered = 0;
  for (let sent = 0; sent < 2000 && socket.readyState === WebSocket.OPEN; sent++) {
    socket.send(chunk, {});
    mostBuffered = Math.max(mostBuffered, socket.bufferedAmount);
  }
  expect(socket.readyState).not.toBe(WebSocket.OPEN);
  expect(mostBuffered).toBeLessThan(MOST_UNREAD_BYTES + 2 * chunk.length);
});

test('a server that cannot start says why', async () => {
  const { port } = new URL((await startServer()).url);
  const serve = ['serve', '--host', '127.0.0.1', '--data', scratchFolder()];
  expectRefusal([...serve, '--port', port], /cannot listen on 127.0.0.1, port \d+: address already in use/);
  expectRefusal([...serve, '--port', 0, '--redis', 'localhost'], /--redis: must be a redis:/);
});

test('a server on all interfaces names its LAN address first, and one on a single address only that', () => {
  const one = (address, family = 'IPv4', internal = false) => [{ address, family, internal }];
  const interfaces = {
    lo: one('127.0.0.1', 'IPv4', true),
    docker: one('172.17.0.1'),
    six: one('fe80::1', 'IPv6'),
    wifi: one('192.168.1.20'),
  };
  expect(reachableAt({ address: '0.0.0.0', port: 5870 }, interfaces)).toEqual([
    '192.168.1.20:5870',
    '172.17.0.1:5870',
    '127.0.0.1:5870',
  ]);
  expect(reachableAt({ address: '::1', port: 80 }, interfaces)).toEqual(['[::1]:80']);
});

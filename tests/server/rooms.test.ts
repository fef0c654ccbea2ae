import { afterAll, beforeAll, expect, test } from 'vitest';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeCommand } from '../../src/index.ts';
import { levelToDocument } from '../../src/level/formats/native.ts';
import { formatCode, Lobby } from '../../src/net/lobby.ts';
import { arenaOf } from '../support/deathmatch.ts';
import { enter, launchServer, startMatchOf, startRelay, until } from '../support/server.ts';

const data = mkdtempSync(join(tmpdir(), 'grudge-'));
let server;
beforeAll(async () => void (server = await launchServer('--data', data, '--max-rooms-per-address', 50)));
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

const host = (options = {}, lobby = server.lobby) =>
  enter(lobby.create({ name: 'Host', mode: 'deathmatch', ...options }));
const joinRoomOf = (visit, options = {}, lobby = server.lobby) =>
  enter(lobby.join(visit.room.value.code, { name: 'Guest', ...options }));
const knownSectors = (visit) => Math.max(...visit.mirror.value.match.game.minds.RoomMemory.count);
const HALL = arenaOf(['#'.repeat(40), ...Array(5).fill(`#${'.'.repeat(38)}#`), '#'.repeat(40)], {
  title: '<b>Hall</b>',
});

test('quick match puts strangers in one room, on opposite teams and under different names', async () => {
  const visits = await Promise.all([1, 2].map(() => enter(server.lobby.quickMatch('deathmatch', 'Sam'))));
  await until(() => visits.every(({ room }) => room.value.players === 2));
  const { seats, startsInSeconds } = visits[0].room.value;
  expect(seats.slice(0, 3)).toEqual([
    { name: 'Sam', team: 0, holder: 'player' },
    { name: 'Sam 2', team: 1, holder: 'player' },
    { name: 'Cinder', team: 0, holder: 'bot' },
  ]);
  expect(startsInSeconds).not.toBeNull();
});

test('the lobby lists a public room, and a private one is found only by its code, however that is typed', async () => {
  const [secret, open] = [await host(), await host({ listed: true })];
  const { code } = secret.room.value;
  const rooms = await until(async () => {
    const listing = await server.lobby.list();
    return listing.rooms.some((room) => room.code === open.room.value.code) && listing.rooms;
  });
  expect(JSON.stringify([rooms, server.logs])).not.toContain(code);
  expect((await enter(server.lobby.quickMatch('deathmatch', 'Stranger'))).room.value.code).not.toBe(code);
  const guest = await enter(server.lobby.join(` ${formatCode(code).toLowerCase()} `, { name: 'Guest' }));
  expect(guest.room.value).toMatchObject({ code, players: 2, isHost: false });
  await expect(server.lobby.join('2'.repeat(12), { name: 'Guesser' })).rejects.toThrow('No room has that code');
});

test('sixteen people fit in a room, and the next can only watch', async () => {
  const first = await host({ settings: { sides: [{ size: 10 }, { size: 10 }] } });
  await Promise.all(Array.from({ length: 15 }, () => joinRoomOf(first)));
  await expect(joinRoomOf(first)).rejects.toThrow('Every seat in this room is taken');
  expect((await joinRoomOf(first, { spectate: true })).room.value).toMatchObject({
    players: 16,
    spectators: 1,
    seat: null,
  });
  await expect(joinRoomOf(await host({ watching: 'none' }), { spectate: true })).rejects.toThrow('no spectators');
});

test("a guest can change sides but not start the match, and then plays on the host's own arena", async () => {
  const first = await host({ level: levelToDocument(HALL) });
  const guest = await joinRoomOf(first);
  guest.send({ type: 'start' });
  for (const seat of [0, 99, 2]) guest.send({ type: 'sit', seat });
  await until(() => guest.room.value.seat === 2);
  expect(guest.room.value).toMatchObject({ phase: 'waiting', startsInSeconds: null });
  await startMatchOf(first, guest);
  expect(guest.mirror.value.match.setup.level).toEqual(HALL);

  const { match, viewer } = guest.mirror.value;
  await until(() => {
    writeCommand(match.game.Command, viewer, { moveX: 0, moveY: 0, aim: 12_800, buttons: 0 });
    for (const visit of [guest, guest, first, first]) visit.mirror.value.step();
    return first.mirror.value.match.game.state.Fighter.facing[viewer] === 12_800;
  });
});

test('a level or settings that a server cannot play are refused with the cause', async () => {
  const level = levelToDocument(HALL);
  await expect(host({ level: { ...level, spawns: [{ x: 0, y: 0 }] } })).rejects.toThrow(
    /spawns\[0\]: 0, 0 is not on the floor/,
  );
  await expect(host({ settings: { sides: [{ size: 40 }, { size: 1 }] } })).rejects.toThrow('at most 32 fighters');
  await expect(host({ mode: 'chess' })).rejects.toThrow('Only these games');
  await expect(host({ name: 'a\u202eb' })).rejects.toThrow('name: must not hold control characters');
});

test('minds are shown live only to spectators who are allowed, to everyone after the match, and a rematch follows', async () => {
  const player = await host({ watching: 'minds', settings: { minutes: 0.05 } });
  const spectator = await joinRoomOf(player, { spectate: true });
  const other = await host({ settings: { minutes: 0.05 } });
  const kept = await joinRoomOf(other, { spectate: true });
  await Promise.all([startMatchOf(player, spectator), startMatchOf(other)]);
  await until(() => spectator.mirror.value.knowsMinds && knownSectors(spectator) > 0);
  for (const { mirror } of [player, kept]) expect(mirror.value.knowsMinds).toBe(mirror.value.isOver);
  expect(kept.mirror.value.hasPicture).toBe(kept.mirror.value.isOver);

  await until(() => player.mirror.value.isOver && kept.mirror.value.isOver);
  expect(knownSectors(player)).toBeGreaterThan(0);
  expect(player.mirror.value.match.game.isOver()).toBe(true);
  const finished = player.mirror.value;
  player.send({ type: 'start' });
  await until(() => player.mirror.value !== finished && player.mirror.value.hasPicture);
  expect(player.mirror.value.knowsMinds).toBe(false);
});

test('a dropped player keeps the seat, and returns to it; one who leaves gives it up', async () => {
  const relay = await startRelay(server.url);
  const first = await host({ settings: { sides: [{ size: 1 }, { size: 1 }] } });
  const guest = await joinRoomOf(first, {}, new Lobby(relay.url));
  await startMatchOf(first, guest);
  const before = guest.mirror.value;
  relay.cut();
  await until(() => first.room.value.seats[1].holder === 'away' && guest.status.value.kind === 'returning');
  await expect(joinRoomOf(first)).rejects.toThrow('Every seat');
  await expect(server.lobby.resume(`${first.room.value.code}:guess`)).rejects.toThrow('invalid or expired');

  relay.mend();
  await until(() => guest.mirror.value !== before && guest.mirror.value.hasPicture);
  expect(guest.mirror.value.viewer).toBe(before.viewer);
  await until(() => first.room.value.seats[1].holder === 'player');
  guest.leave();
  await until(() => first.room.value.seats[1].holder === 'bot');
});

test("none of the above is logged as a fault of the server's", () => {
  expect(server.logs[0]).toMatchObject({ level: 'info', msg: 'listening' });
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { Lobby } from '../../src/net/lobby.ts';
import { BIN, scratchFolder } from './paths.ts';

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 20 });

/** Runs `grudge serve` on a free loopback port. `logs` fills with its log's entries; every line must be JSON. */
export async function launchServer(...flags) {
  const child = spawn(process.execPath, [
    BIN,
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--json',
    ...flags.map(String),
  ]);
  const logs = [];
  createInterface(child.stderr).on('line', (line) => logs.push(JSON.parse(line)));
  const exited = once(child, 'close').then(([code]) => code);
  const failed = exited.then((code) => [JSON.stringify({ code })]);
  const { url, code } = JSON.parse((await Promise.race([once(child.stdout, 'data'), failed]))[0]);
  if (!url) throw new Error(`grudge serve exited with ${code}`);
  return {
    url,
    logs,
    closeLog: () => child.stderr.destroy(),
    lobby: new Lobby(url),
    health: async () => (await fetch(`${url}healthz`)).json(),
    /** Resolves to the exit code. */
    stop: (signal = 'SIGKILL') => (child.kill(signal), exited),
  };
}

/** A server that lasts until the test ends. */
export async function startServer(...flags) {
  const server = await launchServer(...(flags.includes('--data') ? [] : ['--data', scratchFolder()]), ...flags);
  onTestFinished(() => void server.stop());
  return server;
}

/** Waits until a visit has heard of its room. The visit ends with the test. */
export async function enter(joining) {
  const visit = await joining;
  onTestFinished(() => visit.leave());
  await until(() => visit.room.value);
  return visit;
}

/** Has the host start the match, and waits until everyone has its first frame. */
export async function startMatchOf(host, ...others) {
  host.send({ type: 'start' });
  await until(() => [host, ...others].every((visit) => visit.mirror.value?.hasPicture));
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Loopback ports for programs that cannot be asked to find their own. */
export async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer());
  const ports = await Promise.all(probes.map(listen));
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

/** Without the program the test is skipped, except in CI. */
export function needProgram(context, program, versionFlag) {
  const isInstalled = spawnSync(program, [versionFlag]).status === 0;
  if (process.env.CI === 'true') expect(isInstalled, `CI needs ${program} on the PATH`).toBe(true);
  context.skip(!isInstalled, `no ${program} on the PATH`);
}

/** Debian's redis-server, on loopback until the test ends. */
export async function startRedis(context) {
  needProgram(context, 'redis-server', '--version');
  const [port] = await freePorts(1);
  const child = spawn('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    '--dir',
    scratchFolder(),
  ]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await until(() => output.includes('Ready to accept'));
  return { url: `redis://127.0.0.1:${port}`, stop: () => child.kill('SIGKILL') };
}

/** A TCP relay to a server on loopback, which a test can cut and mend as it would a cable. It can add a delay. */
export async function startRelay(serverUrl, { roundTripMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      let inOrder = Promise.resolve();
      const later = (deliver) => {
        const delay = sleep((roundTripMs + jitterMs * (2 * Math.random() - 1)) / 2);
        inOrder = Promise.all([inOrder, delay]).then(deliver);
      };
      sockets.add(from.setNoDelay());
      from.on('error', () => {});
      from.on('data', (chunk) => later(() => to.write(chunk)));
      from.on('close', () => later(() => to.end()));
    }
  });
  const port = await listen(relay);
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void (cut(), relay.close()));
  return { port, url: `http://127.0.0.1:${port}/`, cut, mend: () => void (isCut = false) };
}

// What rooms of four people and four bots cost one server process, over loopback and in real time. The scripted
// players run in a second process. `--seconds 600` checks that memory stays flat, and short `--minutes` that
// matches leave nothing behind.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { pino } from 'pino';
import { serve } from '../src/server/serve.ts';
import { Crowd, type CrowdTotals } from './workloads/crowd.ts';
import { heldBytes, printResult } from './workloads/measure.ts';

const PEOPLE = 4;
const SAMPLE_SECONDS = 60;

const { values } = parseArgs({
  options: {
    rooms: { type: 'string', default: '150' },
    seconds: { type: 'string', default: '30' },
    warmup: { type: 'string', default: '10' },
    minutes: { type: 'string', default: '5' },
    'crowd-for': { type: 'string' },
  },
});
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];

async function runCrowd(url: string): Promise<void> {
  const crowd = new Crowd();
  process.on('message', () => process.send!(crowd.totals())).on('disconnect', () => process.exit());
  for (let room = 0; room < rooms; room++)
    await crowd.fillRoom(url, `2001:db8:${room.toString(16)}::1`, PEOPLE, Number(values.minutes));
  crowd.play();
  process.send!('seated');
}

async function measure(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'grudge-bench-'));
  const server = await serve({
    host: '127.0.0.1',
    port: 0,
    pageFolder: data,
    data,
    trustProxy: ['127.0.0.1'],
    maxRooms: rooms,
    maxRoomsPerAddress: 1,
    maxPlayersPerAddress: PEOPLE,
    log: pino({ level: 'warn' }, process.stderr),
  });
  const emptyBytes = heldBytes();
  const crowd = fork(fileURLToPath(import.meta.url), [...process.argv.slice(2), '--crowd-for', server.urls[0]], {
    execArgv: [],
  });
  crowd.on('exit', (code) => code && process.exit(code));
  await once(crowd, 'message');
  const read = async (): Promise<CrowdTotals & { cpuMs: number; atMs: number; lostTicks: number }> => {
    crowd.send('totals');
    const [totals] = (await once(crowd, 'message')) as [CrowdTotals];
    const { user, system } = process.cpuUsage();
    return { ...totals, cpuMs: (user + system) / 1000, atMs: performance.now(), lostTicks: server.health().lostTicks };
  };
  const heldMb = [];
  await sleep(Number(values.warmup) * 1000);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const before = await read();
  let after = before;
  for (let left = seconds; left > 0; left -= SAMPLE_SECONDS) {
    await sleep(Math.min(left, SAMPLE_SECONDS) * 1000);
    after = await read();
    heldMb.push(heldBytes() / 2 ** 20);
  }

  const perPlayerSecond = (field: keyof CrowdTotals): number =>
    (after[field] - before[field]) / (rooms * PEOPLE) / ((after.atMs - before.atMs) / 1000);
  printResult({
    rooms,
    players: rooms * PEOPLE,
    dropped: after.dropped,
    ticksPerSecond: perPlayerSecond('ticksSeen'),
    lostTicks: after.lostTicks - before.lostTicks,
    // Every thread of the process, the collector's and the disk's included.
    coreShare: (after.cpuMs - before.cpuMs) / (after.atMs - before.atMs),
    loopDelayP99Ms: delay.percentile(99) / 1e6,
    downKbPerSecond: perPlayerSecond('bytesDown') / 1000,
    upKbPerSecond: perPlayerSecond('bytesUp') / 1000,
    heldKbPerRoom: (heldMb.at(-1)! * 2 ** 20 - emptyBytes) / 1024 / rooms,
    heldMbByMinute: heldMb,
    residentMb: process.memoryUsage.rss() / 2 ** 20,
  });
  crowd.disconnect();
  await server.close();
  rmSync(data, { recursive: true });
  process.exit();
}

await (values['crowd-for'] ? runCrowd(values['crowd-for']) : measure());

// What a user waits for at the command line, from start to exit. Needs a build.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatLevel } from '../src/level/formats/native.ts';
import { generateRooms } from '../src/level/generate-rooms.ts';
import { printResult, timeCalls } from './workloads/measure.ts';

const BIN = fileURLToPath(new URL(/* @vite-ignore */ '../bin/grudge.js', import.meta.url));
const RUNS = 3;

const folder = mkdtempSync(join(tmpdir(), 'grudge-bench-'));
const [level, memories, replay] = ['rooms.json', 'bots.json', 'match.grudge'].map((name) => join(folder, name));
writeFileSync(level, formatLevel(generateRooms('Rooms', 22, 22, 1)));

function milliseconds(...args: (string | number)[]): number {
  const run = (): void => void execFileSync(process.execPath, args.map(String), { stdio: 'ignore' });
  return Math.round(Array.from({ length: RUNS }, () => timeCalls(1, run) / 1000).toSorted((a, b) => a - b)[RUNS >> 1]);
}

const crowd = [BIN, 'match', '--level', level, '--size', 16];
const duel = [BIN, 'duel', 'memory', 'amnesiac', '--matches', 12, '--workers'];
execFileSync(process.execPath, [...crowd, '--save-memories', memories].map(String), { stdio: 'ignore' });
printResult({
  bareNodeMs: milliseconds('-e', '0'),
  versionMs: milliseconds(BIN, '--version'),
  matchMs: milliseconds(BIN, 'match', '--record', replay),
  replayMs: milliseconds(BIN, 'replay', replay),
  duelOneCoreMs: milliseconds(...duel, 1),
  duelTwoCoresMs: milliseconds(...duel, 2),
  largeStartMs: milliseconds(...crowd, '--minutes', 0.001),
  largeMemoryMb: statSync(memories).size / 2 ** 20,
  largeStartLoadAndSaveMs: milliseconds(
    ...crowd,
    '--minutes',
    0.001,
    '--memories',
    memories,
    '--save-memories',
    memories,
  ),
});
rmSync(folder, { recursive: true });

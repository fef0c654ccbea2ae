import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatLevel } from '../../src/level/formats/native.ts';
import { generateRooms } from '../../src/level/generate-rooms.ts';
import { median, timeCalls } from '../workloads/measure.ts';
import { BIN } from './paths.ts';
import { NEED, timing, type Timing } from './timing.ts';

const DUEL_MATCHES = 40;

function timeNode(runs: number, args: (string | number)[]): number {
  const run = (): void =>
    void execFileSync(process.execPath, args.map(String), { stdio: ['ignore', 'ignore', 'inherit'] });
  return median(Array.from({ length: runs }, () => timeCalls(1, run) / 1000));
}

/** Each from its start to its exit, by the clock. */
export function timeCommands(): Timing[] {
  const folder = mkdtempSync(join(tmpdir(), 'grudge-bench-'));
  const [level, memories, replay] = ['rooms.json', 'bots.json', 'match.grudge'].map((name) => join(folder, name));
  const grudge = (runs: number, ...args: (string | number)[]): number => timeNode(runs, [BIN, ...args]);
  const duel = (matches: number, workers: number): number =>
    grudge(1, 'duel', 'memory', 'amnesiac', '--matches', matches, '--workers', workers);
  try {
    writeFileSync(level, formatLevel(generateRooms('Rooms', 22, 22, 1)));
    const crowd = ['match', '--level', level, '--size', 16];
    grudge(1, ...crowd, '--save-memories', memories);
    const brief = [...crowd, '--minutes', 0.001];
    const remembering = [...brief, '--memories', memories, '--save-memories', memories];
    const size = `${(statSync(memories).size / 1e6).toFixed(1)} MB`;
    return [
      timing(
        '`grudge --version`',
        `Node alone: ${Math.round(timeNode(5, ['-e', 0]))} ms`,
        grudge(5, '--version'),
        NEED.prompt,
      ),
      timing('`grudge match`, recorded', '4 v 4, 5 min', grudge(3, 'match', '--record', replay), NEED.load),
      timing('`grudge replay`', '4 v 4, 5 min', grudge(3, 'replay', replay), NEED.load),
      timing('`grudge match`, to its first ticks', '32 bots, 484 rooms', grudge(3, ...brief), NEED.load),
      timing('`grudge match`, loading and saving', `${size} of memories`, grudge(3, ...remembering), NEED.load),
      timing('`grudge duel`, two workers', '2 matches', duel(2, 2), NEED.load + 2 * NEED.match),
      timing('`grudge duel`, one worker', `${DUEL_MATCHES} matches`, duel(DUEL_MATCHES, 1), DUEL_MATCHES * NEED.match),
      timing('`grudge duel`, two workers', `${DUEL_MATCHES} matches`, duel(DUEL_MATCHES, 2), DUEL_MATCHES * NEED.match),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DATA, generate } from './peers.ts';

export type Result = Record<string, number>;

/** One workload, run by us and by a peer with the same flags. */
export interface Contest {
  readonly benchmark: string;
  readonly label: string;
  readonly peerScript: string;
  readonly flags: Record<string, string | number>;
  /** Microseconds for one unit of the work. */
  readonly cost: (result: Result) => number;
  /** Why two results cannot be compared, if they cannot. */
  readonly fault: (ours: Result, theirs: Result) => string | undefined;
}

const COUNTER_TOLERANCE = 0.15;
const CROWDS = [
  { bots: 8, ticks: 300_000, warmup: 60_000 },
  { bots: 64, ticks: 36_000, warmup: 12_000 },
  { bots: 256, ticks: 9000, warmup: 3000 },
  { bots: 1024, ticks: 1800, warmup: 1200 },
  { bots: 4096, ticks: 240, warmup: 660 },
];

function crowdContests(folder: string, benchmark: string, fault: Contest['fault']): Contest[] {
  return CROWDS.map((crowd) => ({
    benchmark,
    label: `${crowd.bots} bots`,
    peerScript: 'yuka-patrol.mjs',
    flags: { map: generate(folder, Math.max(4, crowd.bots / 2)), ...crowd },
    cost: ({ usPerTick }) => usPerTick / crowd.bots,
    fault,
  }));
}

function pathContests(folder: string): Contest[] {
  const maps = join(DATA, 'movingai');
  const files = existsSync(maps) ? readdirSync(maps) : [];
  const real = files
    .filter((file) => file.endsWith('.map'))
    .map((map) => {
      const scen = files.find((file) => file.startsWith(map.replace('.map', '')) && file.endsWith('.scen'))!;
      return { label: map, map: join(maps, map), scen: join(maps, scen) };
    });
  const generated = { label: '256 generated rooms', map: generate(folder, 256), scen: generate(folder, 256, 1000) };
  return [generated, ...real].map(({ label, ...inputs }) => ({
    benchmark: 'paths',
    label,
    peerScript: 'pathfinding-jps.mjs',
    flags: { ...inputs, seconds: 0.5 },
    cost: ({ queriesPerSecond }) => 1e6 / queriesPerSecond,
    fault: (ours, theirs) =>
      ours.wrong + theirs.wrong > 0 || ours.checked !== theirs.checked ? 'wrong paths' : undefined,
  }));
}

function ballContests(folder: string): Contest[] {
  return [0.2, 2].map((speed) => ({
    benchmark: 'balls',
    label: `${speed} cells a tick`,
    peerScript: 'matter-balls.mjs',
    flags: { map: generate(folder, 16), balls: 250, ticks: 2000, speed },
    cost: ({ usPerBallStep }) => usPerBallStep,
    fault: (ours, theirs) => (ours.escaped + theirs.escaped > 0 ? 'balls escaped' : undefined),
  }));
}

export function listContests(folder: string): Contest[] {
  const countersDiffer: Contest['fault'] = (ours, theirs) =>
    ['sightings', 'arrivals', 'cellsWalked']
      .filter((counter) => !(Math.abs(ours[counter] / theirs[counter] - 1) <= COUNTER_TOLERANCE))
      .map((counter) => `${counter} differ`)
      .at(0);
  return [
    ...crowdContests(folder, 'patrol', countersDiffer),
    ...crowdContests(folder, 'deathmatch', ({ kills }) => (kills > 0 ? undefined : 'nobody fought')),
    ...pathContests(folder),
    ...ballContests(folder),
  ];
}

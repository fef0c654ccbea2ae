import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from '../workloads/measure.ts';
import { bundle } from './bundle.ts';
import { listContests, type Contest, type Result } from './contests.ts';
import { installPeers, PEERS } from './peers.ts';

function run(script: string, { flags }: Contest): Result {
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', script, ...args], { encoding: 'utf8' }));
}

function figure(value: number): string {
  return Number.isFinite(value) ? String(Number(value.toPrecision(3))) : '';
}

/** Runs every workload beside its peer, interleaved in fresh processes, and prints a Markdown table of medians. */
export async function compare(args: string[]): Promise<boolean> {
  const { values } = parseArgs({ args, options: { runs: { type: 'string', default: '5' }, only: { type: 'string' } } });
  if (!existsSync(PEERS)) {
    console.error("The peers' benchmark scripts are absent. Set GRUDGE_PEERS to their folder, or name one benchmark.");
    return false;
  }
  const folder = installPeers();
  const scripts = new Map<string, string>();
  let allValid = true;
  console.log(
    '| Workload | Ours (µs) | Peer (µs) | Ratio | Set-up (ms) | Memory (MB) |\n| --- | --: | --: | --: | --: | --: |',
  );
  for (const contest of listContests(folder)) {
    const { benchmark, label, cost } = contest;
    if (values.only?.split(',').includes(benchmark) === false) continue;
    if (!scripts.has(benchmark)) scripts.set(benchmark, await bundle(benchmark));
    const rounds = Array.from({ length: Number(values.runs) }, () => ({
      theirs: run(join(folder, contest.peerScript), contest),
      ours: run(scripts.get(benchmark)!, contest),
    }));
    const ours = (read: (result: Result) => number): number => median(rounds.map((round) => read(round.ours)));
    const theirs = median(rounds.map((round) => cost(round.theirs)));
    const fault = rounds.map((round) => contest.fault(round.ours, round.theirs)).find(Boolean);
    const ratio = fault ? `void: ${fault}` : `${figure(theirs / ours(cost))}x`;
    const setup = [ours(({ setupMs }) => setupMs), ours(({ setupKb }) => setupKb / 1024)].map(figure);
    console.log(`| ${[`${benchmark}, ${label}`, figure(ours(cost)), figure(theirs), ratio, ...setup].join(' | ')} |`);
    allValid &&= fault === undefined;
  }
  return allValid;
}

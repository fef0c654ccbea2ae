import { availableParallelism } from 'node:os';
import type { BoutResult } from '../lab/bout.ts';
import { planBouts, type Bout, type Duel } from '../lab/duel.ts';
import { InputError } from '../level/input-error.ts';
import type { WorkerAnswer } from './duel-worker.ts';
import { startProgress } from './output.ts';

/** Plays a duel's bouts on a pool of threads, with a progress bar. */
export async function playOnThreads(duel: Duel, workers: number = availableParallelism()): Promise<BoutResult[]> {
  const { Piscina } = await import('piscina');
  const bouts = planBouts(duel);
  const threads = Math.min(workers, bouts.length);
  const pool = new Piscina<Bout, WorkerAnswer>({
    filename: new URL(/* @vite-ignore */ 'duel-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: duel,
  });
  const progress = startProgress(bouts.length);
  const play = async (bout: Bout): Promise<BoutResult> => {
    const answer = await pool.run(bout);
    if ('refusal' in answer) throw new InputError(answer.refusal);
    progress.increment();
    return answer;
  };
  try {
    return await Promise.all(bouts.map(play));
  } finally {
    progress.stop();
    await pool.destroy();
  }
}

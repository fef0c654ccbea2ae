import { workerData } from 'node:worker_threads';
import { playBout, type BoutResult } from '../lab/bout.ts';
import type { Bout, Duel } from '../lab/duel.ts';
import { InputError } from '../level/input-error.ts';
import { loadBrains } from './brains.ts';

/** An error loses its class between threads, so a user's mistake comes back as its message. */
export type WorkerAnswer = BoutResult | { refusal: string };

export default async function playInWorker(bout: Bout): Promise<WorkerAnswer> {
  const duel = workerData as Duel;
  try {
    return playBout(duel, bout, await loadBrains(duel.brains));
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

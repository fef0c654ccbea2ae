import { startMatch, type BoutResult } from '../../lab/bout.ts';
import { planBouts, type Duel } from '../../lab/duel.ts';

/** Plays a duel on every core, reporting each bout as it ends. Aborting the signal stops it at once, without error. */
export async function runDuel(duel: Duel, signal: AbortSignal, onResult: (result: BoutResult) => void): Promise<void> {
  const bouts = planBouts(duel);
  // Refuses a bad brain or level before any worker starts.
  startMatch(duel, bouts[0]);
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, bouts.length) },
    () => new Worker(new URL('./duel-worker.ts', import.meta.url), { type: 'module' }),
  );
  const waiting = bouts.values();
  const work = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      const takeNext = (): void => {
        const { done, value: bout } = waiting.next();
        if (done) resolve();
        else worker.postMessage({ duel, bout });
      };
      worker.addEventListener('message', ({ data }: MessageEvent<BoutResult>) => {
        onResult(data);
        takeNext();
      });
      worker.addEventListener('error', ({ message }) =>
        reject(new Error(`The duel failed: ${message ?? 'a worker did not load'}`)),
      );
      signal.addEventListener('abort', () => resolve());
      takeNext();
    });
  try {
    await Promise.all(workers.map(work));
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

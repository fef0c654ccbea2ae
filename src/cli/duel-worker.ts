import { workerData } from 'piscina';
import { playBout, type BoutResult } from '../lab/bout.ts';
import type { Bout, Duel } from '../lab/duel.ts';

export default function playInWorker(bout: Bout): BoutResult {
  return playBout(workerData as Duel, bout);
}

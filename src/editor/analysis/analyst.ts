import { wrap } from 'comlink';
import type { Problem } from '../../level/problems/index.ts';
import type { Sheet } from '../paint/sheet.ts';

/** Up to here a stroke's sectors and problems take less than a click's wait. Only arenas can be larger. */
const MOST_CELLS_ON_THE_PAGE = 256 * 256;

/** The passes over a whole arena, in a worker. They reject if it cannot be loaded. */
export interface Analysis {
  settle(before: Sheet, after: Sheet): Promise<Sheet>;
  findProblems(sheet: Sheet): Promise<Problem[]>;
}

function startAnalyst(): Analysis {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Analysis>(worker);
  const waiting = new Set<(cause: unknown) => void>();
  let hasFailed = false;
  worker.addEventListener('error', (event) => {
    hasFailed = true;
    for (const reject of waiting) reject(event);
  });
  const unlessFailed = <Answer>(asked: Promise<Answer>): Promise<Answer> =>
    new Promise((resolve, reject) => {
      if (hasFailed) return reject(new Error("The editor's worker could not be loaded"));
      waiting.add(reject);
      void asked.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  return {
    settle: (before, after) => unlessFailed(remote.settle(before, after)),
    findProblems: (sheet) => unlessFailed(remote.findProblems(sheet)),
  };
}

let analyst: Analysis | undefined;

/** The page's one worker, or nothing for a sheet too small to need it. */
export function analystFor({ cells }: Sheet): Analysis | undefined {
  return cells.length > MOST_CELLS_ON_THE_PAGE ? (analyst ??= startAnalyst()) : undefined;
}

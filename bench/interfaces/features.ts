// Features that have a benchmark of their own, each run in a fresh process on a small and a large input.
import { execSync } from 'node:child_process';
import { TICKS_PER_SECOND } from '../../src/engine/world.ts';
import { ROOT } from './paths.ts';
import { NEED, timing, type Timing } from './timing.ts';

function runBench<Result = Record<string, number>>(command: string): Result {
  const output = execSync(`npm run -s bench -- ${command}`, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
  return JSON.parse(output.toString()) as Result;
}

export function timeSeeks(): Timing[] {
  return [
    ['8 bots, 10 min', '--bots 8 --minutes 10'],
    ['32 bots, 3 min', '--bots 32 --minutes 3 --level citadel'],
  ].flatMap(([input, flags]) => {
    const { firstSeekMs, worstSeekMs } = runBench(`rewind ${flags} --rounds 0`);
    return [
      timing('Seek, just after opening', input, firstSeekMs, NEED.click),
      timing('Seek, the worst of 200', input, worstSeekMs, NEED.click),
    ];
  });
}

const FORMATS = {
  movingAi: 'Moving AI',
  tmxCsv: 'Tiled XML, CSV',
  tmxZlib: 'Tiled XML, zlib',
  tmj: 'Tiled JSON',
  native: 'native',
  lbreakout: 'LBreakout2',
};

export function timeImporters(): Timing[] {
  const results = runBench<Record<string, Record<string, { readyMs: number }>>>('levels --sides 64,1024');
  return Object.entries(FORMATS).flatMap(([format, name]) =>
    Object.entries(results[format]).map(([size, { readyMs }], index) =>
      timing(`Import to first tick: ${name}`, size, readyMs, index === 0 ? NEED.click : NEED.load),
    ),
  );
}

type Crowd = Record<'observeAndTellAll' | 'choose' | 'advanceOneFrame', { ns: number }> &
  Record<'minds' | 'saveMs' | 'openMs' | 'savedBytes', number>;

/** Grudge's own bots think twice a second. */
const THOUGHTS_PER_FRAME = 2 / TICKS_PER_SECOND;

export function timeLibrary(): Timing[] {
  return runBench<{ crowds: Crowd[] }>('memory --minds 100 --minds 10000 --calls 200000').crowds.flatMap((crowd) => {
    const { minds, observeAndTellAll, choose, advanceOneFrame, saveMs, openMs, savedBytes } = crowd;
    const frameNs = minds * THOUGHTS_PER_FRAME * (observeAndTellAll.ns + choose.ns) + advanceOneFrame.ns;
    const input = `${minds.toLocaleString('en')} minds`;
    const saved = `${input}, ${(savedBytes / 1e6).toFixed(1)} MB`;
    return [
      timing("Library: a frame's calls", input, frameNs / 1e6, NEED.frame),
      timing('Library: `save` or `openMinds`', saved, Math.max(saveMs, openMs), minds > 100 ? NEED.load : NEED.click),
    ];
  });
}

export function timeServer(): Timing[] {
  const tickMs = 1000 / TICKS_PER_SECOND;
  return [2, 75].map((rooms) => {
    const { coreShare } = runBench(`server --rooms ${rooms} --warmup ${rooms > 2 ? 6 : 2} --seconds 4`);
    return timing('A server tick', `${rooms} rooms`, coreShare * tickMs, tickMs);
  });
}

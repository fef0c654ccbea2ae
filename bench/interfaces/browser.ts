import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { findChromium, LAUNCH_ARGS } from '../../scripts/chromium.ts';
import { BIN } from './paths.ts';

/** Gives a blank tab with empty storage and cache, in which `/` is the built page. */
export type Visit = <Result>(use: (page: Page) => Promise<Result>) => Promise<Result>;

/** Runs in the page. Software WebGL would take both cores, so all is done but the drawing itself. */
function skipDrawing(): void {
  for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'clear'] as const) {
    WebGL2RenderingContext.prototype[call] = (): void => {};
  }
}

export async function withBrowser<Result>(use: (visit: Visit) => Promise<Result>): Promise<Result> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('There is no Chromium on the PATH or in CHROMIUM_PATH');
  const browser = await chromium.launch({ executablePath, args: LAUNCH_ARGS });
  const server = spawn(process.execPath, [BIN, 'play', '--port', '0', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const { url } = JSON.parse(String((await once(server.stdout, 'data'))[0])) as { url: string };
    return await use(async (work) => {
      const page = await browser.newPage({
        baseURL: url,
        viewport: { width: 1280, height: 720 },
        serviceWorkers: 'block',
      });
      await page.addInitScript(skipDrawing);
      return work(page).finally(() => page.close());
    });
  } finally {
    server.kill();
    await browser.close();
  }
}

interface TraceEvent {
  readonly pid: number;
  readonly tid: number;
  /** CPU microseconds. */
  readonly tdur?: number;
  readonly args?: { name?: string };
}

/** The CPU milliseconds of the longest task on the page's main thread during some work. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const times = traceEvents.filter((event) => mainThreads.has(threadOf(event))).map(({ tdur = 0 }) => tdur);
  return times.reduce((most, time) => Math.max(most, time), -Infinity) / 1000;
}

import type { Page } from '@playwright/test';
import type { App } from '../../src/app/app.ts';
import { TICKS_PER_SECOND } from '../../src/engine/world.ts';
import { median } from '../workloads/measure.ts';
import { longestTask, withBrowser } from './browser.ts';
import { NEED, timing, type Timing } from './timing.ts';

declare const grudge: App;

/** 10 Mbit/s, with a round trip of 40 ms. */
const LINK = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const FRAMES = 90;
/** Time for the inspector to read the match so far. */
const JOURNAL_MS = 1500;
const MATCHES = [
  { input: '8 bots', query: 'level=depot&fighters=8' },
  { input: '32 bots, 506 sectors', query: 'level=citadel&fighters=32' },
];

/** The page's clock once a frame of a screen has been drawn, and the kilobytes fetched by then. */
function waitForScreen(page: Page, screen: string): Promise<{ ms: number; kilobytes: number }> {
  return page.evaluate(async (wanted) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`main[data-screen=${wanted}]`));
    await new Promise(requestAnimationFrame);
    const fetched = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    const bytes = (fetched as PerformanceResourceTiming[]).reduce(
      (sum, { encodedBodySize }) => sum + encodedBodySize,
      0,
    );
    return { ms: performance.now(), kilobytes: Math.round(bytes / 1000) };
  }, screen);
}

async function timeClick(page: Page, name: string): ReturnType<typeof waitForScreen> {
  const button = page.getByRole('button', { name, exact: true });
  const startMs = await button.evaluate(
    (element: HTMLElement) => (setTimeout(() => element.click()), performance.now()),
  );
  const { ms, kilobytes } = await waitForScreen(page, 'running');
  return { ms: ms - startMs, kilobytes };
}

/** The main thread's mean CPU time a frame in scripts, styles and layout. Frames are made 1/60 s long for the game. */
async function timeFrames(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (frames: number): Promise<number> => {
    await page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, frames);
    const { metrics } = await session.send('Performance.getMetrics');
    const spent = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return 1000 * spent.reduce((sum, { value }) => sum + value, 0);
  };
  const before = await read(FRAMES / 2);
  const after = await read(FRAMES);
  await session.detach();
  return (after - before) / FRAMES;
}

/** Runs in the page, so that a slow machine's frames play one tick each, as they do at full speed. */
function steadyFrames(): void {
  const request = requestAnimationFrame;
  let [frames, latestMs] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (nowMs !== latestMs) [frames, latestMs] = [frames + 1, nowMs];
      callback((frames * 1000) / 60);
    });
}

async function timeFirstVisit(page: Page): Promise<Timing[]> {
  await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', LINK);
  await page.goto('/', { waitUntil: 'commit' });
  const menu = await waitForScreen(page, 'menu');
  const match = await timeClick(page, 'Play');
  return [
    timing('Page: first load', `${menu.kilobytes} kB at 10 Mbit/s`, menu.ms, NEED.load),
    timing('Page: first match', `${match.kilobytes} kB in all at 10 Mbit/s`, match.ms, NEED.load),
  ];
}

async function openInspector(page: Page): Promise<void> {
  await page.keyboard.press('m');
  await page.getByRole('region', { name: 'Bot memory' }).waitFor();
}

// These three run in the page.

function playTicks(ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) grudge.session.value!.match.step();
}

/** Saves as a match does. Gives the megabytes. */
async function saveMemories(): Promise<number> {
  const { match, paused } = grudge.session.value!;
  const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  paused.value = true;
  const base = match.game.saveMemories();
  await nextTask();
  await grudge.memories.append(base, match.game.saveMemories());
  await grudge.memories.settle();
  await nextTask();
  return JSON.stringify(base).length / 1e6;
}

async function timeRematch(): Promise<number> {
  grudge.session.value!.match.step();
  const startMs = performance.now();
  grudge.rematch();
  while (grudge.screen.value !== 'running') await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - startMs;
}

async function timeMatch(page: Page, input: string, query: string): Promise<Timing[]> {
  await page.addInitScript(steadyFrames);
  await page.goto(`/?seed=5&spectate&${query}`);
  await waitForScreen(page, 'running');
  await page.evaluate(playTicks, 30 * TICKS_PER_SECOND);
  await openInspector(page);
  await page.waitForTimeout(JOURNAL_MS);
  const frameMs = await timeFrames(page);
  await page.keyboard.press('m');
  await page.evaluate(playTicks, 150 * TICKS_PER_SECOND);
  const remembered = `${input}, ${(await page.evaluate(saveMemories)).toFixed(1)} MB`;
  const pauses = [];
  for (let save = 0; save < 3; save++) pauses.push(await longestTask(page, () => page.evaluate(saveMemories)));
  return [
    timing('Page: a frame, inspector open', input, frameMs, NEED.frame),
    timing("Page: a save's longest task", remembered, median(pauses), NEED.pause),
    timing('Page: save, load and rematch', remembered, await page.evaluate(timeRematch), NEED.load),
  ];
}

async function timeHorde(page: Page): Promise<Timing[]> {
  await page.addInitScript(steadyFrames);
  await page.goto('/');
  const { ms } = await timeClick(page, 'Horde');
  await openInspector(page);
  return [
    timing('Page: first match', '1,000 bots', ms, NEED.load),
    timing('Page: a frame, inspector open', '1,000 bots', await timeFrames(page), NEED.frame),
  ];
}

export function timePage(): Promise<Timing[]> {
  return withBrowser(async (visit) => {
    const timings = await visit(timeFirstVisit);
    for (const { input, query } of MATCHES) timings.push(...(await visit((page) => timeMatch(page, input, query))));
    return [...timings, ...(await visit(timeHorde))];
  });
}

import type { Page } from '@playwright/test';
import type { App } from '../../src/app/app.ts';
import { withBrowser } from './browser.ts';
import { NEED, timing, type Timing } from './timing.ts';

declare const grudge: App;

/** 10 Mbit/s, with a round trip of 40 ms. */
const LINK = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const FRAMES = 90;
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

async function timeMatch(page: Page, input: string, query: string): Promise<Timing[]> {
  await page.addInitScript(steadyFrames);
  await page.goto(`/?seed=5&spectate&${query}`);
  await waitForScreen(page, 'running');
  await openInspector(page);
  await page.evaluate(() => {
    for (let tick = 0; tick < 3600; tick++) grudge.session.value!.match.step();
  });
  // The journal has then caught up.
  await page.locator('.transport').waitFor();
  await page.waitForTimeout(1500);
  const frameMs = await timeFrames(page);
  const { saveMs, startMs, megabytes } = await page.evaluate(async () => {
    const { match } = grudge.session.value!;
    match.playToEnd();
    const began = performance.now();
    const memories = match.game.saveMemories();
    await grudge.memories.append(memories, memories);
    await grudge.memories.settle();
    const saved = performance.now();
    grudge.rematch();
    while (grudge.screen.value !== 'running') await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return {
      saveMs: saved - began,
      startMs: performance.now() - saved,
      megabytes: JSON.stringify(memories).length / 1e6,
    };
  });
  const remembered = `${input}, ${megabytes.toFixed(1)} MB`;
  return [
    timing('Page: a frame, inspector open', input, frameMs, NEED.frame),
    timing('Page: save memories', remembered, saveMs, NEED.click),
    timing('Page: save all and rematch', remembered, startMs, NEED.load),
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

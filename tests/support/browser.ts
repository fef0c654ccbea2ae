import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, expect as pageExpect } from '@playwright/test';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { servePage } from './cli.ts';
import { scratchFolder } from './paths.ts';

/** Playwright's assertions, which wait for the page. */
export const expect = pageExpect.configure({ timeout: 45_000 });

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
export const CHROMIUM = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));

export const LAUNCH = {
  executablePath: CHROMIUM,
  args: ['--enable-unsafe-swiftshader', '--disable-quic', '--mute-audio'],
};

/** Serves the built page for a file's tests, which are skipped without a browser, except in CI. */
export function usePage() {
  const site = { url: '', stop: () => {} };
  beforeAll(async () => void Object.assign(site, await servePage()));
  afterAll(() => void site.stop());
  beforeEach((context) => {
    if (!CHROMIUM && process.env.CI === 'true') throw new Error('CI needs Chromium on the PATH or in CHROMIUM_PATH');
    context.skip(!CHROMIUM, 'no Chromium on the PATH or in CHROMIUM_PATH');
  });
  return site;
}

/** Opens a browser on a profile folder. An uncaught error in any of its pages fails the test. */
export async function openBrowser({ profile = scratchFolder(), ...options } = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    ...LAUNCH,
    viewport: { width: 900, height: 560 },
    // Or every test would pay for storing the whole site.
    serviceWorkers: 'block',
    ...options,
  });
  const errors = [];
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => errors.push(error.error().stack));
  onTestFinished(async () => {
    await context.close();
    pageExpect(errors).toEqual([]);
  });
  return { context, page: context.pages()[0], profile };
}

/** Ends a browser that this test started, as a power cut would. */
export async function killBrowser(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  for (const { id } of processInfo.toSorted((a, b) => Number(b.type === 'browser') - Number(a.type === 'browser'))) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It went down with its parent.
    }
  }
  await closed;
}

export async function expectScreen(page, screen) {
  await expect(page.locator('main')).toHaveAttribute('data-screen', screen);
}

export async function openGame(page, url) {
  await page.goto(url);
  await expectScreen(page, 'running');
}

/** Plays ticks at once, without waiting for frames. */
export function fastForward(page, ticks) {
  return page.evaluate((count) => {
    const { match } = grudge.session.value;
    for (let tick = 0; tick < count && !match.game.isOver(); tick++) match.step();
  }, ticks);
}

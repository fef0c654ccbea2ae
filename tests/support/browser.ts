import { chromium, expect as pageExpect } from '@playwright/test';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { findChromium, LAUNCH_ARGS } from '../../scripts/chromium.ts';
import { servePage } from './cli.ts';
import { scratchFolder } from './paths.ts';

/** Playwright's assertions, which wait for the page. */
export const expect = pageExpect.configure({ timeout: 45_000 });

export const CHROMIUM = findChromium();
export const LAUNCH = { executablePath: CHROMIUM, args: LAUNCH_ARGS };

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

/** Without a graphics card, filling in pixels takes every core. All that leads up to it still runs, 25 times a second. */
function skipPixels() {
  for (const call of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[call] = () => {};
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 40);
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);
}

/** A game that is given no seed draws one word. Counting those instead makes it the same game on every run. */
function countSeeds() {
  const draw = crypto.getRandomValues.bind(crypto);
  let seed = 0;
  crypto.getRandomValues = (words) =>
    words instanceof Uint32Array && words.length === 1 ? words.fill(++seed) : draw(words);
}

/**
 * Opens a browser on a profile folder. An uncaught error in any of its pages fails the test. The stage stays blank
 * unless the test `needsPixels`.
 */
export async function openBrowser({ profile = scratchFolder(), needsPixels = false, ...options } = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    ...LAUNCH,
    viewport: { width: 900, height: 560 },
    // Or every test would pay for storing the whole site.
    serviceWorkers: 'block',
    ...options,
  });
  await context.addInitScript(countSeeds);
  if (!needsPixels) await context.addInitScript(skipPixels);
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

/** Answers the question that the page asks before it destroys something. */
export function answer(page, button) {
  return page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name: button }).click();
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

/** The command that the page's player has last given. */
export function commandOf(page) {
  return page.evaluate(() => {
    const { match, players } = grudge.session.value;
    return Object.fromEntries(Object.entries(match.game.Command).map(([name, all]) => [name, all[players[0]]]));
  });
}

/** The colours in a thumbnail of the stage's next frame. */
export function countColours(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(48, 40).getContext('2d');
    pen.drawImage(document.querySelector('#stage canvas'), 0, 0, 48, 40);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 48, 40).data.buffer)).size;
  });
}

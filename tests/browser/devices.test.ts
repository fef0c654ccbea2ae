import { test } from 'vitest';
import {
  commandOf,
  countColours,
  expect,
  expectScreen,
  fastForward,
  openBrowser,
  openGame,
  usePage,
} from '../support/browser.ts';

const site = usePage();
const SMALL = { viewport: { width: 480, height: 400 } };
const DUEL = '?mode=deathmatch&seed=1&fighters=2&difficulty=easy';
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a key rebound in a pause works at once and next visit, and the hints teach it', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}${DUEL}&paused`);
  await button(page, 'Settings').click();
  await page.getByRole('button', { name: /^Up, keyboard/ }).click();
  await page.keyboard.press('p');
  await expect(page.getByRole('status')).toContainText('P belongs to the menus');
  await page.keyboard.press('i');
  await page.getByRole('checkbox', { name: 'Minimap' }).uncheck();
  await button(page, 'Back').click();
  await button(page, 'Resume').click();
  await expect(page.locator('.coach')).toContainText('IASD to move');
  await page.keyboard.down('i');
  await expect.poll(() => commandOf(page)).toMatchObject({ moveY: -127 });
  await fastForward(page, 200);
  await expect(page.locator('.coach')).not.toContainText('to move');
  await page.keyboard.up('i');
  await page.evaluate(() => grudge.preferences.change(() => ({})));

  await openGame(page, `${site.url}${DUEL}`);
  await expect(page.locator('.coach')).not.toContainText('to move');
  await expect(page.locator('.minimap')).toHaveCount(0);
  for (const key of ['w', 'd']) await page.keyboard.down(key);
  await expect.poll(() => commandOf(page)).toMatchObject({ moveX: 127, moveY: 0 });
});

test('on a phone, either way up, the inspector pauses the match and leaves the map room', async () => {
  const { page } = await openBrowser({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  await openGame(page, `${site.url}${DUEL}`);
  await page.getByRole('button', { name: 'Minds' }).tap();
  await expect(page.locator('.legend')).toBeVisible();
  expect(await page.evaluate(() => grudge.session.value.paused.value)).toBe(true);
  for (const viewport of [
    { width: 360, height: 700 },
    { width: 700, height: 360 },
    { width: 900, height: 400 },
  ]) {
    await page.setViewportSize(viewport);
    const narrowestSide = () =>
      page.evaluate(({ width, height }) => {
        const { camera } = grudge.session.value.devices.stage;
        const { top, right, bottom } = camera.covered;
        return camera.width === width ? Math.min(width - right, height - top - bottom) : 0;
      }, viewport);
    await expect.poll(narrowestSide).toBeGreaterThan(viewport.width > viewport.height ? 180 : 100);
  }
});

test('on a phone, two thumbs move and fire, a finger steers a paddle, and nothing in the HUD overlaps', async () => {
  const { page, context } = await openBrowser({
    viewport: { width: 360, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  const devTools = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await openGame(page, `${site.url}${DUEL}`);
  await expect(page.locator('.stick')).toHaveCount(2);
  await touch('touchStart', [80, 400], [280, 400]);
  await touch('touchMove', [80, 340], [220, 400]);
  await expect.poll(() => commandOf(page)).toEqual({ moveX: 0, moveY: -127, aim: 32_768, buttons: 1 });
  await touch('touchEnd');
  await expect.poll(() => commandOf(page)).toMatchObject({ moveY: 0, buttons: 0 });

  for (const [width, height] of [
    [700, 360],
    [360, 700],
  ]) {
    await page.setViewportSize({ width, height });
    const overlaps = () =>
      page.evaluate(() => {
        const parts = [
          ...document.querySelectorAll(
            '.shortcuts, .scores, .minimap, .coach, .gauges, .slots, .stick, .touch-buttons',
          ),
        ];
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return parts.flatMap((one, index) =>
          parts
            .slice(0, index)
            .filter((other) => meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
            .map((other) => `${one.className} on ${other.className}`),
        );
      });
    await expect.poll(overlaps).toEqual([]);
  }

  await openGame(page, `${site.url}?mode=breaker&seed=1`);
  await touch('touchStart', [180, 450]);
  await touch('touchMove', [5, 450]);
  await expect.poll(async () => (await commandOf(page)).buttons).not.toBe(0);
  await expect.poll(async () => (await commandOf(page)).aim).toBe(0);
  await touch('touchMove', [355, 450]);
  await expect.poll(async () => (await commandOf(page)).aim).toBeGreaterThan(60_000);
});

test('a lost WebGL context pauses the match, and the picture comes back whether or not the browser restores it', async () => {
  const { page } = await openBrowser({ ...SMALL, needsPixels: true });
  await openGame(page, `${site.url}${DUEL}&paused`);
  await page.evaluate(() => grudge.preferences.change(() => ({ quality: 'low' })));
  const picture = async () => ({
    isDrawn: (await countColours(page)) > 50,
    width: await page.evaluate(() => document.querySelector('#stage canvas').width),
  });
  for (const isRestored of [true, false]) {
    await expect.poll(picture).toEqual({ isDrawn: true, width: 288 });
    await button(page, 'Resume').dispatchEvent('click');
    await page.evaluate(async (restores) => {
      const { renderer } = grudge.session.value.devices.stage;
      const lost = new Promise((resolve) => renderer.domElement.addEventListener('webglcontextlost', resolve));
      renderer.forceContextLoss();
      await lost;
      await new Promise(requestAnimationFrame);
      if (restores) setTimeout(() => renderer.forceContextRestore());
    }, isRestored);
    await expect(page.getByRole('region', { name: 'Paused' })).toBeVisible();
  }
  await expect.poll(picture).toEqual({ isDrawn: true, width: 288 });
  await expect(page.locator('.banner', { hasText: 'graphics' })).toHaveCount(0);
});

test('slow frames lower the quality, the system can ask for less motion, and no WebGL is explained', async () => {
  const { page } = await openBrowser({ ...SMALL, reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    let ms = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(() => callback((ms += 250)));
  });
  await openGame(page, `${site.url}${DUEL}&paused`);
  await expect(page.locator('#stage canvas').first()).toHaveAttribute('width', '288');
  const isCalm = () => page.evaluate(() => grudge.session.value.devices.stage.effects.isCalm);
  expect(await isCalm()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(isCalm).toBe(false);

  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  await page.goto(site.url);
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('Grudge needs WebGL 2');
  await expectScreen(page, 'menu');
});

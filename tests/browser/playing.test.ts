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
import { grudgeJson } from '../support/cli.ts';

const site = usePage();
const tickOf = (page) => page.evaluate(() => grudge.session.value.match.tick);

test('Play starts a deathmatch that answers to keys by position and to the mouse, and lets go on losing focus', async () => {
  const { page } = await openBrowser();
  await page.goto(site.url);
  await expect(page.getByRole('button').first()).toHaveText('Play');
  await page.getByRole('button').first().click();
  await expectScreen(page, 'running');

  // On a French keyboard, the key in W's place types z.
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z', bubbles: true })),
  );
  await page.keyboard.down('ArrowRight');
  await page.mouse.move(20, 280);
  await page.mouse.down();
  await expect.poll(() => commandOf(page)).toMatchObject({ moveX: 127, moveY: -127 });
  // Near the arena's edge the player is off centre, so the aim is judged by where it points on the screen.
  const aimError = () =>
    page.evaluate(() => {
      const { match, devices } = grudge.session.value;
      const { Command, state } = match.game;
      const [x, y, radians] = [state.Position.x[1], state.Position.y[1], (Command.aim[1] / 32_768) * Math.PI];
      const from = devices.stage.camera.toScreen(x, y, 0.5);
      const ahead = devices.stage.camera.toScreen(x + Math.cos(radians), y + Math.sin(radians), 0.5);
      return 1 - Math.cos(Math.atan2(ahead.y - from.y, ahead.x - from.x) - Math.atan2(280 - from.y, 20 - from.x));
    });
  await expect.poll(aimError).toBeLessThan(0.02);
  await expect
    .poll(() => page.evaluate(() => grudge.session.value.match.game.state.Fighter.lastShotTick[1]))
    .toBeGreaterThan(0);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(() => commandOf(page)).toMatchObject({ moveX: 0, moveY: 0 });
  expect((await commandOf(page)).buttons & 1).toBe(0);

  await page.keyboard.down('Tab');
  await expect(page.getByRole('region', { name: 'Scoreboard' }).locator('tbody tr')).toHaveCount(8);
  await page.keyboard.up('Tab');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Paused' })).toBeVisible();
  const pausedAt = await tickOf(page);
  await page.waitForTimeout(400);
  expect(await tickOf(page)).toBe(pausedAt);
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(() => tickOf(page)).toBeGreaterThan(pausedAt);
});

test('one seed gives one hash in Chromium and in Node, and the match ends with its results', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}?mode=deathmatch&level=station&seed=42&minutes=2&spectate&paused`);
  expect(await tickOf(page)).toBe(0);
  await fastForward(page, 7200);
  const { hash, teams } = grudgeJson('match', '--level', 'station', '--seed', 42, '--minutes', 2);
  expect(await page.evaluate(() => grudge.session.value.match.hash())).toBe(hash);
  const [most, fewest] = teams.map(({ kills }) => kills).toSorted((a, b) => b - a);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(`${most} to ${fewest} in Station`);
});

test('M shows a row for each sector that the selected bot remembers, in few draw calls', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}?mode=deathmatch&level=citadel&seed=1&fighters=32&rules=ffa&spectate&paused`);
  await fastForward(page, 900);
  const drawCalls = () => page.evaluate(() => grudge.session.value.devices.stage.renderer.info.render.calls);
  await expect.poll(drawCalls).toBeGreaterThan(4);
  expect(await drawCalls()).toBeLessThanOrEqual(40);

  const remembered = await page.evaluate(() => grudge.session.value.match.game.saveMemories());
  const placesOf = (name) =>
    remembered
      .find(({ bot }) => bot === name)
      .tables.rooms.records.map(({ place }) => place)
      .toSorted();
  const overlay = page.getByRole('region', { name: 'Bot memory' });
  const shownPlaces = async () => (await overlay.locator('tbody tr > :first-child').allTextContents()).toSorted();
  await page.keyboard.press('m');
  await expect.poll(shownPlaces).toEqual(placesOf('Ash'));
  await overlay.getByRole('radio', { name: 'Dart' }).check();
  await expect.poll(shownPlaces).toEqual(placesOf('Dart'));
  expect(placesOf('Dart')).not.toEqual(placesOf('Ash'));
  expect(await drawCalls()).toBeLessThanOrEqual(40);
  await page.keyboard.press('m');
  await expect(overlay).toHaveCount(0);
});

test('the overlay holds its table before a bot remembers anything', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}?mode=deathmatch&seed=1&spectate&paused`);
  await page.keyboard.press('m');
  const table = page.getByRole('region', { name: 'Bot memory' }).getByRole('table');
  await expect(table).toBeVisible();
  await expect(table.locator('tbody tr')).toHaveCount(0);
});

test('the twentieth rematch holds no more than the second', async () => {
  const { page, context } = await openBrowser({ viewport: { width: 480, height: 400 } });
  const devTools = await context.newCDPSession(page);
  await openGame(page, `${site.url}?mode=deathmatch&level=crucible&frags=1&fighters=4`);
  const held = [];
  for (let rematch = 0; rematch <= 20; rematch++) {
    await page.evaluate(() => (window.matches ??= []).push(new WeakRef(grudge.session.value.match.game.world)));
    await fastForward(page, 18_000);
    await expectScreen(page, 'results');
    held.push(await page.evaluate(() => grudge.session.value.devices.stage.renderer.info.memory.textures));
    await page.getByRole('button', { name: 'Rematch' }).dispatchEvent('click');
    await expectScreen(page, 'running');
  }
  expect(held[20]).toBeLessThanOrEqual(held[1]);
  const stillAlive = async () => {
    await devTools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.matches.filter((match) => match.deref()).length);
  };
  // The engine's optimised code may hold on to the last match or two that it ran.
  await expect.poll(stillAlive).toBeLessThanOrEqual(2);
});

test('a bad link says what is wrong with it, as text, and shows the menu', async () => {
  const { page } = await openBrowser();
  for (const [query, message] of [
    ['mode=chess', /mode is "chess", but must be one of deathmatch/],
    ['mode=deathmatch&level=<b>x</b>', /level is "<b>x<\/b>", but must be one of depot/],
    ['mode=deathmatch&seed=-1', /seed is "-1"/],
    ['mode=deathmatch&fighters=33', /fighters is "33", but must be a whole number from 2 to 32/],
  ]) {
    await page.goto(`${site.url}?${query}`);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expectScreen(page, 'menu');
  }
});

test('every game and the inspector draw a picture, and WebGL has no complaint', async () => {
  const { page } = await openBrowser({ viewport: { width: 320, height: 240 }, needsPixels: true });
  const complaints = [];
  page.on('console', (message) => /THREE|GL_INVALID|WebGL: /.test(message.text()) && complaints.push(message.text()));
  for (const mode of ['pong', 'breaker', 'tictactoe', 'deathmatch']) {
    await openGame(page, `${site.url}?mode=${mode}&seed=1&spectate&paused`);
    await expect.poll(() => countColours(page), { message: mode }).toBeGreaterThan(20);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await fastForward(page, 600);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' })).toBeVisible();
  await expect.poll(() => countColours(page)).toBeGreaterThan(20);
  expect(complaints).toEqual([]);
});

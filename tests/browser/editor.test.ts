import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expect, expectScreen, fastForward, killBrowser, openBrowser, usePage } from '../support/browser.ts';

const site = usePage();
const MARKUP = '<img src=x onerror="throw 1">';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const problems = (page) => page.getByRole('region', { name: 'Problems' });

async function openEditor({ start, ...options } = {}) {
  const browser = await openBrowser({ viewport: { width: 1000, height: 640 }, ...options });
  await browser.page.goto(`${site.url}?editor`);
  await button(browser.page, 'Levels…').waitFor();
  if (start) await startFrom(browser.page, start);
  return browser;
}

async function startFrom(page, choice) {
  await button(page, 'Levels…').click();
  await button(page, choice).click();
}

/** Where a cell is on the screen while a square-celled grid of that size is fitted to it. */
async function pointAt(page, [width, height], [x, y]) {
  const box = await page.getByRole('application').boundingBox();
  const cell = Math.floor(Math.min((box.width - 40) / width, (box.height - 40) / height));
  return {
    x: box.x + box.width / 2 + (x + 0.5 - width / 2) * cell,
    y: box.y + box.height / 2 + (y + 0.5 - height / 2) * cell,
  };
}

async function drag(page, size, from, to = from) {
  const [start, end] = [await pointAt(page, size, from), await pointAt(page, size, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function rename(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('drawing shows problems, can be undone, and survives a killed browser', async () => {
  const { page, context, profile } = await openEditor();
  await press(page, 'o');
  await drag(page, [40, 30], [2, 2], [6, 6]);
  await expect(problems(page)).toContainText('A room of 9 cells at 3, 3 is sealed');
  await button(page, 'Rifle').click();
  await drag(page, [40, 30], [4, 4]);
  await expect(problems(page)).toContainText('Nobody can reach the rifle at 4, 4');
  await press(page, 'e');
  await drag(page, [40, 30], [6, 4]);
  await expect(problems(page)).toContainText('None found');
  await press(page, 'Control+z');
  await expect(problems(page)).toContainText('Nobody can reach');
  await button(page, 'Redo').click();
  await rename(page, 'Title', 'Closet');
  const level = await exported(page);
  expect(level.rows.slice(2, 7).map((row) => row.slice(2, 7))).toEqual(['#####', '#...#', '#....', '#...#', '#####']);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await killBrowser(context);

  const again = (await openEditor({ profile })).page;
  expect(await exported(again)).toEqual(level);
  await button(again, 'Menu').click();
  await again.getByRole('combobox', { name: 'Level' }).selectOption({ label: 'Closet (yours)' });
  await button(again, 'Watch the bots').click();
  await expectScreen(again, 'running');
  expect(await again.evaluate(() => grudge.session.value.match.setup.level.items)).toEqual([
    { kind: 'rifle', x: 4, y: 4 },
  ]);
});

test('one key play-tests and comes back, and the bots keep the sectors that did not change', async () => {
  const { page } = await openEditor({ start: 'Copy Crucible' });
  const roomsKnown = (memories) =>
    [...new Set(memories.flatMap(({ tables }) => tables.rooms.records.map(({ place }) => place)))].sort();
  await press(page, 't');
  await expectScreen(page, 'running');
  await fastForward(page, 1500);
  expect(roomsKnown(await page.evaluate(() => grudge.session.value.match.game.saveMemories()))).toContain('Anvil');
  await press(page, 't');
  await drag(page, [33, 27], [10, 7]);
  await press(page, 't');
  await expectScreen(page, 'running');
  expect(roomsKnown(await page.evaluate(() => grudge.session.value.match.startingMemories))).toEqual([
    'Bellows',
    'Furnace',
    'Quench',
  ]);
  await press(page, 'Escape');
  await button(page, 'Back to level editor').click();
  await button(page, 'Undo').click();
  expect((await exported(page)).rows[7][10]).toBe('.');
});

test('a link carries a level to another browser, and its names stay text', async () => {
  const { page, context } = await openEditor({ start: 'Copy Crucible' });
  await rename(page, 'Title', MARKUP);
  await button(page, 'Anvil').click();
  await rename(page, 'Sector name', MARKUP);
  const level = await exported(page);
  await button(page, 'Link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await context.close();

  const other = (await openBrowser()).page;
  await other.goto(link);
  await expect(button(other, MARKUP)).toBeVisible();
  expect(await exported(other)).toEqual(level);
  await other.goto(link.slice(0, -200));
  await expect(other.getByRole('alert')).toContainText('cut short');
  await button(other, 'Levels…').click();
  await expect(other.getByRole('dialog').getByRole('listitem')).toHaveText([new RegExp(`^${MARKUP}`)]);
  await expect(other.locator('img')).toHaveCount(0);
});

test('simulating finds the spawn that has all the good items', async () => {
  const { page } = await openEditor();
  const hall = '#'.repeat(9) + '.'.repeat(24) + '#';
  const rows = Array.from({ length: 22 }, (_, y) =>
    y % 21 === 0 ? '#'.repeat(34) : y === 10 ? `#${'.'.repeat(32)}#` : hall,
  );
  const items = ['mega', 'armour', 'heavy', 'ammo'].map((kind, index) => ({ kind, x: 2 + index, y: 10 }));
  const spawns = [
    [1, 10],
    [31, 1],
    [31, 20],
    [20, 1],
    [20, 20],
    [31, 10],
  ].map(([x, y]) => ({ x, y }));
  const buffer = Buffer.from(
    JSON.stringify({ format: 'grudge-level', version: 1, kind: 'arena', title: 'Rigged', rows, items, spawns }),
  );
  await page.getByLabel('Level files').setInputFiles({ name: 'rigged.json', mimeType: 'application/json', buffer });
  await expect(page.getByLabel('Title')).toHaveValue('Rigged');
  const picture = () => page.getByRole('application').evaluate((canvas) => canvas.toDataURL());
  await Promise.all([page.waitForEvent('worker'), button(page, 'Simulate').click()]);
  await expect(page.getByRole('region', { name: 'Simulation' })).toContainText('The spawn at 1, 10 is too strong');
  await expect(button(page, 'Clear')).toBeVisible({ timeout: 120_000 });
  const kills = await picture();
  await page.getByRole('radio', { name: 'Traffic' }).check();
  await expect.poll(picture).not.toBe(kills);
});

test('a Pong board is drawn by touch, and Breaker stages by keyboard', async () => {
  const { page, context } = await openEditor({ start: 'New Pong board', hasTouch: true });
  const session = await context.newCDPSession(page);
  const touch = async (type, ...cells) => {
    const points = await Promise.all(cells.map((cell) => pointAt(page, [36, 20], cell)));
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
  await touch('touchStart', [30, 0]);
  await touch('touchMove', [30, 19]);
  await expect(problems(page)).toContainText('No ball can reach');
  await touch('touchEnd');
  await button(page, 'Undo').click();
  await touch('touchStart', [4, 0]);
  await touch('touchMove', [5, 1]);
  await touch('touchEnd');
  await button(page, 'Turn stair-steps into diagonals').click();
  // A pinch zooms in on the middle, and paints nothing.
  await touch('touchStart', [15, 10]);
  await touch('touchStart', [15, 10], [20, 10]);
  await touch('touchMove', [10, 10], [25, 10]);
  await touch('touchEnd');
  const { leftHalf } = await exported(page);
  expect([leftHalf[0].slice(3, 7), leftHalf[1].slice(3, 7), leftHalf[10]]).toEqual(['.#L.', '.##.', '.'.repeat(18)]);
  await touch('touchStart', [25, 10]);
  await touch('touchEnd');
  expect((await exported(page)).leftHalf[10].indexOf('#')).toBe(15);

  await startFrom(page, 'New Breaker set');
  await button(page, 'Add').click();
  await press(
    page,
    'r 3 Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowUp Shift+ArrowUp Space ArrowRight ArrowRight ArrowDown Space Delete Delete',
  );
  expect((await exported(page)).stages[1].bricks.slice(0, 3).map((row) => row.slice(0, 4))).toEqual([
    '333.',
    '33..',
    '....',
  ]);
  await press(page, 't');
  await expectScreen(page, 'running');
  expect(await page.evaluate(() => grudge.session.value.match.setup.settings.stage)).toBe(2);
});

test.each(['loads', 'cannot be loaded'])('a vast arena keeps its last stroke when the worker %s', async (fate) => {
  const { page } = await openEditor({ serviceWorkers: 'block' });
  if (fate !== 'loads') await page.route('**/worker-*.js', (route) => route.abort());
  await page.getByLabel('Width').fill('300');
  await page.getByLabel('Height').fill('300');
  await button(page, 'Resize').click();
  await button(page, 'Floor').click();
  await press(page, 'r');
  await drag(page, [300, 300], [140, 140], [160, 160]);
  await expect(problems(page)).toContainText('is sealed');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(problems(page)).toContainText('is sealed');
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import {
  answer,
  expect,
  expectScreen,
  fastForward,
  killBrowser,
  openBrowser,
  openGame,
  usePage,
} from '../support/browser.ts';
import { grudgeJson } from '../support/cli.ts';
import { scratchFolder } from '../support/paths.ts';

const site = usePage();
const WATCH = '?mode=deathmatch&level=depot&seed=1&spectate&paused';
const panel = (page) => page.getByRole('region', { name: 'What the bots remember' });
const placesIn = (memories) =>
  memories.map(({ bot, tables }) => [bot, tables.rooms.records.map(({ place }) => place).toSorted()]).toSorted();
const livePlaces = async (page) => placesIn(await page.evaluate(() => grudge.session.value.match.game.saveMemories()));
const storedPlaces = async (page) => placesIn(await page.evaluate(() => grudge.memories.load()));

test('what the bots learned is still there after the browser is killed', async () => {
  const first = await openBrowser();
  await openGame(first.page, site.url + WATCH);
  await fastForward(first.page, 1800);
  const learned = await livePlaces(first.page);
  await expect.poll(() => storedPlaces(first.page)).toEqual(learned);
  await killBrowser(first.context);

  const { page } = await openBrowser({ profile: first.profile });
  await page.goto(site.url);
  await expect(panel(page)).toContainText(/Depot\s*8 bots/);
  await openGame(page, site.url + WATCH);
  expect(await livePlaces(page)).toEqual(learned);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' }).locator('tbody tr')).toHaveCount(learned[0][1].length);
});

test('leaving the page saves at once', async () => {
  const { page } = await openBrowser();
  // No timer may do the saving.
  await page.addInitScript(() => (window.setInterval = () => 0));
  await openGame(page, site.url + WATCH);
  await fastForward(page, 900);
  const learned = await livePlaces(page);
  await page.goto(site.url);
  await expect.poll(() => storedPlaces(page)).toEqual(learned);
});

test("the menu imports, exports and wipes the command line's memory file, and refuses a bad one", async () => {
  const folder = scratchFolder();
  const [saved, broken, exported] = ['saved.json', 'broken.json', 'exported.json'].map((name) => join(folder, name));
  grudgeJson('match', '--level', 'foundry', '--minutes', 1, '--save-memories', saved);
  writeFileSync(broken, readFileSync(saved, 'utf8').replace(/"looks":\d+/, '"looks":-1'));
  const { page } = await openBrowser();
  await page.goto(site.url);
  const importFile = async (file) => {
    const chooser = page.waitForEvent('filechooser');
    await panel(page).getByRole('button', { name: 'Import' }).click();
    await (await chooser).setFiles(file);
  };
  await importFile(saved);
  await expect(panel(page)).toContainText(/Foundry\s*8 bots/);
  await importFile(broken);
  await expect(page.getByRole('alert')).toContainText(/broken\.json: memories\[0\].*looks/);
  await page.getByRole('button', { name: 'Dismiss' }).last().click();

  const download = page.waitForEvent('download');
  await panel(page).getByRole('button', { name: 'Export' }).dispatchEvent('click');
  await (await download).saveAs(exported);
  expect(JSON.parse(readFileSync(exported, 'utf8'))).toEqual(JSON.parse(readFileSync(saved, 'utf8')));

  await panel(page).getByRole('button', { name: 'Wipe Foundry' }).dispatchEvent('click');
  await answer(page, 'Cancel');
  expect(await storedPlaces(page)).toHaveLength(8);
  await panel(page).getByRole('button', { name: 'Wipe Foundry' }).dispatchEvent('click');
  await answer(page, 'Wipe');
  await expect(panel(page)).toContainText('Nothing yet');
});

test('with storage denied, the game goes on and says so', async () => {
  const { page } = await openBrowser();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await openGame(page, site.url + WATCH);
  await fastForward(page, 600);
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toContainText('does not allow');
  await expectScreen(page, 'running');
});

test('a damaged memory is set aside and a newer one is left untouched, while the rest load', async () => {
  const { page } = await openBrowser();
  await openGame(page, site.url + WATCH);
  await fastForward(page, 900);
  await page.goto(site.url);
  await expect(panel(page)).toContainText('8 bots');
  const [damaged, newer] = [
    { version: 1, value: 'garbage' },
    { version: 99, value: 'from the future' },
  ];
  await page.evaluate(
    async (values) => {
      const database = await grudge.database.open();
      const keys = await database.getAllKeys('memories');
      await Promise.all(values.map((value, index) => database.put('memories', value, keys[index])));
    },
    [damaged, newer],
  );

  await openGame(page, site.url + WATCH);
  await expect(page.getByRole('alert')).toHaveText([/newer Grudge/, /set aside/]);
  expect((await livePlaces(page)).filter(([, places]) => places.length > 0)).toHaveLength(6);
  await fastForward(page, 900);
  await expect.poll(async () => (await storedPlaces(page)).length).toBe(7);
  const [rows, setAside] = await page.evaluate(async () => {
    const database = await grudge.database.open();
    return Promise.all(['memories', 'setAside'].map((store) => database.getAll(store)));
  });
  expect(rows).toContainEqual(newer);
  expect(setAside.map(({ stored }) => stored)).toEqual([damaged]);
});

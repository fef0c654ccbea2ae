import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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
import { ROOT, scratchFolder } from '../support/paths.ts';

const site = usePage();
const watch = (seed) => `${site.url}?mode=deathmatch&level=depot&seed=${seed}&spectate&paused`;
const SMALL = { viewport: { width: 400, height: 300 } };
const live = (page) => page.evaluate(() => grudge.session.value.match.game.saveMemories());
const stored = (page) => page.evaluate(() => grudge.memories.load());
/** The looks behind each bot's record of each room, which a lost or doubled save would change. */
function looksIn(memories) {
  const looks = {};
  for (const { bot, tables } of memories) {
    for (const record of tables.rooms.records) {
      looks[`${bot} ${record.place}`] = (looks[`${bot} ${record.place}`] ?? 0) + record.looks;
    }
  }
  return looks;
}

async function expectSaved(page) {
  const learned = looksIn(await live(page));
  expect(Object.keys(learned).length).toBeGreaterThan(8);
  await expect.poll(async () => looksIn(await stored(page))).toEqual(learned);
}

/** Saves without rest. Each save adds one to a total in every record of eight bots, and logs the sum once stored. */
async function saveForever(from) {
  const facts = { saves: 'total', latest: 'exact' };
  const after = (saves) =>
    Array.from({ length: saves === 0 ? 0 : 8 }, (_, bot) => {
      const record = { age: 0, watched: saves, looks: saves, source: 'seen', facts: { saves, latest: saves } };
      const records = Array.from({ length: 100 }, (_record, place) => ({ ...record, place: `room ${place}` }));
      return { scope: 'drill', title: 'Drill', bot: `bot ${bot}`, tables: { rooms: { facts, records } } };
    });
  for (let saves = from + 1; ; saves++) {
    await grudge.memories.append(after(saves - 1), after(saves));
    console.log('saved', saves);
    await grudge.memories.settle();
  }
}

test('a browser killed mid-save, twenty times, keeps every finished save once and no part of another', async () => {
  const profile = scratchFolder();
  let confirmed = 0;
  for (let kills = 0; ; kills++) {
    const { context, page } = await openBrowser({ profile });
    await page.goto(`${site.url}?storage`);
    const records = (await stored(page)).flatMap(({ tables }) => tables.rooms.records);
    const saves = records[0]?.facts.latest ?? 0;
    expect(records).toHaveLength(kills === 0 ? 0 : 800);
    expect(records.filter(({ facts }) => facts.saves !== saves || facts.latest !== saves)).toEqual([]);
    expect(saves).toBeGreaterThanOrEqual(confirmed);
    expect(await page.evaluate(async () => (await grudge.database.open()).count('setAside'))).toBe(0);
    if (kills === 20) break;

    const isSave = (message) => message.text().startsWith('saved');
    page.on('console', (message) => isSave(message) && (confirmed = Number(message.text().split(' ')[1])));
    const saving = page.waitForEvent('console', isSave);
    const ended = page.evaluate(saveForever, saves).catch((error) => error.message);
    await saving;
    await sleep(kills * 7);
    await killBrowser(context);
    expect(await ended).toMatch(/closed|crashed/);
  }
  expect(confirmed).toBeGreaterThanOrEqual(20);
}, 400_000);

test('with the quota full the game goes on, what is stored still loads, and saving resumes with room', async () => {
  const { context, page } = await openBrowser(SMALL);
  const session = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  // Chromium does not look at the quota again until it has used up the room that it last found.
  await setQuota(3_000_000);
  await openGame(page, watch(1));
  await fastForward(page, 600);
  await expectSaved(page);
  const before = looksIn(await stored(page));
  await page.evaluate(async () => {
    const database = await grudge.database.open();
    for (let bytes = 65_536, count = 0; bytes >= 256; count++) {
      const filler = crypto.getRandomValues(new Uint8Array(bytes));
      await database.put('shelf', filler, `filler/${count}`).catch(() => (bytes /= 4));
    }
  });
  await setQuota(1);
  await fastForward(page, 600);
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toContainText('storage is full');
  await expectScreen(page, 'running');
  expect(looksIn(await stored(page))).toEqual(before);

  await setQuota(undefined);
  await expectSaved(page);
});

test('a database that is closed, cleared or deleted under a game gets all that the bots know again', async () => {
  const { context, page } = await openBrowser(SMALL);
  const session = await context.newCDPSession(page);
  await openGame(page, watch(1));
  const mishaps = [
    () => {},
    () => page.evaluate(async () => (await grudge.database.open()).close()),
    () => session.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' }),
    () =>
      page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('grudge').onsuccess = () => resolve()))),
  ];
  for (const mishap of mishaps) {
    await mishap();
    await fastForward(page, mishap === mishaps[0] ? 900 : 5);
    await expectSaved(page);
  }
  await expectScreen(page, 'running');
});

test("two tabs that play one arena at once keep both tabs' learning", async () => {
  const { context, page } = await openBrowser(SMALL);
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) await openGame(tab, watch(index + 1));
  // The looks at a forgotten room would start again.
  await Promise.all(
    tabs.map((tab) => tab.evaluate(() => grudge.session.value.match.game.minds.RoomMemory.forgetPerMinute.fill(0))),
  );
  for (let round = 0; round < 2; round++) {
    await Promise.all(tabs.map((tab) => fastForward(tab, 400)));
    const learned = await Promise.all(tabs.map(live));
    expect(looksIn(learned[0])).not.toEqual(looksIn(learned[1]));
    await expect.poll(async () => looksIn(await stored(page))).toEqual(looksIn(learned.flat()));
  }
});

test('a database of a newer release is left untouched, with a message, and the game goes on', async () => {
  const { page } = await openBrowser(SMALL);
  await page.goto(`${site.url}?storage`);
  await page.evaluate(async () => {
    const request = indexedDB.open('grudge', 99);
    request.onupgradeneeded = () => request.result.createObjectStore('future').put('kept', 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
  });
  await openGame(page, watch(1));
  await fastForward(page, 300);
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toContainText('a newer Grudge');
  const found = await page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('grudge'));
    const all = (store) => result(database.transaction(store).objectStore(store).getAll());
    return [database.version, await all('future'), await all('memoryJournal')];
  });
  expect(found).toEqual([99, ['kept'], []]);
});

test('one backup restores everything after an erase, which asks first, and what is set aside can be had', async () => {
  const { page } = await openBrowser();
  const folder = scratchFolder();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const summary = page.getByRole('region', { name: 'In this browser' });
  const restore = async (file) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Restore…').click()]);
    await chooser.setFiles(file);
  };
  const fetchFile = async (name, file) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).dispatchEvent('click')]);
    await download.saveAs(join(folder, file));
    return JSON.parse(readFileSync(join(folder, file), 'utf8')).records.map(({ store, key, stored: value }) =>
      store === 'setAside' ? value : [key, value],
    );
  };
  await page.goto(site.url);
  await button('Storage').click();
  await restore(join(ROOT, 'tests/fixtures/backup-v1.json'));
  await expect(summary).toContainText(/3 bots' memories, \d levels, .*1 replay, .*1 sound, 1 record set aside/);
  const everything = await fetchFile('Back up', 'backup.json');

  await button('Erase everything').click();
  await answer(page, 'Cancel');
  expect(await stored(page)).toHaveLength(3);
  await button('Erase everything').click();
  await answer(page, 'Erase');
  await expect(summary).toContainText('Nothing yet');
  await restore(join(folder, 'backup.json'));
  await expect(summary).toContainText('1 replay');
  expect(await fetchFile('Back up', 'again.json')).toEqual(everything);

  expect(await fetchFile('Download', 'aside.json')).toEqual([
    ['high-scores/breaker/damaged', { version: 1, value: ['$number:NaN'] }],
  ]);
  await button('Discard').dispatchEvent('click');
  await answer(page, 'Discard');
  await expect(summary).not.toContainText('record set aside');
  await button('Menu').click();
  await expect(page.getByRole('region', { name: 'What the bots remember' })).toContainText('Crucible');
});

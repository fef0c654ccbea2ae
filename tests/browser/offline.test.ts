import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished, test } from 'vitest';
import { expect, expectScreen, openBrowser, openGame, usePage } from '../support/browser.ts';
import { servePage } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/paths.ts';

usePage();
const OPTIONS = { serviceWorkers: 'allow', viewport: { width: 700, height: 500 } };
const expectKept = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

/** A plain file server with a copy of the built page under a sub-path. */
async function host() {
  const root = scratchFolder();
  const folder = join(root, 'games/my grudge');
  cpSync(join(ROOT, 'dist/page'), folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  await once(server, 'listening');
  return { folder, stop, url: `http://127.0.0.1:${server.address().port}/games/my%20grudge/` };
}

test('after one visit to its menu under a sub-path, the site plays without its server, and asks no other', async () => {
  const { url, stop } = await host();
  const { context, page } = await openBrowser(OPTIONS);
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await page.goto(url);
  await expectKept(page);
  stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  await openGame(page, `${url}?mode=deathmatch&spectate&paused`);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' })).toBeVisible();
  await page.goto(`${url}index.html?editor`);
  await expect(page.locator('main canvas').first()).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(asked.length).toBeGreaterThan(20);
  expect(asked.filter((one) => !one.startsWith(url) && !/^(data|blob):/.test(one))).toEqual([]);
});

test('a new release shows at the next visit and is then the one kept, with only the one before it', async () => {
  const { url, folder, stop } = await host();
  const { page } = await openBrowser(OPTIONS);
  const edit = (file, ...change) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(...change));
  const kept = async () => (await page.evaluate(() => caches.keys())).map((name) => name.split(' ').at(-1));
  const isSettled = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return !installing && !waiting && active.state === 'activated';
    });
  await page.goto(url);
  await expectKept(page);
  for (const release of ['second', 'third']) {
    edit('index.html', /<title>.*</, `<title>${release}<`);
    edit('service-worker.js', /"version":"\w+"/, `"version":"${release}"`);
    await page.goto(url);
    expect(await page.title()).toBe(release);
    await expect.poll(kept).toContain(release);
    await expect.poll(isSettled).toBe(true);
  }
  expect(await kept()).toEqual(['second', 'third']);
  stop();
  await page.goto(url);
  await expectScreen(page, 'menu');
  expect(await page.title()).toBe('third');
});

test('a level that `grudge play FILE` serves is never taken from the kept copy', async () => {
  const file = join(scratchFolder(), 'mine.json');
  const write = (title) =>
    writeFileSync(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(join(ROOT, 'levels/posts.json'), 'utf8')), title }),
    );
  write('First');
  const { url, stop } = await servePage(file);
  onTestFinished(stop);
  const { page } = await openBrowser(OPTIONS);
  await openGame(page, `${url}?file&paused`);
  await expectKept(page);
  write('Edited');
  await openGame(page, url);
  expect(await page.evaluate(() => grudge.session.value.match.setup.level.title)).toBe('Edited');
});

test('the built page and its styles name no other host', () => {
  const folder = join(ROOT, 'dist/page');
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(html|css)$/.test(name));
  expect(files.length).toBeGreaterThan(1);
  for (const name of files) {
    expect(readFileSync(join(folder, name), 'utf8')).not.toMatch(/(url\(|src=|href=|@import )\s*["']?(https?:)?\/\//);
  }
});

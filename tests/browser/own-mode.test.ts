import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { onTestFinished, test } from 'vitest';
import { expect, expectScreen, fastForward, openBrowser, openGame, usePage } from '../support/browser.ts';
import { ROOT, scratchFolder } from '../support/paths.ts';

usePage();

test("a user's own mode gets the controls, the overlay, stored memories and replays", async () => {
  const outDir = scratchFolder();
  await build({ root: join(ROOT, 'examples/capture-the-flag'), logLevel: 'error', build: { outDir } });
  const server = createServer(sirv(outDir)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { page } = await openBrowser();
  const ownX = () => page.evaluate(() => grudge.session.value.match.game.state.Position.x[1]);

  await openGame(page, `${url}?seed=1&minutes=1`);
  const from = await ownX();
  await page.keyboard.down('d');
  await expect.poll(ownX).toBeGreaterThan(from);
  await page.keyboard.up('d');
  await fastForward(page, 1800);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' }).locator('tbody tr').first()).toBeVisible();
  await page.keyboard.press('m');
  await fastForward(page, 1800);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Replays' }).click();
  await page.getByRole('button', { name: 'Watch' }).click();
  await expectScreen(page, 'running');

  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'Capture the flag' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'What the bots remember' })).toContainText(/Depot\s*5 bots/);
});

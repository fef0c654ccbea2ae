import { test } from 'vitest';
import { answer, expect, fastForward, openBrowser, openGame, usePage } from '../support/browser.ts';

const site = usePage();
/** The squares marked so far, as digits from 1. */
const moves = (page) => page.evaluate(() => String(grudge.session.value.match.game.state.Board.moves[0]));

test('a player marks by mouse and keys, trains the learner, sees what steers it, and finds its records again', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}?mode=tictactoe&seed=3`);
  await expect(page.getByText('0 games on record')).toBeVisible();
  await page.waitForFunction(() => grudge.session.value.match.tick > 5);
  const topLeft = await page.evaluate(() => grudge.session.value.devices.stage.camera.toScreen(1.5, 1.5, 0));
  await page.mouse.click(topLeft.x, topLeft.y);
  await expect.poll(() => moves(page)).toMatch(/^1\d$/);
  const [key, square] = (await moves(page)) === '12' ? ['ArrowDown', 4] : ['ArrowRight', 2];
  await page.keyboard.press(key);
  await page.keyboard.press('Space');
  await expect.poll(() => moves(page)).toMatch(new RegExp(`^1\\d${square}`));

  await page.getByRole('button', { name: 'Train until unbeatable' }).click();
  await expect(page.getByText('will never lose a new one')).toBeVisible();

  await openGame(page, `${site.url}?mode=tictactoe&side=o&paused`);
  await expect(page.getByText('will never lose a new one')).toBeVisible();
  await page.keyboard.press('m');
  const overlay = page.getByRole('region', { name: 'Bot memory' });
  await expect(overlay).toContainText(/Quill will play .*: it was played in game \d+/);
  await expect(overlay.locator('tbody tr').first()).toContainText('held');
  await fastForward(page, 60);
  expect(await moves(page)).toMatch(/^[1-9]$/);

  await page.goto(site.url);
  const panel = page.getByRole('region', { name: 'What the bots remember' });
  await expect(panel).toContainText(/Tic-tac-toe\s*1 bot: \d+ games/);
  await panel.getByRole('button', { name: 'Wipe Tic-tac-toe' }).click();
  await answer(page, 'Wipe');
  await expect(panel).toContainText('Nothing yet');
});

import { test } from 'vitest';
import { expect, expectScreen, fastForward, openBrowser, usePage } from '../support/browser.ts';

const site = usePage();

test('the Horde runs 1,000 remembering bots in few draw calls, with the overlay, and stores nothing', async () => {
  const { page } = await openBrowser();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Horde' }).click();
  await expectScreen(page, 'running');
  await expect.poll(() => page.evaluate(() => grudge.session.value.match.tick)).toBeGreaterThan(0);
  await page.keyboard.press('p');
  await fastForward(page, 360);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' }).locator('tbody tr').first()).toBeVisible();
  const { bots, kills, drawCalls } = await page.evaluate(() => {
    const { match, devices } = grudge.session.value;
    const { minds, state } = match.game;
    return {
      bots: minds.bots.length,
      kills: Math.min(...state.teamKills),
      drawCalls: devices.stage.renderer.info.render.calls,
    };
  });
  expect(bots).toBe(1000);
  expect(kills).toBeGreaterThan(0);
  expect(drawCalls).toBeLessThanOrEqual(40);
  expect(await page.evaluate(() => grudge.memories.load())).toEqual([]);
});

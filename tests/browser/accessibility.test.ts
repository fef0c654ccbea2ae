import { AxeBuilder } from '@axe-core/playwright';
import { test } from 'vitest';
import { expect, expectScreen, fastForward, openBrowser, openGame, usePage } from '../support/browser.ts';

const site = usePage();

/** Gives a function that checks the screen as it stands, and the list of the serious faults that it has found. */
function audit(page) {
  const faults = [];
  const check = async (screen) => {
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical')
        faults.push(`${screen}: ${id} at ${nodes.map(({ target }) => target).join('; ')}`);
    }
  };
  return { faults, check };
}

test('the menu and each tool open by keyboard, and axe finds nothing serious in them', async () => {
  const { page } = await openBrowser();
  const { faults, check } = audit(page);
  await page.goto(site.url);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
  await check('menu');
  await page.getByRole('radio', { name: 'Super Pong' }).press('Space');
  await expect(page.getByRole('region', { name: 'Sounds' })).toBeVisible();
  await check("Pong's menu");
  for (const tool of ['Roster', 'Settings', 'Storage', 'Replays', 'Lab', 'Play together', 'Level editor']) {
    await page.getByRole('button', { name: tool, exact: true }).press('Enter');
    await expectScreen(page, 'tool');
    await expect(page.getByRole('button').first()).toBeVisible();
    await check(tool);
    await page.evaluate(() => grudge.leave());
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
  }
  expect(faults).toEqual([]);
});

test('axe finds nothing serious over a match', async () => {
  const { page } = await openBrowser();
  const { faults, check } = audit(page);
  await openGame(page, `${site.url}?mode=deathmatch&seed=1&minutes=1&paused`);
  await fastForward(page, 900);
  await check('pause');
  await page.getByRole('button', { name: 'Resume' }).press('Enter');
  await expect(page.locator('.minimap')).toBeVisible();
  await check('play');
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' })).toBeVisible();
  await check('inspector');
  await page.keyboard.press('m');
  await fastForward(page, 3600);
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toBeFocused();
  await expect(results.getByRole('row', { name: /Bolt/ })).toContainText('Vengeful');
  await check('results');
  await page.getByRole('button', { name: 'What they know about you' }).press('Enter');
  await expect(page.getByRole('region', { name: 'Dossier' })).toBeFocused();
  await check('dossier');
  expect(faults).toEqual([]);
});

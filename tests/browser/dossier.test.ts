import { test } from 'vitest';
import { expect, expectScreen, fastForward, openBrowser, openGame, usePage } from '../support/browser.ts';

const site = usePage();

test('"what do they know about me?" takes one click after a match, spans matches, and is in the roster', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}?mode=deathmatch&level=crucible&rules=ffa&minutes=1&paused`);
  const deaths = [];
  for (const isLast of [false, true]) {
    await fastForward(page, 3600);
    await expectScreen(page, 'results');
    deaths.push(await page.evaluate(() => grudge.session.value.match.game.state.Fighter.deaths[1]));
    await page.getByRole('button', { name: isLast ? 'What they know about you' : 'Rematch' }).click();
    if (!isLast) await expectScreen(page, 'running');
  }
  const dossier = page.getByRole('region', { name: 'Dossier' });
  await expect(dossier).toContainText(/They have seen most of you in (Anvil|Furnace|Quench|Bellows)/);
  await expect(dossier).toContainText(/no grudge yet; killed you/);
  for (const [index, count] of deaths.entries())
    await expect(dossier.getByLabel(`Match #${index + 1}: 0 kills, ${count} deaths`)).toBeVisible();

  const [, bot] = /(\w+)\s*no grudge yet; killed you/.exec(await dossier.innerText());
  const kills = await page.evaluate((name) => {
    const { tables } = grudge.session.value.match.game.saveMemories().find((memory) => memory.bot === name);
    return Math.round(tables.rivals.records.find(({ place }) => place === 'You').facts.killedByMe);
  }, bot);
  await dossier.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Roster' }).click();
  const roster = page.getByRole('list', { name: 'Bots' }).getByRole('listitem');
  await expect(roster).toHaveCount(7);
  await expect(roster.filter({ hasText: bot })).toContainText(`You 0 ${bot} ${kills}`);
});

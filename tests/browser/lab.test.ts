import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expect, openBrowser, usePage } from '../support/browser.ts';
import { grudgeJson } from '../support/cli.ts';
import { scratchFolder } from '../support/paths.ts';

const site = usePage();

test("the page's duel gives the command's result, match for match, and can be cancelled", async () => {
  const { page } = await openBrowser();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Lab' }).click();
  const result = page.getByRole('region', { name: 'Result' });
  const run = () => page.getByRole('button', { name: 'Run the duel' }).click();

  await page.getByLabel('Matches').fill('2000');
  await run();
  await expect(result).toContainText(/Playing: [1-9]/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(result).toContainText('Cancelled');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByRole('spinbutton', { name: 'Matches' }).fill('6');
  await page.getByLabel('Minutes each').fill('1');
  await page.getByLabel('Options of the first brain').fill('share=off');
  await run();
  await expect(result).toContainText('Finished: 6 of 6');
  const [fromCommand, fromPage] = ['command.csv', 'page.csv'].map((name) => join(scratchFolder(), name));
  const [, ...command] = (await result.locator('code').textContent()).split(' ');
  const { killShare, ci95 } = grudgeJson(...command, '--csv', fromCommand);
  await expect(result).toContainText(`${(100 * killShare).toFixed(1)}% ± ${(100 * ci95).toFixed(1)}`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save CSV' }).click();
  await (await download).saveAs(fromPage);
  expect(readFileSync(fromPage, 'utf8')).toBe(readFileSync(fromCommand, 'utf8'));

  await page.getByLabel('Options of the first brain').fill('forget=2');
  await run();
  await expect(page.getByRole('alert')).toContainText('forget must be a number from 0 to 1');
});

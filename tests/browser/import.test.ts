import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { expect, expectScreen, openBrowser, usePage } from '../support/browser.ts';
import { servePage } from '../support/cli.ts';
import { csvLayer, lbreakoutLevel, movingAiOf, tmxOf } from '../support/levels.ts';
import { scratchFolder } from '../support/paths.ts';

const site = usePage();
const GIDS = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2];

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('.menu', 'drop', { dataTransfer });
}

test('files are opened by picker and by drop, with a question about walls and notes on what changed', async () => {
  const { page } = await openBrowser();
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(site.url);
  const level = page.getByRole('combobox', { name: 'Level', exact: true });
  const notes = page.getByRole('complementary', { name: 'Import notes' });
  await expect(level).toBeVisible();
  expect(scripts.join()).not.toMatch(/import-files|tiled|zstd/);

  const ids = Buffer.from(Uint32Array.from(GIDS).buffer);
  const zstd = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 48, 0x81, 1, 0, ...ids]).toString('base64');
  const map = tmxOf(`<layer name="&lt;i>Trees"><data encoding="base64" compression="zstd">${zstd}</data></layer>`);
  await page.getByLabel('Level files').setInputFiles({ name: 'wood.tmx', mimeType: '', buffer: Buffer.from(map) });
  const question = page.getByRole('dialog', { name: 'Which layers are the walls?' });
  await question.getByLabel('<i>Trees').check();
  await question.getByRole('button', { name: 'Use as walls' }).click();
  await expect(level).toHaveValue('file:wood.tmx');

  await drop(page, {
    'tiles.json': JSON.stringify({ tiles: [{ id: 1, type: 'wall' }] }),
    'yard.tmx': tmxOf(`<tileset firstgid="1" source="../art/tiles.json"/>${csvLayer('Ground', GIDS)}`),
  });
  await expect(level).toHaveValue('file:yard.tmx');
  await expect(notes).toContainText('1 tile marked as solid');

  await drop(page, { 'iso.tmx': tmxOf('', { orientation: 'isometric' }) });
  await expect(page.getByRole('alert')).toContainText('iso.tmx: orientation: isometric');

  await drop(page, { Set: lbreakoutLevel('One', ['v']) });
  await expect(notes).toContainText('invisible bricks are visible');
  await expect(page.getByRole('radio', { name: 'Breaker' })).toBeChecked();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('grudge play FILE starts the game on that level, and a reload reads the file again', async () => {
  const file = join(scratchFolder(), 'yard.map');
  writeFileSync(file, movingAiOf(Array(9).fill('.'.repeat(13))));
  const { url, stop } = await servePage(file);
  onTestFinished(() => void stop());
  const { page } = await openBrowser();
  await page.goto(url);
  await expectScreen(page, 'running');
  expect(await page.evaluate(() => grudge.session.value.match.setup.level.grid.width)).toBe(13);

  writeFileSync(file, movingAiOf(['..?']));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('yard.map: line 5: column 3');
  await expectScreen(page, 'menu');
});

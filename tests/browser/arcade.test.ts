import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { answer, expect, openBrowser, openGame, usePage } from '../support/browser.ts';
import { sharedData } from '../support/paths.ts';

const site = usePage();
const SMALL = { viewport: { width: 640, height: 400 } };

/** Plays ticks at once, through the view, so that keys and sounds take part. */
const play = (page, ticks) =>
  page.evaluate((count) => {
    const { match, view, devices } = grudge.session.value;
    for (let tick = 0; tick < count && !match.game.isOver(); tick++) {
      view.beforeTick();
      match.step();
      view.afterTick();
      devices.controls.endTick();
    }
    const { x, y } = match.game.state.court.Position;
    return { x: [...x], y: [...y] };
  }, ticks);

/** A silent 8-bit WAV. */
function wav(name, seconds) {
  const frames = Math.round(8000 * seconds);
  const buffer = Buffer.alloc(44 + frames, 128);
  buffer.write('RIFF....WAVEfmt ');
  [16, 0x1_0001, 8000, 8000, 0x8_0001].forEach((word, index) => buffer.writeUInt32LE(word, 16 + 4 * index));
  buffer.write('data', 36);
  buffer.writeUInt32LE(36 + frames, 4);
  buffer.writeUInt32LE(frames, 40);
  return { name, mimeType: 'audio/wav', buffer };
}

async function openSound(page, name) {
  await page.goto(site.url);
  await page.getByRole('radiogroup', { name: 'Game' }).getByText('Super Pong').click();
  return page.getByRole('group', { name });
}

test('two players share the keyboard and the mouse, and the game ends on a winner', async () => {
  const { page } = await openBrowser(SMALL);
  await openGame(page, `${site.url}?mode=pong&opponent=human&points=1&seed=1&paused`);
  await page.keyboard.down('w');
  await page.keyboard.down('ArrowDown');
  const { y } = await play(page, 15);
  expect([y[1] < 6, y[2] > 12]).toEqual([true, true]);
  await page.keyboard.up('ArrowDown');
  await page.mouse.move(500, 20);
  expect((await play(page, 60)).y[2]).toBeLessThan(3);
  await play(page, 5000);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(/(Left|Right) wins, 1–0/);
});

test('a sound is replaced, survives bad files, and plays in the next game', async () => {
  const { page } = await openBrowser(SMALL);
  const row = await openSound(page, 'Outer wall');
  const choose = (file) => row.locator('input').setInputFiles(file);
  await choose(wav('mine.wav', 2));
  await expect(row).toContainText('mine.wav');
  const good = wav('cut.wav', 1);
  for (const [file, message] of [
    [wav('long.wav', 2.01), 'long.wav: it lasts 2.01 s'],
    [{ ...good, buffer: good.buffer.subarray(0, 4000) }, 'cut.wav: the file is cut short'],
    [{ ...good, name: 'bad.wav', buffer: Buffer.from(good.buffer).fill(0, 12, 44) }, 'bad.wav: the WAV is damaged'],
    [{ ...good, name: 'text.wav', buffer: Buffer.from('hello') }, 'text.wav: not a WAV file'],
  ]) {
    await choose(file);
    await expect(page.getByRole('alert').last()).toContainText(message);
  }
  await expect(row).toContainText('mine.wav');

  await openGame(page, `${site.url}?mode=pong&level=court&spectate&seed=1&paused`);
  await page.evaluate(() => {
    globalThis.heard = new Set();
    grudge.session.value.devices.speaker.play = (sound) => heard.add(sound.duration ?? 'built in');
  });
  await expect
    .poll(async () => (await play(page, 400), page.evaluate(() => [heard.has(2), heard.has('built in')])))
    .toEqual([true, true]);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' })).toContainText(/watched \d of its opponent's 5 lanes/);

  await (await openSound(page, 'Outer wall')).getByRole('button', { name: 'Reset' }).click();
  await answer(page, 'Remove');
  await expect(row).toContainText('Built in');
});

test('WAVs from other programs load', async (context) => {
  const folder = sharedData(context, 'wav');
  const { page } = await openBrowser(SMALL);
  const row = await openSound(page, 'Inner wall');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.wav'))) {
    await row.locator('input').setInputFiles(join(folder, name));
    await expect(page.locator('body')).toContainText(name);
    await expect(page.getByRole('alert')).toHaveText([]);
  }
});

test('Breaker takes keys, hands over on C, and keeps a high score', async () => {
  const { page } = await openBrowser(SMALL);
  await openGame(page, `${site.url}?mode=breaker&seed=3&paused`);
  await page.keyboard.down('ArrowLeft');
  expect((await play(page, 15)).x[1]).toBeLessThan(8);
  await page.keyboard.up('ArrowLeft');
  await play(page, 250);
  await page.keyboard.press('p');
  await page.keyboard.press('c');
  await expect(page.getByText('Autopilot on')).toBeVisible();
  await play(page, 600);
  await page.keyboard.press('c');
  await expect(page.getByText('Autopilot off')).toBeVisible();
  await play(page, 50_000);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('1. This game');

  await openGame(page, `${site.url}?mode=breaker&paused`);
  await expect(page.getByRole('group', { name: 'Score' })).toContainText(/Best \d+/);
  await page.keyboard.press('m');
  await expect(page.getByRole('region', { name: 'Bot memory' }).locator('tbody tr').first()).toContainText(
    'row 3, column 2',
  );
});

test('the red of a lost life is gone after a seek to before it', async () => {
  const { page } = await openBrowser(SMALL);
  await openGame(page, `${site.url}?mode=breaker&seed=1&paused`);
  const [atLoss, earlier] = await page.evaluate(() => {
    const session = grudge.session.value;
    const { deck } = session;
    const seek = (tick) => (deck.seek(tick), session.refresh());
    const playToLoss = () => {
      while (deck.canStep && session.view.hud().harm === 0) session.stepOnce();
    };
    playToLoss();
    for (let tick = 0; tick < 10; tick++) session.stepOnce();
    seek(1);
    playToLoss();
    const { harm } = session.view.hud();
    seek(1);
    return [harm, session.view.hud().harm];
  });
  expect([atLoss, earlier]).toEqual([1, 0]);
});

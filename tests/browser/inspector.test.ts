import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { explainGoal } from '../../src/modes/deathmatch/explain.ts';
import { answer, expect, expectScreen, fastForward, openBrowser, openGame, usePage } from '../support/browser.ts';
import { grudgeJson } from '../support/cli.ts';
import { playTicks, startMatch } from '../support/deathmatch.ts';
import { scratchFolder } from '../support/paths.ts';

const site = usePage();
const WATCH = '?mode=deathmatch&level=depot&seed=3&spectate&paused';
const realHash = (page) => page.evaluate(() => grudge.session.value.deck.main.live.hash());
const shownTick = (page) => page.evaluate(() => grudge.session.value.match.tick);
const storedMemories = (page) =>
  page.evaluate(async () => {
    const { mode, setup } = grudge.session.value.match;
    await Promise.all(grudge.keepers.map((keeper) => keeper.save()));
    return grudge.memories.load(mode.memoryScope(setup.level));
  });

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.press('Enter')]);
  const path = join(scratchFolder(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test('two clicks say why a bot did that ten seconds ago, and nothing done there touches the real match', async () => {
  const twin = playTicks(startMatch({ seed: 3, layoutSeed: 1 }), 900);
  const { entity, name } = twin.game.seats.findLast((seat) => twin.game.state.Fighter.alive[seat.entity] === 1);
  const sentenceThen = explainGoal(twin.game, entity);
  const sectorsThen = twin.game.minds.RoomMemory.count[entity];
  const { page } = await openBrowser();
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await openGame(page, site.url + WATCH);
  await fastForward(page, 1500);
  const stored = await storedMemories(page);
  expect(scripts.join()).not.toMatch(/\/inspect/);

  await page.keyboard.press('m');
  const panel = page.getByRole('region', { name: 'Bot memory' });
  await panel.getByRole('radio', { name, exact: true }).click();
  await page.getByRole('button', { name: 'Back 10 seconds' }).click();
  await expect(panel.locator('.sentence')).toHaveText(sentenceThen);
  await expect(panel.getByRole('listitem').first()).toContainText(/Gain.*Chance.*Danger.*Travel.*Wait/);
  await expect(panel.getByRole('table')).toHaveCount(1);
  await expect(panel.locator('tbody tr')).toHaveCount(sectorsThen);
  expect(scripts.join()).toMatch(/\/inspect/);

  // From here on, by keyboard alone.
  await panel.locator('tbody button').first().press('Enter');
  await expect(panel.getByRole('article')).toContainText(/^Why not .+\? (Its best|Not considered|It is there)/);
  await expect(panel.getByRole('list', { name: 'History' })).toContainText(/seen|told by|misremembered/);
  for (const key of [',', ',', '.']) await page.keyboard.press(key);
  await page.getByRole('slider', { name: 'Timeline' }).press('ArrowLeft');
  expect(await shownTick(page)).toBe(898);

  await panel.getByRole('tab', { name: 'Mind' }).press('ArrowLeft');
  await expect(panel.getByRole('list', { name: 'Time per system' })).toContainText('perceive');
  await page.keyboard.press('ArrowLeft');
  await panel.getByLabel('Who').selectOption('every bot');
  await panel.getByRole('button', { name: 'Branch from 0:14' }).press('Enter');
  await expect(panel.getByRole('list', { name: 'Edits' })).toContainText('What if every bot forgot everything?');
  await fastForward(page, 900);
  expect(await storedMemories(page)).toEqual(stored);

  await page.getByRole('button', { name: 'Leave branch' }).press('Enter');
  expect(await shownTick(page)).toBe(898);
  await panel.getByRole('tab', { name: 'Log' }).press('Enter');
  const records = await download(page, panel.getByRole('button', { name: 'Export records as JSON' }));
  expect(JSON.parse(readFileSync(records, 'utf8'))).toMatchObject({ format: 'grudge-records', tick: 898 });

  await page.getByRole('button', { name: 'Back to live' }).press('Enter');
  await expect.poll(() => shownTick(page)).toBeGreaterThan(1500);
  await page.keyboard.press('p');
  playTicks(twin, (await shownTick(page)) - twin.tick);
  expect(await realHash(page)).toBe(twin.hash());
});

test('one click says what the bots know about the player, and one on the floor asks why not there', async () => {
  const { page } = await openBrowser();
  await openGame(page, `${site.url}?mode=deathmatch&level=crucible&seed=1&paused`);
  const { killer, sector } = await page.evaluate(() => {
    const { match, players } = grudge.session.value;
    const { arena, Fighter, Position, Wound } = match.game.state;
    const [you] = players;
    while (Fighter.deaths[you] === 0 && !match.game.isOver()) match.step();
    for (let tick = 0; tick < 12; tick++) match.step();
    const cell = Math.floor(Position.y[you]) * arena.grid.width + Math.floor(Position.x[you]);
    return { killer: match.game.seats[Wound.attacker[you] - 1].name, sector: arena.sectorNames[arena.sectorOf[cell]] };
  });
  await page.keyboard.press('m');
  await page.getByRole('tab', { name: 'About you' }).click();
  const known = page.getByRole('list', { name: 'What each opponent knows' }).getByRole('listitem');
  const killers = known.filter({ has: page.locator('strong', { hasText: killer }) });
  await expect(killers).toContainText('Grudge: 0 deaths to you, against 1 kill');
  await expect(killers).toContainText(`Favourite rooms: ${sector}`);

  // Zoomed in on a sector, a click on its floor asks why not there.
  const floor = await page.evaluate(() => {
    const { match, devices } = grudge.session.value;
    const { arena, fighters, Position } = match.game.state;
    const points = match.game.minds.sectors.centreOf.map((cell, index) => {
      const [x, y] = [(cell % arena.grid.width) + 0.5, Math.floor(cell / arena.grid.width) + 0.5];
      const room = Math.min(...Array.from(fighters, (who) => Math.hypot(Position.x[who] - x, Position.y[who] - y)));
      return { x, y, room, name: arena.sectorNames[index] };
    });
    window.aim = points.toSorted((a, b) => b.room - a.room)[0];
    devices.stage.camera.cut();
    return window.aim.name;
  });
  const aim = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { camera } = grudge.session.value.devices.stage;
      return { ...camera.toScreen(window.aim.x, window.aim.y, 0), zoom: camera.pixelsPerCell };
    });
  // The camera glides to fit the panel.
  await expect.poll(async () => Math.abs((await aim()).zoom / (await aim()).zoom - 1)).toBeLessThan(1e-4);
  const before = await aim();
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await aim()).zoom / before.zoom).toBeCloseTo(2, 1);
  await page.mouse.click(before.x, before.y);
  await expect(page.getByRole('article')).toContainText(`Why not ${floor}?`);
});

test('a match of another mode is kept, saved as a file that verifies, and opened again', async () => {
  const { page } = await openBrowser({ viewport: { width: 640, height: 420 } });
  await openGame(page, `${site.url}?mode=pong&seed=2&spectate&paused`);
  await fastForward(page, 700);
  const hash = await realHash(page);
  await page.getByRole('button', { name: 'Quit to menu' }).press('Enter');
  await page.getByRole('button', { name: 'Replays' }).click();
  const entry = page.getByRole('list', { name: 'Replays' }).getByRole('listitem');
  await expect(entry).toContainText(/Super Pong.*0:11, unfinished/);
  await entry.getByRole('button', { name: 'Pin' }).click();
  await expect(entry.getByRole('button', { name: 'Delete' })).toBeDisabled();
  const file = await download(page, entry.getByRole('button', { name: 'Save' }));
  expect(grudgeJson('replay', file)).toEqual({ ticks: 700, hash, verified: true });

  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'cut.grudge', mimeType: '', buffer: readFileSync(file).subarray(0, 200) });
  await expect(page.getByRole('alert')).toContainText('cut.grudge: not a Grudge replay, or cut short');
  await picker.setInputFiles(file);
  await expectScreen(page, 'running');
  await page.getByLabel('Speed').selectOption('16×');
  await expect.poll(() => page.evaluate(() => grudge.session.value.match.hash())).toBe(hash);
  await page.getByRole('button', { name: 'Close replay' }).press('Enter');
  await entry.getByRole('button', { name: 'Pinned' }).click();
  await entry.getByRole('button', { name: 'Delete' }).click();
  await page.keyboard.press('Escape');
  await expect(entry.getByRole('button', { name: 'Delete' })).toBeFocused();
  await page.keyboard.press('Enter');
  await answer(page, 'Delete');
  await expect(entry).toHaveCount(0);
});

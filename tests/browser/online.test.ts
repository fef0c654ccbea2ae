import { test } from 'vitest';
import { levelToDocument } from '../../src/level/formats/native.ts';
import { formatMemoryFile } from '../../src/match/memory-file.ts';
import { RADIANS_PER_UNIT, turnBetween } from '../../src/math/angle.ts';
import { FolderVault } from '../../src/server/folder-vault.ts';
import { expect, expectScreen, LAUNCH, openBrowser, usePage } from '../support/browser.ts';
import { arenaOf, grudgesOfBolt } from '../support/deathmatch.ts';
import { scratchFolder } from '../support/paths.ts';
import { enter, startMatchOf, startRelay, startServer } from '../support/server.ts';

const site = usePage();

/** A name that leads to loopback, but whose pages are no secure context: as on a LAN. */
const LAN_HOST = 'den.test';
const BOARD = {
  format: 'grudge-level',
  version: 1,
  kind: 'board',
  title: '<i>Ours</i>',
  leftHalf: ['......##..', ...Array(11).fill('..........')],
};

async function openTwoPages() {
  const args = [...LAUNCH.args, `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];
  const { context, page: host } = await openBrowser({ args, viewport: { width: 860, height: 560 } });
  const guest = await context.newPage();
  await guest.setViewportSize({ width: 480, height: 640 });
  return { host, guest };
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const inGame = (page, read) => page.evaluate(`(${read})(grudge.session.value.match.game)`);

async function openRoom(host, name) {
  await host.getByLabel('Your name').fill(name);
  await press(host, 'Open the room');
  return new URL(await host.getByLabel('Invite with this link').inputValue());
}

test("a friend types the address into their own menu, and two play Pong on the host's board over plain http", async () => {
  const server = await startServer();
  const { host, guest } = await openTwoPages();
  await host.goto(server.url);
  await press(host, 'Play together');
  await host.getByRole('form', { name: 'Host a room' }).waitFor();
  const file = { name: 'ours.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(BOARD)) };
  await host.getByLabel('Level files').setInputFiles(file);
  await host.getByLabel('First to').fill('2');
  await host.getByLabel('Who can join').selectOption('Anyone');
  await openRoom(host, '<b>Ada</b>');

  await guest.goto(site.url);
  await press(guest, 'Play together');
  await guest.getByLabel("Another server's address").fill(`${LAN_HOST}:${new URL(server.url).port}`);
  await press(guest, 'Go');
  await guest.getByLabel('Your name').fill('Bo');
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  const rooms = guest.getByRole('list', { name: 'Public rooms' });
  await expect(rooms).toContainText('Super Pong · <i>Ours</i><b>Ada</b> · 1 of 2');
  await press(rooms, 'Join');
  await expect(host.getByRole('list', { name: 'Seats' })).toContainText('Bo');
  await press(host, 'Start');

  for (const page of [host, guest]) await expectScreen(page, 'running');
  expect(await inGame(guest, ({ state: { board } }) => [board.title, board.width, board.height])).toEqual([
    BOARD.title,
    20,
    12,
  ]);
  // Each holds their paddle in a corner, where the other sees it, and so the points fall quickly.
  const paddles = (page) =>
    inGame(page, ({ state }) => [1, 2].map((paddle) => Math.round(state.court.Position.y[paddle])));
  await expect(async () => {
    for (const [page, key] of [
      [host, 'w'],
      [guest, 's'],
    ]) {
      // The server does not wait for a slow page, whose bot may have played the game out.
      if (await page.getByRole('button', { name: 'Rematch', disabled: false }).isVisible())
        await press(page, 'Rematch');
      await page.keyboard.down(key);
    }
    await expect
      .poll(() => Promise.all([host, guest].map(paddles)), { timeout: 5000 })
      .toEqual([
        [1, 11],
        [1, 11],
      ]);
  }).toPass({ timeout: 90_000 });

  const standings = [host, guest].map((page) => page.getByRole('region', { name: 'Results' }).getByRole('table'));
  await expect(standings[0]).toContainText('<b>Ada</b>');
  await expect(standings[1]).toHaveText(await standings[0].textContent());
  for (const page of [host, guest]) await press(page, 'Rematch');
  for (const table of standings) await expect(table).toBeHidden();
});

test('two pages of different sizes play one deathmatch, and the one on a slow link drops, returns and reloads', async () => {
  const server = await startServer();
  const relay = await startRelay(server.url, { roundTripMs: 100, jitterMs: 30 });
  const { host, guest } = await openTwoPages();
  await host.goto(`${server.url}?online`);
  await host.getByLabel('Fighters').fill('4');
  const invitation = await openRoom(host, 'Ada');
  await guest.goto(relay.url + invitation.search);
  await guest.getByLabel('Your name').fill('Bo');
  await press(guest, 'Join');
  await press(guest, 'Cinder bot');
  await expect(host.getByRole('list', { name: 'Seats' }).getByRole('listitem').nth(2)).toHaveText('Bo');
  await press(host, 'Start');
  for (const page of [host, guest]) await expectScreen(page, 'running');

  const whereIsBo = (page) => inGame(page, ({ state: { Position } }) => [Position.x[3], Position.y[3]]);
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const expectBoHeard = async (key, words) => {
    await expect
      .poll(async () => {
        await guest.keyboard.press(key);
        return host.getByRole('log', { name: 'What the bots say' }).textContent();
      })
      .toMatch(new RegExp(`Bo\\W*${words} in`));
  };
  await expectBoHeard('e', 'Enemies');
  const start = await whereIsBo(host);
  await Promise.all(['d', 's'].map((key) => guest.keyboard.down(key)));
  await expect.poll(async () => apart(await whereIsBo(host), start)).toBeGreaterThan(0.2);
  await Promise.all(['d', 's'].map((key) => guest.keyboard.up(key)));
  await expect.poll(async () => apart(await whereIsBo(host), await whereIsBo(guest))).toBeLessThan(0.02);
  await expect(guest.getByRole('button', { name: 'Minds' })).toBeHidden();

  relay.cut();
  await expect(guest.getByText('Connection lost')).toBeVisible();
  await expect(host.getByText('A bot is standing in for Bo')).toBeVisible();
  relay.mend();
  await expect(host.getByText('A bot is standing in')).toBeHidden();
  await expectBoHeard('q', 'Supplies');

  await guest.reload();
  await expectScreen(guest, 'running');
  expect(await guest.evaluate(() => grudge.session.value.players)).toEqual([3]);

  await server.stop('SIGTERM');
  for (const page of [host, guest]) await expect(page.getByText('The server has been shut down.')).toBeVisible();
  await expectScreen(host, 'tool');
});

/** Notes which way the first red arc that the page draws points, and the bearing of the hit that the page knows of. */
function watchForWound() {
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...path) {
    if (this.strokeStyle === '#ff4d5e' && this.lineWidth === 5) {
      const { match, players } = grudge.session.value;
      const { a, b } = this.getTransform();
      window.wound ??= { radians: Math.atan2(b, a), bearing: match.game.state.Wound.bearing[players[0]] };
    }
    stroke.apply(this, path);
  };
}

test('a late joiner is greeted by name and shown where hits come from, while a spectator reads the live minds', async () => {
  const wall = '#'.repeat(14);
  const level = arenaOf([wall, `#${'.'.repeat(12)}#`, wall], {
    spawns: [
      { x: 1, y: 1 },
      { x: 12, y: 1 },
    ],
    items: [{ kind: 'ammo', x: 6, y: 1 }],
  });
  const data = scratchFolder();
  const memories = grudgesOfBolt(level, { Ada: 700 });
  await new FolderVault(data).write(memories[0].scope, formatMemoryFile(memories), undefined);
  const server = await startServer('--data', data);
  const settings = { minutes: 60, difficulty: 'hard', sides: [{ size: 1 }, { size: 1 }] };
  const request = { name: 'Host', mode: 'deathmatch', level: levelToDocument(level), settings };
  const opener = await enter(server.lobby.create({ ...request, spectate: true, watching: 'minds' }));
  await startMatchOf(opener);
  const { host: spectator, guest } = await openTwoPages();
  const invitation = `${server.url}?online&room=${opener.room.value.code}`;

  await guest.addInitScript(watchForWound);
  await guest.goto(invitation);
  await guest.getByLabel('Your name').fill('Ada');
  await press(guest, 'Join');
  // A bot plays the seat while the page loads, so either side may have scored already.
  await expect(guest.getByRole('log')).toContainText(/Bolt: You again. I make it 7\d\d–\d+ to me/);
  const { radians, bearing } = await (await guest.waitForFunction(() => window.wound)).jsonValue();
  expect(turnBetween(Math.round(radians / RADIANS_PER_UNIT), bearing)).toBe(0);

  await spectator.goto(invitation);
  await spectator.getByLabel('Your name').fill('Cy');
  await press(spectator, 'Watch');
  await press(spectator, 'M Minds');
  const minds = spectator.getByRole('region', { name: 'Bot memory' });
  await minds.getByRole('radio', { name: 'Bolt' }).check();
  await expect(minds.getByRole('table').getByRole('row', { name: level.sectorNames[0] })).toBeVisible();
  await minds.getByRole('tab', { name: 'About', exact: true }).click();
  const about = minds.getByRole('tabpanel');
  await expect(about).toContainText(/\d deaths? to Ada, against 7\d\d kills/);
  const watched = async () => Number(/Favourite rooms: \w+ \((\d+)/.exec(await about.innerText())?.[1] ?? 0);
  await expect.poll(watched).toBeGreaterThan(await watched());
});

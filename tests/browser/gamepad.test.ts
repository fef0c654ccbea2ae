import { test } from 'vitest';
import { commandOf, expect, expectScreen, fastForward, openBrowser, openGame, usePage } from '../support/browser.ts';

const site = usePage();
const BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 up down left right'.split(' ');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name });

async function openWithGamepad(viewport = { width: 1100, height: 640 }) {
  const { page } = await openBrowser({ viewport });
  await page.addInitScript((names) => {
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: names.map(() => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
    addEventListener('load', () => dispatchEvent(new Event('gamepadconnected')));
    // Timers fire in order, so the page's shorter one has read the gamepad by the end of this.
    window.set = (name, pressed) => {
      pad.buttons[names.indexOf(name)].pressed = pressed;
      return new Promise((resolve) => setTimeout(resolve, 35));
    };
    window.push = (name) => window.set(name, true).then(() => window.set(name, false));
  }, BUTTONS);
  const set = (...change) => page.evaluate((both) => window.set(...both), change);
  const push = async (...names) => {
    for (const name of names) await page.evaluate((one) => window.push(one), name);
  };
  /** Pushes one button until the focus comes to a control. */
  const reach = async (control, name) => {
    await control.evaluate(async (element, one) => {
      for (let left = 40; left > 0 && element !== document.activeElement; left--) await window.push(one);
    }, name);
    await expect(control).toBeFocused();
  };
  return { page, set, push, reach };
}

test('a gamepad alone sets up a match, plays it, shows its scores, pauses and resumes', async () => {
  const { page, set, push, reach } = await openWithGamepad();
  await page.goto(site.url);
  await expect(button(page, 'Play')).toBeFocused();
  await push('right');
  await expect(button(page, 'Watch the bots')).toBeFocused();
  await push('left', 'down', 'down', 'right', 'right', 'A', 'up', 'A');
  await expect(page.getByLabel('Difficulty')).toHaveValue('easy');
  await reach(button(page, 'Play'), 'LB');
  await push('A');
  await expectScreen(page, 'running');
  await page.evaluate(() => ((pad.axes = [0.6, 0, 0, 1]), (pad.buttons[7].pressed = true)));
  await expect.poll(() => commandOf(page)).toEqual({ moveX: 63, moveY: 0, aim: 16_384, buttons: 1 });
  await page.evaluate(() => ((pad.axes = [0, 0, 0, 0]), (pad.buttons[7].pressed = false)));

  await set('R3', true);
  await expect(region(page, 'Scoreboard')).toContainText('Bolt');
  await set('R3', false);
  await expect(region(page, 'Scoreboard')).toBeHidden();
  await push('Start');
  await expect(region(page, 'Paused')).toContainText('RT');
  await reach(button(page, 'Scores'), 'down');
  await push('A');
  await expect(region(page, 'Scoreboard')).toContainText('Bolt');
  await push('B');
  await expect(region(page, 'Paused')).toBeVisible();
  await push('B');
  await expect(region(page, 'Paused')).toBeHidden();
});

test('a gamepad works the inspector, and meanwhile does not move the fighter', async () => {
  const { page, push, reach } = await openWithGamepad();
  await openGame(page, `${site.url}?mode=deathmatch&seed=1`);
  await fastForward(page, 600);
  await page.evaluate(() => (pad.axes = [0, 0, 1, 0]));
  await expect(page.locator('.shortcuts')).toContainText('Select Minds');
  await push('Select');
  await expect(region(page, 'Bot memory')).toBeVisible();

  await reach(button(page, 'Play'), 'LB');
  await push('A');
  await page.evaluate(() => (pad.buttons[7].pressed = true));
  const tick = () => page.evaluate(() => grudge.session.value.match.tick);
  await expect.poll(tick).toBeGreaterThan((await tick()) + 10);
  expect(await commandOf(page)).toMatchObject({ buttons: 0 });
  await page.evaluate(() => (pad.buttons[7].pressed = false));
  await push('A', 'down');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeFocused();
  const before = await tick();
  await push('A', 'left', 'left', 'B');
  expect(before - (await tick())).toBeGreaterThanOrEqual(12);

  await reach(region(page, 'Bot memory').getByRole('radio', { name: 'Cinder' }), 'RB');
  await push('right', 'A');
  await expect(page.getByRole('radio', { name: 'Echo' })).toBeChecked();
  await reach(page.getByRole('table', { name: 'Records' }).getByRole('button').first(), 'RB');
  await push('A');
  await expect(page.getByRole('article')).toBeVisible();
  await push('B');
  await reach(page.getByRole('tab', { name: 'Log' }), 'RB');
  await push('A');
  await expect(page.getByRole('tabpanel', { name: 'Log' })).toBeVisible();
  await push('B');
  await expect(region(page, 'Bot memory')).toBeHidden();
});

test('a gamepad paints in the editor, and answers the question before a level is deleted', async () => {
  const { page, set, push, reach } = await openWithGamepad();
  await page.goto(`${site.url}?editor`);
  await expect(page.getByRole('application')).toBeFocused();
  await expect(button(page, 'Undo')).toBeDisabled();
  await push('A');
  await set('A', true);
  await push('right', 'right');
  await set('A', false);
  await expect(button(page, 'Undo')).toBeEnabled();
  await push('B', 'up');
  await reach(button(page, 'Levels…'), 'left');
  await push('A');
  await reach(button(page, 'Delete My arena'), 'LB');
  await push('A');
  await expect(button(page, 'Cancel')).toBeFocused();
  await push('B');
  await expect(button(page, 'Delete My arena')).toBeFocused();
  await push('A', 'right', 'A');
  await expect(page.getByRole('dialog')).toContainText('None yet');
  await push('B');
  await expect(page.getByRole('dialog')).toBeHidden();
  await push('B');
  await expectScreen(page, 'menu');
});

test('a button that is being bound does not also work the menu, and a reset asks first', async () => {
  const { page, push, reach } = await openWithGamepad();
  await page.goto(`${site.url}?settings`);
  const danger = page.getByRole('button', { name: /^Ping danger, gamepad/ });
  await reach(danger, 'LB');
  await push('A', 'B');
  await expect(danger).toHaveText('B');
  await reach(button(page, 'Reset controls'), 'RB');
  await push('A');
  await expect(danger).toHaveText('B');
  await push('right', 'A');
  await expect(danger).toHaveText('Pad→');
});

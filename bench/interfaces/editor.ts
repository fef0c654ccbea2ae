import type { Page } from '@playwright/test';
import { median } from '../workloads/measure.ts';
import { longestTask, withBrowser } from './browser.ts';
import { NEED, timing, type Timing } from './timing.ts';

const RUNS = 3;

interface Wait {
  /** CPU time of the longest task, for which the page cannot answer. */
  readonly haltMs: number;
  /** By the clock, until the sectors are found and the draft is stored. */
  readonly savedMs: number;
}

/** Rooms of 15 x 15 with a door in each wall, and a lane of floor across the middle for the clicks. */
function drawRooms(size: number): string[] {
  const isWall = (along: number, across: number): boolean => along % 16 === 0 && across % 16 !== 7 && across % 16 !== 8;
  return Array.from({ length: size }, (_row, y) =>
    Array.from({ length: size }, (_cell, x) =>
      Math.abs(y - size / 2) > 4 && (isWall(x, y) || isWall(y, x)) ? '#' : '.',
    ).join(''),
  );
}

async function timeEdit(page: Page, edit: () => Promise<void>): Promise<Wait> {
  let savedMs = NaN;
  const haltMs = await longestTask(page, async () => {
    const saving = await page.evaluateHandle(() => ({
      ms: new Promise<number>((resolve) => {
        const state = document.querySelector('.save-state')!;
        let startMs = NaN;
        addEventListener('pointerdown', ({ timeStamp }) => (startMs = timeStamp), { once: true });
        new MutationObserver(() => state.matches('.saved') && resolve(performance.now() - startMs)).observe(state, {
          attributes: true,
        });
      }),
    }));
    await edit();
    savedMs = await saving.evaluate(({ ms }) => ms);
    // The problems come last.
    await page.waitForTimeout(300);
  });
  return { haltMs, savedMs };
}

async function timeSize(page: Page, size: number): Promise<Timing[]> {
  const click = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  const level = { format: 'grudge-level', version: 1, kind: 'arena', title: 'Rooms', rows: drawRooms(size) };
  await page.goto('/?editor');
  await page
    .getByLabel('Level files')
    .setInputFiles({ name: 'rooms.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(level)) });
  await page.locator('.save-state.saved').waitFor();
  // Imported sectors are pinned, which would spare the strokes some work.
  await timeEdit(page, () => click('Find again'));
  const { x, y, width, height } = (await page.getByRole('application').boundingBox())!;
  const paint = async (tool: string, ink: string, pixels: number = 0): Promise<Wait> => {
    await click(tool);
    await click(ink);
    await page.mouse.move(x + width / 2, y + height / 2);
    return timeEdit(page, async () => {
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + pixels, y + height / 2 + pixels);
      await page.mouse.up();
    });
  };
  const [strokes, fills]: Wait[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    strokes.push(await paint('Brush', 'Wall', 30));
    await click('Undo');
    const both = [await paint('Fill', 'Wall'), await paint('Fill', 'Floor')];
    fills.push({
      haltMs: Math.max(...both.map(({ haltMs }) => haltMs)),
      savedMs: Math.max(...both.map(({ savedMs }) => savedMs)),
    });
    await click('Undo');
    await click('Undo');
  }
  const input = `${size} x ${size}`;
  return Object.entries({ stroke: strokes, fill: fills }).flatMap(([name, waits]) => [
    timing(`Editor: a ${name}'s longest task`, input, median(waits.map(({ haltMs }) => haltMs)), NEED.click),
    timing(`Editor: a ${name}, until saved`, input, median(waits.map(({ savedMs }) => savedMs)), NEED.load),
  ]);
}

export function timeEditor(): Promise<Timing[]> {
  return withBrowser(async (visit) => [
    ...(await visit((page) => timeSize(page, 256))),
    ...(await visit((page) => timeSize(page, 1024))),
  ]);
}

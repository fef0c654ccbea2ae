import { join } from 'node:path';
import { build } from 'vite';
import { test } from 'vitest';
import { expect, killBrowser, openBrowser, usePage } from '../support/browser.ts';
import { ROOT } from '../support/paths.ts';

const site = usePage();

async function bundleAsGlobal(name, file) {
  const lib = { entry: join(ROOT, 'dist/lib', file), name, formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  return output[0].code;
}

test("two tabs saving at once into a real IndexedDB lose nothing, nor does the browser's death", async () => {
  const scripts = [await bundleAsGlobal('memory', 'memory.js'), await bundleAsGlobal('stores', 'memory-idb.js')];
  const openIn = async (page) => {
    await page.goto(site.url);
    for (const content of scripts) await page.addScriptTag({ content });
    await page.evaluate(async () => {
      window.minds = await memory.openMinds({
        map: 'depot',
        facts: { kills: 'total' },
        store: stores.indexedDbStore('my-game'),
      });
    });
  };
  const first = await openBrowser();
  const tabs = [first.page, await first.context.newPage()];
  for (const tab of tabs) await openIn(tab);
  const play = async (tab) => {
    for (let turn = 0; turn < 20; turn++) {
      for (const place of ['dock', `room ${tab}`]) minds.get('ada').observe(place, { kills: 1 });
      await minds.save();
    }
  };
  await Promise.all(tabs.map((tab, index) => tab.evaluate(play, index)));
  await killBrowser(first.context);

  const { page } = await openBrowser({ profile: first.profile });
  await openIn(page);
  const kills = await page.evaluate(() =>
    minds
      .get('ada')
      .recallAll()
      .map(({ place, facts }) => [place, facts.kills]),
  );
  expect(Object.fromEntries(kills)).toEqual({ dock: 40, 'room 0': 20, 'room 1': 20 });
});

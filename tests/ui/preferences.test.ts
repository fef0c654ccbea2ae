import { signal } from '@preact/signals';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Database } from '../../src/storage/database.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { Notices } from '../../src/ui/notices.tsx';
import { Preferences } from '../../src/ui/settings/preferences.ts';
import fixture from '../fixtures/settings-v1.json';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.useRealTimers());

async function visit(shelf = new Shelf(new Database(), () => {})) {
  const warnings = [];
  const preferences = new Preferences(shelf, (text) => warnings.push(text), signal(false));
  await preferences.loaded;
  return { preferences, warnings };
}

test('settings stored in version 1 open', async () => {
  await (await new Database().open()).put('shelf', fixture, 'settings');
  const { preferences } = await visit();
  expect(preferences.current.value).toMatchObject(fixture.value);
  expect(preferences.reducesMotion.value).toBe(true);
});

test('two tabs that change different settings keep both', async () => {
  const [first, second] = [await visit(), await visit()];
  await first.preferences.change(() => ({ masterVolume: 10 }));
  await second.preferences.change(() => ({ quality: 'low' }));
  expect((await visit()).preferences.current.value).toMatchObject({ masterVolume: 10, quality: 'low' });
});

test('without storage a change holds for the visit, and the player is told', async () => {
  const refuse = () => Promise.reject(new DOMException('denied', 'SecurityError'));
  const { preferences, warnings } = await visit({ get: refuse, update: refuse });
  await preferences.change(() => ({ masterVolume: 10 }));
  expect(preferences.current.value.masterVolume).toBe(10);
  expect(warnings).toEqual([expect.stringContaining('Settings last only until you leave')]);
});

test('a dismissed warning stays away while its fault goes on, and comes back for a later fault', () => {
  vi.useFakeTimers();
  const notices = new Notices();
  notices.warnOfFault('Not saved');
  expect(notices.shown.value).toHaveLength(1);
  notices.dismiss('Not saved');
  for (let save = 0; save < 100; save++) {
    vi.advanceTimersByTime(2000);
    notices.warnOfFault('Not saved');
  }
  expect(notices.shown.value).toEqual([]);
  vi.advanceTimersByTime(600_000);
  notices.warnOfFault('Not saved');
  expect(notices.shown.value).toHaveLength(1);
});

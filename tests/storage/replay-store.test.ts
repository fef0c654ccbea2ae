import { expect, test } from 'vitest';
import { Database } from '../../src/storage/database.ts';
import { LATEST_KEPT, ReplayStore } from '../../src/storage/replay-store.ts';
import { Shelf } from '../../src/storage/shelf.ts';

test('the latest replays and the pinned ones are kept, and nothing is left of the others', async () => {
  const shelf = new Shelf(new Database(), expect.unreachable);
  const store = new ReplayStore(shelf);
  const put = (number) =>
    store.put({ id: `r${number}`, mode: 'pong', playedAt: number, ticks: 9, isFinished: true }, Uint8Array.of(number));
  await put(0);
  await store.pin('r0', true);
  await put(0);
  for (let number = 1; number <= LATEST_KEPT + 2; number++) await put(number);

  const latest = Array.from({ length: LATEST_KEPT }, (_, back) => `r${LATEST_KEPT + 2 - back}`);
  expect((await store.list()).map(({ id }) => id)).toEqual([...latest, 'r0']);
  expect(await store.read('r0')).toEqual(Uint8Array.of(0));
  expect(await store.read('r1')).toBeUndefined();
  expect(await shelf.keys('')).toHaveLength(2 * (LATEST_KEPT + 1) + 1);
});

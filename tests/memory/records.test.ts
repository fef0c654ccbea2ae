import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  clearMind,
  createOutbox,
  createTable,
  estimateRate,
  findRecord,
  hearAll,
  NONE,
  observe,
  post,
  valueOf,
} from '../../src/memory/index.ts';
import { dropRecord } from '../../src/memory/records.ts';
import { open } from '../support/memory.ts';

const tableOf = (options) =>
  createTable({ facts: { ammo: 'amount' }, minds: 3, capacity: 8, seed: 1, name: 'test', ...options });

function see(table, mind, place, value, seconds = 0) {
  table.draft[0] = value;
  return observe(table, mind, place, seconds);
}

test('a table holds what a map would, through any stores, drops and evictions', () => {
  const step = fc.tuple(
    fc.nat(2),
    fc.nat(14),
    fc.constantFrom('see', 'see', 'see', 'see', 'drop', 'clear'),
    fc.nat(99),
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.array(step, { maxLength: 120, size: 'max' }), (capacity, steps) => {
      const table = tableOf({ capacity });
      const model = [new Map(), new Map(), new Map()];
      table.listener = (change, mind, _record, place) => change === 'forgotten' && model[mind].delete(place);
      for (const [mind, number, action, value] of steps) {
        const place = number * 7919;
        table.now++;
        const isNew = !model[mind].has(place);
        const size = {
          see: Math.min(capacity, model[mind].size + Number(isNew)),
          drop: model[mind].size - Number(!isNew),
          clear: 0,
        }[action];
        if (action === 'see') model[mind].set(table.place[see(table, mind, place, value)], value);
        else if (action === 'clear') clearMind(table, mind);
        else if (!isNew) dropRecord(table, mind, findRecord(table, mind, place));
        expect(model[mind].size).toBe(size);
      }
      model.forEach((known, mind) => {
        expect(table.count[mind]).toBe(known.size);
        for (let place = 0; place <= 14 * 7919; place += 7919) {
          const record = findRecord(table, mind, place);
          expect(record === NONE ? undefined : valueOf(table, record, 0)).toBe(known.get(place));
        }
      });
    }),
  );
});

test('a full mind drops its weakest record', async () => {
  const minds = await open({ capacity: 2 });
  const ada = minds.get('ada');
  for (let look = 0; look < 20; look++) {
    ada.observe('rehearsed', { ammo: 1 });
    minds.advance(1);
  }
  minds.advance(10);
  ada.observe('glimpsed', { ammo: 1 });
  minds.advance(100);
  ada.observe('new', { ammo: 1 });
  expect(['rehearsed', 'glimpsed', 'new'].map((place) => ada.knows(place))).toEqual([true, false, true]);
});

test('amounts are replaced, totals add up, and a rate is events over the seconds that it was watched', async () => {
  const ada = (await open()).get('ada');
  ada.observe('dock', { ammo: 5, kills: 1, damage: 20 }, 10);
  ada.observe('dock', { kills: 2 }, 50);
  ada.observe('dock', { ammo: 0, damage: 0 }, 30);
  expect(ada.recall('dock').facts).toEqual({ ammo: 0, kills: 3, damage: 0.5 });
});

test('a rate follows a world that changes', async () => {
  const ada = (await open()).get('ada');
  ada.observe('dock', { damage: 0 }, 100_000);
  for (let second = 0; second < 300; second++) ada.observe('dock', { damage: 1 });
  expect(ada.recall('dock').facts.damage).toBeGreaterThan(0.95);
});

test('a briefly watched rate is drawn toward the prior', () => {
  const table = tableOf({ facts: { damage: 'rate' } });
  expect(estimateRate(table, NONE, 0, 2, 10)).toBe(2);
  expect(estimateRate(table, see(table, 0, 1, 60, 10), 0, 2, 10)).toBe(4);
});

test('short messages carry everything in the end, as it was when posted', () => {
  const table = tableOf();
  const outbox = createOutbox(table, 2);
  for (let place = 0; place < 7; place++) see(table, 0, place, place);
  for (let message = 0; message < 4; message++) {
    post(table, 0, outbox);
    if (message === 3) for (let place = 0; place < 7; place++) see(table, 0, place, 99);
    expect(hearAll(table, 1, outbox, 0)).toBeLessThanOrEqual(2);
  }
  for (let place = 0; place < 7; place++) expect(valueOf(table, findRecord(table, 1, place), 0)).toBe(place);
});

test.for([1, 4, 32, 128])('ten seconds of watching are ten looks at %d frames a second', async (frames) => {
  const minds = await open();
  const ada = minds.get('ada');
  for (let frame = 0; frame < 10 * frames; frame++) {
    ada.observe('dock', { ammo: 40 });
    ada.observe('dock', { kills: 1 }, 1 / frames);
    minds.advance(1 / frames);
  }
  minds.advance(1800);
  expect(ada.recall('dock')).toMatchObject({
    looks: 10,
    watched: 10,
    facts: { kills: 10 * frames },
    confidence: expect.closeTo(0.5),
  });
});

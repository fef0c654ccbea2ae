import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTable, findRecord, forget, NONE, observe } from '../../src/memory/index.ts';
import { act, beliefs, open, story } from '../support/memory.ts';

const RECORDS = 4000;
const places = (prefix, count = RECORDS) => Array.from({ length: count }, (_, place) => `${prefix} ${place}`);
const shareKnown = (mind, list) => list.filter((place) => mind.knows(place)).length / list.length;

function wait(minds, seconds, step) {
  for (let steps = Math.round(seconds / step); steps > 0; steps--) minds.advance(step);
}

function expectShare(share, expected) {
  // Four standard deviations.
  expect(Math.abs(share - expected)).toBeLessThanOrEqual(4 * Math.sqrt((expected * (1 - expected)) / RECORDS));
}

test('the stated share of unrefreshed records goes in a minute, whatever the step and their strengths', async () => {
  const chance = fc.constantFrom(0, 0.1, 0.5, 0.9, 1);
  const step = fc.constantFrom(1 / 64, 0.5, 3, 20, 60);
  const property = fc.asyncProperty(chance, step, fc.nat(), async (forget, step, seed) => {
    const minds = await open({ forget, seed, capacity: RECORDS });
    const ada = minds.get('ada');
    places('room').forEach((place, index) => {
      for (let look = 0; look <= (index % 2) * 4; look++) ada.observe(place, { ammo: 1 });
    });
    wait(minds, 60, step);
    expectShare(ada.size / RECORDS, 1 - forget);
  });
  await fc.assert(property, { numRuns: 20 });
});

test('a record is at risk only from its last look on, even within one long step', () => {
  const table = createTable({ facts: { ammo: 'amount' }, minds: 1, capacity: RECORDS, seed: 1, name: 'test' });
  table.forgetPerMinute[0] = 0.75;
  table.now = 570;
  for (let place = 0; place < RECORDS; place++) observe(table, 0, place, 0);
  table.now = 600;
  forget(table, 0, 600);
  expectShare(table.count[0] / RECORDS, 0.5);
});

test('weak records go before rehearsed ones', async () => {
  const minds = await open({ capacity: RECORDS });
  const ada = minds.get('ada');
  const [weak, strong] = [places('weak', 1000), places('strong', 1000)];
  for (const round of [...Array(9).fill(strong), [...weak, ...strong]]) {
    minds.advance(1);
    for (const place of round) ada.observe(place, { ammo: 1 });
  }
  minds.advance(300);
  ada.forgetChance = 0.3;
  wait(minds, 60, 1);
  expect(shareKnown(ada, strong) - shareKnown(ada, weak)).toBeGreaterThan(0.2);
});

test.each([0, 0.05, 0.5, 1])(
  'a misremember chance of %d distorts that share of things seen, and of things told',
  async (misremember) => {
    const minds = await open({ misremember, capacity: RECORDS });
    const [ada, bo, truthful] = ['ada', 'bo', 'truthful'].map((name) => minds.get(name));
    truthful.misrememberChance = 0;
    for (const mind of [ada, truthful])
      for (const place of places('room')) mind.observe(place, { ammo: 100, kind: 7, kills: 2 });
    truthful.tell(bo);
    for (const mind of [ada, bo]) {
      const facts = mind.recallAll().map((record) => record.facts);
      const wrong = facts.filter(({ ammo }) => ammo !== 100);
      expectShare(wrong.length / RECORDS, misremember);
      expect(wrong.every(({ ammo }) => (ammo >= 40 && ammo <= 80) || (ammo >= 125 && ammo <= 250))).toBe(true);
      expect(facts.every(({ kind, kills }) => kind === 7 && kills === 2)).toBe(true);
    }
  },
);

test('with neighbours, half of all lapses file a new place next door', () => {
  const neighbour = (place) => place + RECORDS;
  const table = createTable({
    facts: { ammo: 'amount' },
    minds: 1,
    capacity: RECORDS,
    seed: 1,
    name: 'test',
    neighbour,
  });
  table.misrememberChance[0] = 0.4;
  let lapses = 0;
  let misplaced = 0;
  table.listener = (change) => (lapses += Number(change === 'misremembered'));
  for (let place = 0; place < RECORDS; place++) {
    table.draft[0] = 5;
    observe(table, 0, place, 0);
    misplaced += Number(findRecord(table, 0, place) === NONE);
  }
  expectShare(lapses / RECORDS, 0.4);
  expectShare(misplaced / RECORDS, 0.2);
});

test('one seed gives the same lapses, whoever else is there', async () => {
  await fc.assert(
    fc.asyncProperty(story, fc.nat(), async (steps, seed) => {
      const [alone, crowded] = await Promise.all([0, 1].map(() => open({ forget: 0.4, misremember: 0.3, seed })));
      for (const name of places('stranger', 9)) crowded.get(name);
      expect(beliefs(act(crowded, steps))).toMatchObject(beliefs(act(alone, steps)));
    }),
    { numRuns: 40 },
  );
});

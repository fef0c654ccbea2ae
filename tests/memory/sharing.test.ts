import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, beliefs, NAMES, open, story } from '../support/memory.ts';

const factsOf = (mind) => Object.fromEntries(mind.recallAll().map(({ place, facts }) => [place, facts]));

function gossip(minds) {
  return NAMES.flatMap((teller) => NAMES.map((listener) => minds.get(teller).tell(minds.get(listener))));
}

test('a rumour heard twice counts once', async () => {
  await fc.assert(
    fc.asyncProperty(story, fc.constantFrom(0, 0.5), async (steps, misremember) => {
      const minds = act(await open({ misremember }), steps);
      const [ada, bo] = NAMES.map((name) => minds.get(name));
      ada.tell(bo);
      const once = beliefs(minds);
      expect(ada.tell(bo)).toBe(0);
      expect(beliefs(minds)).toEqual(once);
    }),
  );
});

test('gossip dies down with everyone agreeing on the latest amounts, and no kill counted twice', async () => {
  await fc.assert(
    fc.asyncProperty(story, async (steps) => {
      const minds = act(await open(), steps);
      gossip(minds);
      gossip(minds);
      expect(Math.max(...gossip(minds))).toBe(0);
      const [agreed, ...others] = minds.all().map(factsOf);
      expect(others).toEqual([agreed, agreed]);
      for (const [place, facts] of Object.entries(agreed)) {
        const looks = steps.filter((step) => step.place === place).map(({ seen }) => seen);
        expect(facts.ammo).toBe(looks.findLast((seen) => 'ammo' in seen)?.ammo);
        expect(facts.kills ?? 0).toBeLessThanOrEqual(looks.reduce((sum, { kills = 0 }) => sum + kills, 0));
      }
    }),
  );
});

test('fresh news of one fact does not bring back a stale value of another', async () => {
  const minds = await open();
  const [ada, bo] = [minds.get('ada'), minds.get('bo')];
  ada.observe('armoury', { ammo: 40 });
  minds.advance(5);
  bo.observe('armoury', { ammo: 0 });
  minds.advance(5);
  ada.observe('armoury', { damage: 3 });
  ada.tell(bo);
  expect(bo.recall('armoury').facts).toEqual({ ammo: 0, damage: 3 });
});

test('a long watch of something else does not outweigh a rate', async () => {
  const minds = await open();
  const [ada, bo, cy] = NAMES.map((name) => minds.get(name));
  ada.observe('dock', { ammo: 1, kills: 0 }, 80);
  bo.observe('dock', { damage: 1 }, 1);
  cy.observe('dock', { damage: 100 }, 20);
  ada.tell(bo);
  cy.tell(bo);
  expect(bo.recall('dock').facts.damage).toBe(5);
});

test('of two well-watched rates, the later wins', async () => {
  const minds = await open();
  const [ada, bo] = [minds.get('ada'), minds.get('bo')];
  ada.observe('dock', { damage: 0 }, 5000);
  bo.observe('dock', { damage: 200 }, 100);
  ada.tell(bo);
  bo.tell(ada);
  expect([ada, bo].map((mind) => mind.recall('dock').facts.damage)).toEqual([2, 2]);
});

test('a rumour keeps its witness and age, is trusted less, and yields to the eyes', async () => {
  const minds = await open();
  const [ada, bo, cy] = NAMES.map((name) => minds.get(name));
  ada.observe('dock', { ammo: 9 });
  ada.observe('secret', { ammo: 1 });
  minds.advance(7);
  expect([ada.tell(bo, 'dock'), ada.tell(bo, 'nowhere'), bo.tell(cy)]).toEqual([1, 0, 1]);
  expect(cy.recallAll()).toMatchObject([{ place: 'dock', source: 'told', witness: 'ada', teller: 'bo', age: 7 }]);
  expect(cy.recall('dock').confidence).toBeLessThan(ada.recall('dock').confidence);
  cy.observe('dock', { ammo: 0 });
  ada.tell(cy, 'dock');
  expect(cy.recall('dock')).toMatchObject({ source: 'seen', facts: { ammo: 0 } });
});

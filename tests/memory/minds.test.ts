import { describe, expect, test } from 'vitest';
import { beliefs, open } from '../support/memory.ts';

test('minds and places are added on demand, and earlier ones keep what they knew', async () => {
  const minds = await open();
  const first = minds.get('mind 0');
  for (let mind = 0; mind < 100; mind++) {
    for (let place = 0; place <= mind; place++)
      minds.get(`mind ${mind}`).observe(`room ${place}`, { ammo: mind + place });
  }
  expect(minds.get('mind 0')).toBe(first);
  minds
    .all()
    .forEach((mind, index) =>
      expect([mind.size, mind.recall(`room ${index}`).facts.ammo]).toEqual([index + 1, 2 * index]),
    );
});

test('in an endless world, places that all have forgotten are not mistaken for new ones', async () => {
  const minds = await open({ capacity: 3 });
  const [ada, bo] = [minds.get('ada'), minds.get('bo')];
  bo.observe('home', { ammo: -1 });
  for (let place = 0; place < 5000; place++) {
    ada.observe(`room ${place}`, { ammo: place });
    minds.advance(1);
  }
  expect(beliefs(minds).ada.map(({ place, facts }) => [place, facts.ammo])).toEqual(
    [4997, 4998, 4999].map((n) => [`room ${n}`, n]),
  );
  expect([ada.knows('room 1'), bo.recallAll()[0].place]).toEqual([false, 'home']);
});

describe('choosing', () => {
  async function adaWhoKnows(places) {
    const minds = await open();
    for (const [place, facts] of Object.entries(places)) minds.get('ada').observe(place, facts);
    return { minds, ada: minds.get('ada') };
  }

  test('weighs gain against harm and distance, and says why', async () => {
    const { ada } = await adaWhoKnows({
      far: { ammo: 60 },
      risky: { ammo: 40, damage: 15 },
      good: { ammo: 40, damage: 0 },
    });
    const query = { want: { ammo: 1, damage: -2 }, cost: (place) => (place === 'far' ? 17 : 2) };
    expect(ada.choose(query)).toEqual({
      place: 'good',
      score: 8,
      why: 'good: ammo 40, damage 0/s (seen 0 s ago, 100% sure), 2 s away, scores 8.',
    });
    expect(ada.rank(query).map(({ place, score }) => [place, score])).toEqual([
      ['good', 8],
      ['far', 3],
      ['risky', 2],
    ]);
  });

  test('names who told it', async () => {
    const { minds, ada } = await adaWhoKnows({ dock: { ammo: 3 } });
    ada.tell(minds.get('bo'));
    expect(minds.get('bo').choose({ want: { ammo: 1 } }).why).toContain('told by ada');
  });

  test('trusts an old amount less, even if something else was seen there since', async () => {
    const { minds, ada } = await adaWhoKnows({ old: { ammo: 12 } });
    minds.advance(600);
    ada.observe('old', { damage: 0 });
    ada.observe('new', { ammo: 10 });
    expect(ada.choose({ want: { ammo: 1 } }).place).toBe('new');
  });

  test('does not prefer a harmful place for being far away', async () => {
    const { ada } = await adaWhoKnows({ far: { damage: 9 }, near: { damage: 2 } });
    expect(ada.choose({ want: { damage: -1 }, cost: (place) => (place === 'far' ? 500 : 1) }).place).toBe('near');
  });

  test('explores when it hopes for more than it knows of', async () => {
    const { ada } = await adaWhoKnows({ known: { ammo: 5 } });
    const choose = (ammo) => ada.choose({ want: { ammo: 1 }, among: new Set(['known', 'unknown']), assume: { ammo } });
    expect(choose(4).place).toBe('known');
    expect(choose(6).why).toBe('unknown: ammo assumed 6 (never seen), scores 2.');
  });

  test('has no answer when nothing is known or can be reached', async () => {
    const { minds, ada } = await adaWhoKnows({ dock: { ammo: 5 } });
    expect(minds.get('bo').choose({ want: { ammo: 1 } }).place).toBeUndefined();
    expect(ada.choose({ want: { ammo: 1 }, cost: () => Infinity })).toMatchObject({
      place: undefined,
      why: 'No place can be reached.',
    });
  });

  test('holds when the cost function itself uses the minds', async () => {
    const { minds, ada } = await adaWhoKnows({ poor: { ammo: 1 }, rich: { ammo: 9 } });
    const cost = (place) => {
      for (let room = 0; room < 20; room++) minds.get(place + room).observe(`room ${room}`, { damage: 1 });
      return 0;
    };
    expect(ada.choose({ want: { ammo: 1 }, cost })).toMatchObject({ place: 'rich', score: 3 });
  });
});

test.each([
  [
    ({ ada }) => ada.observe('dock', { kills: 1, ammo: NaN }),
    'observe: ammo must be a number from -1e15 to 1e15, but is NaN',
  ],
  [
    ({ ada }) => ada.observe('new', { ammo: 1, amo: 2 }),
    'observe: "amo" is not a fact; the facts are ammo, kind, damage, kills',
  ],
  [({ ada }) => ada.observe('dock', { ammo: '4' }), 'but is "4"'],
  [({ ada }) => ada.observe('dock', { ammo: Infinity }), 'but is Infinity'],
  [({ ada }) => ada.observe('dock', null), 'observe must be an object, but is null'],
  [({ ada }) => ada.observe(7, { ammo: 1 }), 'observe: the place must be a string'],
  [({ ada }) => ada.observe('dock', { damage: 1 }, -1), 'observe: seconds must be a number from 0'],
  [({ ada }) => ada.tell('bo'), 'tell: the listener must be a mind from the same openMinds, but is "bo"'],
  [({ ada, stranger }) => ada.tell(stranger), 'from the same openMinds'],
  [({ ada }) => ada.choose({ want: { gold: 1 } }), 'choose: want: "gold" is not a fact'],
  [({ ada }) => ada.choose({ want: {}, costs: () => 1 }), 'must be one of want, cost, among, assume, but is "costs"'],
  [({ ada }) => ada.choose({ want: {}, cost: () => NaN }), 'choose: the cost of "dock" must be a number'],
  [({ ada }) => ada.choose({ want: {}, among: 'dock' }), 'among must be a list of places'],
  [({ ada }) => (ada.forgetChance = 30), 'forgetChance must be a number from 0 to 1, but is 30'],
  [({ minds }) => minds.advance(NaN), 'advance: seconds must be a number'],
  [({ minds }) => minds.get(12), 'get: the name must be a string'],
])('a bad argument throws and changes nothing (%#)', async (misuse, message) => {
  const [minds, control] = await Promise.all([0, 1].map(() => open({ misremember: 0.5, forget: 0.2 })));
  const carryOn = (world) => {
    for (let look = 0; look < 9; look++) world.get('ada').observe(`room ${look}`, { ammo: 8 });
    world.advance(60);
    return beliefs(world);
  };
  for (const world of [minds, control]) world.get('ada').observe('dock', { ammo: 3 });
  const stranger = (await open()).get('stranger');
  expect(() => misuse({ minds, ada: minds.get('ada'), stranger })).toThrow(message);
  expect(carryOn(minds)).toEqual(carryOn(control));
});

test.each([
  [{ facts: { ammo: 'amout' } }, 'facts.ammo must be one of amount, exact, rate, total, but is "amout"'],
  [{ facts: {} }, 'the number of facts must be a whole number from 1 to 256'],
  [{ forget: 10 }, 'forget must be a number from 0 to 1'],
  [{ forgett: 0.1 }, 'but is "forgett"'],
  [{ capacity: 1e6 }, 'capacity must be a whole number from 1 to 65535'],
  [{ map: undefined }, 'map must be a string'],
  [{ store: 'my-game' }, 'store must be an object with the functions read and update'],
])('opening with %j is refused', async (options, message) => {
  await expect(open(options)).rejects.toThrow(message);
});

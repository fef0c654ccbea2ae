import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { indexedDbStore } from '../../src/memory/idb.ts';
import { bytesStore, jsonStore } from '../../src/memory/index.ts';
import { act, beliefs, FACTS, look, NAMES, open, storeInMemory, story } from '../support/memory.ts';

const FIXTURE = readFileSync(new URL('../fixtures/minds-v1.json', import.meta.url), 'utf8');

test('saved minds come back as they were', async () => {
  await fc.assert(
    fc.asyncProperty(story, story, async (earlier, later) => {
      const { store } = storeInMemory();
      const minds = act(await open({ store, forget: 0.3, misremember: 0.2 }), earlier);
      await minds.save();
      await act(minds, later).save();
      expect(beliefs(await open({ store }))).toEqual(beliefs(minds));
    }),
  );
});

test('which of two minds saw a fact later outlasts a save', async () => {
  const { store } = storeInMemory();
  const steps = [
    { name: 'ada', place: 'dock', seen: { ammo: 40 } },
    { wait: 5 },
    { name: 'bo', place: 'dock', seen: { ammo: 0 } },
    { wait: 5 },
    { name: 'ada', place: 'dock', seen: { kind: 1 } },
  ];
  await act(await open({ store }), steps).save();
  const minds = act(await open({ store }), [{ name: 'ada', listener: 'bo' }]);
  expect(minds.get('bo').recall('dock').facts).toEqual({ ammo: 0, kind: 1 });
});

test('version 1 of the format is read, and written back byte for byte', async () => {
  const { store, texts } = storeInMemory({ depot: FIXTURE });
  const minds = await open({ store });
  expect(beliefs(minds)).toMatchObject({
    ada: [{ place: 'armoury', age: 12, source: 'seen', facts: { ammo: 40, damage: 0.5, kills: 3 } }],
    bo: [{ place: 'café', age: 30, teller: 'ada', facts: { ammo: 0, kind: 2 } }],
  });
  await minds.save();
  expect(texts.depot).toBe(FIXTURE);
});

test('a byte order mark, CRLF and indentation make no difference', async () => {
  const edited = `\uFEFF${JSON.stringify(JSON.parse(FIXTURE), null, 2).replaceAll('\n', '\r\n')}`;
  const [clean, ...others] = await Promise.all(
    [
      storeInMemory({ depot: FIXTURE }).store,
      storeInMemory({ depot: edited }).store,
      bytesStore({ read: () => Buffer.from(edited), write() {} }),
    ].map(async (store) => beliefs(await open({ store }))),
  );
  expect(others).toEqual([clean, clean]);
});

test('any text is a safe name', async () => {
  const text = fc.oneof(
    fc.constantFrom('__proto__', 'constructor', 'toString'),
    fc.string({ unit: 'binary', minLength: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(text, text, text, async (name, place, fact) => {
      let bytes;
      const options = {
        facts: { other: 'rate', [fact]: 'total' },
        store: bytesStore({ read: () => bytes, write: (_map, data) => (bytes = data) }),
      };
      for (const minds of [await open(options), await open(options)]) {
        minds.get(name).observe(place, { [fact]: 2 });
        await minds.save();
      }
      expect(Object.entries((await open(options)).get(name).recall(place).facts)).toEqual([[fact, 4]]);
    }),
  );
});

test('damaged data is either read or refused clearly', async () => {
  const paths = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
      : [];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...paths(JSON.parse(FIXTURE))),
      fc.jsonValue({ maxDepth: 1 }),
      async (path, junk) => {
        const document = JSON.parse(FIXTURE);
        path.slice(0, -1).reduce((part, key) => part[key], document)[path.at(-1)] = junk;
        const { store } = storeInMemory({ depot: JSON.stringify(document) });
        const outcome = await open({ store }).then(
          async (minds) => {
            await act(minds, [{ name: 'ada', listener: 'bo' }, { wait: 9 }]).save();
            return `read ${(await open({ store })).get('bo').choose({ want: { ammo: 1 } }).score}`;
          },
          ({ message }) => message,
        );
        expect(outcome).toMatch(
          /^read -?\d|^The stored minds of "depot" cannot be read, .*(must be|version|was saved as)/s,
        );
      },
    ),
    { numRuns: 400 },
  );
});

let databases = 0;
describe.each([
  ['JSON', () => Array(2).fill(storeInMemory().store)],
  ['IndexedDB', (name = `game ${databases++}`) => [indexedDbStore(name), indexedDbStore(name)]],
])('the %s store', (_name, twoHandles) => {
  test('two writers lose nothing of each other, and count nothing twice', async () => {
    const turn = fc.tuple(fc.nat(1), look, fc.constantFrom('save', 'play on'));
    await fc.assert(
      fc.asyncProperty(fc.array(look), fc.array(turn, { maxLength: 30, size: 'max' }), async (earlier, turns) => {
        const stores = twoHandles();
        const spaced = (steps) => steps.flatMap((step) => [{ wait: 1 }, step]);
        await act(await open({ store: stores[0] }), spaced(earlier)).save();
        const tabs = await Promise.all(stores.map((store) => open({ store })));
        const saves = turns.map(
          ([tab, step, then]) => act(tabs[tab], spaced([step])) && then === 'save' && tabs[tab].save(),
        );
        await Promise.all([...saves, ...tabs.map((tab) => tab.save())]);
        const evidence = (minds) =>
          NAMES.map((name) =>
            beliefs(minds)[name].map(({ place, looks, watched, facts }) => [
              place,
              looks,
              watched,
              facts.kills,
              Object.keys(facts).sort(),
            ]),
          );
        const asOne = act(await open(), spaced([...earlier, ...turns.map(([, step]) => step)]));
        expect(evidence(await open({ store: stores[1] }))).toEqual(evidence(asOne));
      }),
      { numRuns: 40 },
    );
  });

  test('maps are kept apart', async () => {
    const [store] = twoHandles();
    await act(await open({ store }), [{ name: 'ada', place: 'dock', seen: {} }]).save();
    expect((await open({ store, map: 'citadel' })).all()).toEqual([]);
  });

  test.each([
    [FIXTURE.slice(0, 200), /JSON/],
    [FIXTURE.replace('"version":1', '"version":2'), 'version 2 of the format, and this release reads 1'],
    [FIXTURE.replace('"age":30', '"age":-1'), 'minds[1].records[0].age must be a number'],
    [FIXTURE.replace('"depot"', '"citadel"'), 'map must be "depot", but is "citadel"'],
    [FIXTURE.replace('"rate"', '"total"'), 'damage was saved as "total" and is now "rate"'],
    ['{"highScore":9}', 'format must be "grudge-minds"'],
  ])('what cannot be read is never overwritten (%#)', async (text, message) => {
    const [store] = twoHandles();
    const openedEarlier = await open({ store });
    await store.update('depot', () => text);
    await expect(open({ store })).rejects.toThrow(message);
    await expect(openedEarlier.save()).rejects.toThrow(message);
    expect(await store.read('depot')).toBe(text);
  });
});

test.each([1, 2])("another program's IndexedDB database, at version %d, is left alone", async (version) => {
  const name = `foreign ${version}`;
  (await openDB(name, version, { upgrade: (database) => void database.createObjectStore('scores') })).close();
  await expect(open({ store: indexedDbStore(name) })).rejects.toThrow(
    'belongs to something else or to a newer release',
  );
});

test('what a failed save held goes out with the next', async () => {
  let [text, isFull] = [undefined, true];
  const store = jsonStore({
    read: () => text,
    write: async (_map, json) => (isFull ? Promise.reject(new Error('disk full')) : (text = json)),
  });
  const minds = act(await open({ store }), [{ name: 'ada', place: 'dock', seen: { kills: 2 } }]);
  await expect(minds.save()).rejects.toThrow('disk full');
  isFull = false;
  await minds.save();
  expect((await open({ store })).get('ada').recall('dock').facts).toEqual({ kills: 2 });
});

describe('merging', () => {
  async function afterTwoTabs(first, second, options = {}) {
    const { store } = storeInMemory({ depot: FIXTURE });
    const tabs = [await open({ store }), await open({ store, ...options })];
    for (const [tab, change] of [first, second].entries()) {
      change(tabs[tab].get('ada'));
      await tabs[tab].save();
    }
    return (await open({ store })).get('ada');
  }

  test('an amount that only one tab changed keeps that change', async () => {
    const ada = await afterTwoTabs(
      (ada) => ada.observe('armoury', { ammo: 1 }),
      (ada) => ada.observe('armoury', { kills: 1 }),
    );
    expect(ada.recall('armoury').facts).toMatchObject({ ammo: 1, kills: 4 });
  });

  test('forgetting is saved, unless another tab has learned more', async () => {
    const forget = (ada) => ada.forget('armoury');
    expect((await afterTwoTabs(forget, () => {})).size).toBe(0);
    expect((await afterTwoTabs((ada) => ada.observe('armoury', { ammo: 1 }), forget)).size).toBe(1);
  });

  test('a place forgotten and found again takes nothing from the total of another tab', async () => {
    const relearn = (ada) => (ada.forgetAll(), ada.observe('armoury', { kills: 1 }));
    expect(
      (await afterTwoTabs((ada) => ada.observe('armoury', { kills: 2 }), relearn)).recall('armoury').facts.kills,
    ).toBe(6);
  });

  test('a release that keeps fewer facts leaves the others stored', async () => {
    const ada = await afterTwoTabs(
      () => {},
      (ada) => ada.observe('armoury', { ammo: 7 }),
      { facts: { ammo: FACTS.ammo } },
    );
    expect(ada.recall('armoury').facts).toEqual({ ammo: 7, damage: 0.5, kills: 3 });
  });

  test('a smaller capacity leaves what did not fit stored', async () => {
    const { store } = storeInMemory();
    await act(
      await open({ store }),
      ['a', 'b', 'c'].map((place) => ({ name: 'ada', place, seen: {} })),
    ).save();
    await (await open({ store, capacity: 1 })).save();
    expect((await open({ store })).get('ada').size).toBe(3);
  });
});

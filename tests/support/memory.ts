import fc from 'fast-check';
import { jsonStore, openMinds } from '../../src/memory/index.ts';

export const FACTS = { ammo: 'amount', kind: 'exact', damage: 'rate', kills: 'total' };
export const NAMES = ['ada', 'bo', 'cy'];

export function open(options = {}) {
  return openMinds({ map: 'depot', facts: FACTS, ...options });
}

/** A store, and the text in it by map. */
export function storeInMemory(texts = {}) {
  return { texts, store: jsonStore({ read: (map) => texts[map], write: (map, text) => (texts[map] = text) }) };
}

/** All that every mind believes, in a fixed order. */
export function beliefs(minds) {
  const sorted = (mind) => mind.recallAll().toSorted((a, b) => a.place.localeCompare(b.place));
  return Object.fromEntries(minds.all().map((mind) => [mind.name, sorted(mind)]));
}

const name = fc.constantFrom(...NAMES);
const place = fc.constantFrom('armoury', 'bridge', 'cellar', 'dock', 'east', 'forge');
const count = fc.integer({ min: 0, max: 50 });
const seen = fc.record({ ammo: count, kind: count, damage: count, kills: count }, { requiredKeys: [] });

export const look = fc.record({ name, place, seen, seconds: fc.integer({ min: 1, max: 60 }) });
export const wait = fc.record({ wait: fc.integer({ min: 0, max: 100 }) });
export const telling = fc.record({ name, listener: name });
export const story = fc.array(fc.oneof(look, look, telling, wait), { maxLength: 60, size: 'max' });

export function act(minds, steps) {
  for (const name of NAMES) minds.get(name);
  for (const step of steps) {
    if (step.seen) minds.get(step.name).observe(step.place, step.seen, step.seconds);
    else if (step.listener) minds.get(step.name).tell(minds.get(step.listener));
    else minds.advance(step.wait);
  }
  return minds;
}

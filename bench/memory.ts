// What the memory library's calls cost through its public interface, in CPU time and in garbage, at two crowd sizes.
import { parseArgs } from 'node:util';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { jsonStore, openMinds } from '../src/memory/index.ts';
import { cpuMilliseconds, startCpuClock } from './workloads/measure.ts';

const { values } = parseArgs({
  options: {
    minds: { type: 'string', multiple: true, default: ['10', '10000'] },
    places: { type: 'string', default: '32' },
    calls: { type: 'string', default: '1000000' },
  },
});
const PLACES = Array.from({ length: Number(values.places) }, (_, place) => `room ${place}`);
const CALLS = Number(values.calls);

/** Counts all that is allocated, whether or not a collection has freed it by the end. */
function measure(calls: number, call: (turn: number) => void): { ns: number; bytes: number } {
  const run = (): void => {
    for (let turn = 0; turn < calls; turn++) call(turn);
  };
  run();
  run();
  const profiler = new GCProfiler();
  profiler.start();
  const heap = getHeapStatistics().used_heap_size;
  const milliseconds = cpuMilliseconds(run);
  let bytes = getHeapStatistics().used_heap_size - heap;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { ns: Math.round((1e6 * milliseconds) / calls), bytes: Number((bytes / calls).toFixed(1)) };
}

async function measureCrowd(count: number): Promise<object> {
  let stored = '';
  const options = {
    map: 'bench',
    facts: { ammo: 'amount', damage: 'rate', kills: 'total' },
    forget: 0.1,
    misremember: 0.05,
    store: jsonStore({ read: () => stored, write: (_map, json) => (stored = json) }),
  } as const;
  const minds = await openMinds(options);
  const crowd = Array.from({ length: count }, (_, mind) => minds.get(`mind ${mind}`));
  // Made beforehand, so that only the library's garbage is counted.
  const sights = Array.from({ length: 61 }, (_, sight) => ({ ammo: sight / 7, damage: sight / 9, kills: 1 }));
  // The worst case. V8 keeps these fractions unboxed, and boxes each one that is read by a computed name.
  const reordered = { damage: 0.5, ammo: 0.5 };
  for (const mind of crowd) for (const place of PLACES) mind.observe(place, sights[2]);
  const placeOf = (turn: number): string => PLACES[(turn + ((turn / count) | 0) * 3) % PLACES.length];
  const look = (turn: number): void => crowd[turn % count].observe(placeOf(turn), sights[turn % sights.length]);
  const query = { want: { ammo: 1, damage: -2 }, cost: (place: string): number => place.length };

  const observe = measure(CALLS, look);
  // Each telling follows a look, so that there is always news to store.
  const observeAndTellOne = measure(CALLS, (turn) => {
    look(turn);
    crowd[turn % count].tell(crowd[(turn + 1) % count], placeOf(turn));
  });
  const observeAndTellAll = measure(CALLS / 10, (turn) => {
    look(turn);
    crowd[turn % count].tell(crowd[(turn + 1) % count]);
  });
  const observeReordered = measure(CALLS, (turn) => {
    reordered.ammo = reordered.damage = turn + 0.5;
    crowd[turn % count].observe(placeOf(turn), reordered);
  });
  const choose = measure(CALLS / 20, (turn) => void crowd[turn % count].choose(query));

  // The first save is the quickest, with nothing stored to read and merge.
  await minds.save();
  const elapsed = startCpuClock();
  await minds.save();
  const saveMs = Math.round(elapsed());
  await openMinds(options);
  const openMs = Math.round(elapsed() - saveMs);
  const advanceOneFrame = measure(600, () => minds.advance(1 / 60));
  return {
    minds: count,
    observe,
    observeReordered,
    observeAndTellOne,
    observeAndTellAll,
    choose,
    advanceOneFrame,
    saveMs,
    openMs,
    savedBytes: stored.length,
  };
}

const crowds: object[] = [];
for (const count of values.minds) crowds.push(await measureCrowd(Number(count)));
console.log(JSON.stringify({ places: PLACES.length, crowds }));

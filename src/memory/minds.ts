import { checkName, checkNumber, checkOptions, checkWhole } from './checks.ts';
import { GrowingTable } from './growing-table.ts';
import { forget } from './lapses.ts';
import { Mind } from './mind.ts';
import { checkKinds, formatMinds, mergeMinds, parseMinds, type SavedMinds } from './minds-file.ts';
import { NONE, type FactKind } from './records.ts';
import { saveMind, type SavedRecord } from './saving.ts';
import { checkMethods, createQueue, type MindStore } from './stores.ts';

/** What `openMinds` takes: the facts that minds keep, how they err, and where they are stored. */
export interface MindsOptions<Fact extends string> {
  /** What the memories are of. Each map has its own in a store. */
  map: string;
  facts: Readonly<Record<Fact, FactKind>>;
  /** The share of unrefreshed records lost in a minute, weak and old ones first. Default 0. */
  forget?: number | undefined;
  /** The chance that the amounts of something seen or told are stored wrongly. Default 0. */
  misremember?: number | undefined;
  /** The places that one mind can hold; a full mind drops its weakest. Default 256. */
  capacity?: number | undefined;
  /** The same seed and the same calls give the same memories everywhere. Default 1. */
  seed?: number | undefined;
  /** Without one, the minds last as long as the program. */
  store?: MindStore | undefined;
}

type Settings = MindsOptions<string> & { forget: number; misremember: number; capacity: number; seed: number };

const OPTIONS = ['map', 'facts', 'forget', 'misremember', 'capacity', 'seed', 'store'];
const MOST_FACTS = 256;
const MOST_RECORDS = 65_535;
/** Each mind takes its turn at forgetting once in this time, so that a frame pays for only a share of them. */
const FORGETTING_ROUND_SECONDS = 1;

/** The minds of one map, and their clock. */
export class Minds<Fact extends string = string> {
  readonly #options: Settings;
  readonly #records: GrowingTable;
  readonly #minds: Mind<Fact>[] = [];
  /** For each mind, the time up to which it has done its forgetting. */
  readonly #forgottenUntil: number[] = [];
  #turnsDue: number = 0;
  #nextTurn: number = 0;
  /** These minds as they were when last loaded or saved: the base from which the next save's changes count. */
  #saved: SavedMinds;
  readonly #inTurn: ReturnType<typeof createQueue> = createQueue();

  /** Use `openMinds`. */
  constructor(options: Settings, stored: SavedMinds) {
    this.#options = options;
    this.#records = new GrowingTable(options.facts, options.capacity, options.seed);
    // All first, because a record names its witness and its teller.
    for (const name of stored.minds.keys()) this.get(name);
    [...stored.minds.values()].forEach((records, mind) => this.#records.load(mind, records));
    this.#saved = this.#snapshot(stored);
  }

  /** Seconds advanced since opening. */
  get now(): number {
    return this.#records.table.now;
  }

  /** The mind of this name, made blank if there is none yet. Use a lasting name, never an entity id. */
  get(name: string): Mind<Fact> {
    const known = this.#records.minds.indexOf(name);
    if (known !== NONE) return this.#minds[known];
    checkName('get: the name', name);
    const mind = new Mind<Fact>(this.#records, name);
    mind.forgetChance = this.#options.forget;
    mind.misrememberChance = this.#options.misremember;
    this.#minds.push(mind);
    this.#forgottenUntil.push(this.now);
    return mind;
  }

  /** Every mind that has been loaded or asked for. */
  all(): Mind<Fact>[] {
    return [...this.#minds];
  }

  /** Lets time pass: records age, and some are forgotten. */
  advance(seconds: number): void {
    checkNumber('advance: seconds', seconds, 0);
    const forgottenUntil = this.#forgottenUntil;
    const { table } = this.#records;
    const count = forgottenUntil.length;
    table.now += seconds;
    this.#turnsDue = Math.min(count, this.#turnsDue + (count * seconds) / FORGETTING_ROUND_SECONDS);
    for (; this.#turnsDue >= 1; this.#turnsDue--) {
      const mind = this.#nextTurn;
      this.#nextTurn = (mind + 1) % count;
      forget(table, mind, table.now - forgottenUntil[mind]);
      forgottenUntil[mind] = table.now;
    }
  }

  /** Merges what was learned and forgotten into the store. If it fails, the next save carries those changes too. */
  async save(): Promise<void> {
    const { store, map } = this.#options;
    if (!store) throw new TypeError('save: openMinds was given no store');
    const mine = this.#snapshot();
    await this.#inTurn(async () => {
      await store.update(map, (text) => formatMinds(mergeMinds(this.#saved, mine, parseMinds(text, mine))));
      this.#saved = mine;
    });
  }

  /** Minds just `loaded` are taken as they were read, unless some of their records found no room. */
  #snapshot(loaded?: SavedMinds): SavedMinds {
    const { table, places, minds, mindNames } = this.#records;
    const entries = mindNames.map((name, mind): [string, readonly SavedRecord[]] => {
      const read = loaded?.minds.get(name);
      return [name, read?.length === table.count[mind] ? read : saveMind(table, mind, places, minds)];
    });
    return { map: this.#options.map, facts: table.options.facts, minds: new Map(entries) };
  }
}

/** Opens the minds of a map, with whatever the store holds of them. Rejects if that cannot be read. */
export async function openMinds<Fact extends string>(options: MindsOptions<Fact>): Promise<Minds<Fact>> {
  checkOptions('openMinds', options, OPTIONS);
  const { map, facts, forget = 0, misremember = 0, capacity = 256, seed = 1, store } = options;
  checkName('openMinds: map', map);
  checkKinds('openMinds: facts', facts);
  checkWhole('openMinds: the number of facts', Object.keys(facts).length, 1, MOST_FACTS);
  checkNumber('openMinds: forget', forget, 0, 1);
  checkNumber('openMinds: misremember', misremember, 0, 1);
  checkWhole('openMinds: capacity', capacity, 1, MOST_RECORDS);
  checkWhole('openMinds: seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (store !== undefined) checkMethods('openMinds: store', store, 'read', 'update');
  const stored = parseMinds(await store?.read(map), { map, facts, minds: new Map() });
  return new Minds({ map, facts, forget, misremember, capacity, seed, store }, stored);
}

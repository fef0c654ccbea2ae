import { checkName, checkNumber, refuse } from './checks.ts';
import { Weighing, type Choice, type Query, type Values } from './choosing.ts';
import type { GrowingTable } from './growing-table.ts';
import { observe } from './observing.ts';
import { accumulates, clearMind, confidenceOf, dropRecord, findRecord, NONE, recordsOf } from './records.ts';
import { saveRecord, type SavedRecord } from './saving.ts';
import { hear } from './sharing.ts';

/** A copy of what a mind believes of one place. */
export interface Recollection<Fact extends string> extends Omit<SavedRecord, 'facts'> {
  /** A fact never seen is absent, which differs from 0, "seen empty". */
  facts: { [Name in Fact]?: number };
  /** From 0 to 1. */
  confidence: number;
}

/** One character's memory. A call that is given a bad argument throws a TypeError and changes nothing. */
export class Mind<Fact extends string = string> {
  readonly name: string;
  readonly #store: GrowingTable;
  readonly #index: number;

  /** Use `Minds.get`. */
  constructor(store: GrowingTable, name: string) {
    this.name = name;
    this.#store = store;
    this.#index = store.addMind(name);
  }

  /** How many places it remembers. */
  get size(): number {
    return this.#store.table.count[this.#index];
  }

  /** The share of its unrefreshed records that it loses in a minute. */
  get forgetChance(): number {
    return this.#store.table.forgetPerMinute[this.#index];
  }

  set forgetChance(chance: number) {
    checkNumber('forgetChance', chance, 0, 1);
    this.#store.table.forgetPerMinute[this.#index] = chance;
  }

  /** The chance that it stores the amounts of something seen or told wrongly. */
  get misrememberChance(): number {
    return this.#store.table.misrememberChance[this.#index];
  }

  set misrememberChance(chance: number) {
    checkNumber('misrememberChance', chance, 0, 1);
    this.#store.table.misrememberChance[this.#index] = chance;
  }

  /**
   * Stores what it sees of a place, as often as every frame. For a rate or a total, give what happened in the
   * `seconds` that it watched.
   */
  observe(place: string, seen: Values<Fact>, seconds: number = 1): void {
    const store = this.#store;
    const index = this.#index;
    checkName('observe: the place', place);
    checkNumber('observe: seconds', seconds, 0);
    const values = store.readFacts('observe', seen, NaN);
    const table = store.withRoom(index);
    let isWatch = false;
    for (let column = 0; column < values.length; column++) {
      table.draft[column] = values[column];
      isWatch ||= accumulates(table.kinds[column]) && !Number.isNaN(values[column]);
    }
    const at = store.places.intern(place, table);
    const known = findRecord(table, index, at);
    // All the frames of a second are one look, or confidence would depend on the frame rate.
    if (known !== NONE && Math.floor(table.seenAt[known]) === Math.floor(table.now)) table.looks[known]--;
    observe(table, index, at, isWatch ? seconds : 0);
  }

  /** Passes on all that it remembers, or one place. Returns how many places were news to the listener. */
  tell(listener: Mind<Fact>, place?: string): number {
    const store = this.#store;
    const index = this.#index;
    if (!(listener instanceof Mind) || listener.#store !== store)
      refuse('tell: the listener', 'a mind from the same openMinds', listener);
    let offset = 0;
    let end = this.size;
    if (place !== undefined) {
      const record = this.#find('tell: the place', place);
      if (record === NONE) return 0;
      offset = record - index * store.table.capacity;
      end = offset + 1;
    }
    let news = 0;
    // Offsets within a mind outlast the table's growth; record numbers do not.
    for (; offset < end; offset++) {
      const table = store.withRoom(listener.#index);
      if (hear(table, listener.#index, table, index * table.capacity + offset, index)) news++;
    }
    return news;
  }

  /** The place most worth going to, and why. */
  choose(query: Query<Fact>): Choice {
    return new Weighing(this.#store, this.#index, query).best();
  }

  /** Every place that `choose` would weigh and can be reached, best first. */
  rank(query: Query<Fact>): (Choice & { place: string })[] {
    return new Weighing(this.#store, this.#index, query).all();
  }

  knows(place: string): boolean {
    return this.#find('knows: the place', place) !== NONE;
  }

  recall(place: string): Recollection<Fact> | undefined {
    const record = this.#find('recall: the place', place);
    return record === NONE ? undefined : this.#recollect(record);
  }

  recallAll(): Recollection<Fact>[] {
    return recordsOf(this.#store.table, this.#index).map((record) => this.#recollect(record));
  }

  forget(place: string): void {
    const record = this.#find('forget: the place', place);
    if (record !== NONE) dropRecord(this.#store.table, this.#index, record);
  }

  forgetAll(): void {
    clearMind(this.#store.table, this.#index);
  }

  #find(what: string, place: string): number {
    checkName(what, place);
    return findRecord(this.#store.table, this.#index, this.#store.places.indexOf(place));
  }

  #recollect(record: number): Recollection<Fact> {
    const { table, places, minds } = this.#store;
    return {
      ...saveRecord(table, record, places, minds),
      confidence: confidenceOf(table, record),
    } as Recollection<Fact>;
  }
}

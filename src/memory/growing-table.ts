import { hashText } from '../math/hash.ts';
import { checkObject, isNumber, refuseNumber, show } from './checks.ts';
import { PlaceNames } from './place-names.ts';
import { createTable, enlargeTable, NONE, type FactKind, type RecordTable } from './records.ts';
import { loadMind, type Naming, type SavedRecord } from './saving.ts';

const FIRST_SIZE = 4;

/** A record table that takes minds, places and facts by name, and makes room for them as they come. */
export class GrowingTable {
  /** Replaced by a larger one whenever it is outgrown. */
  table: RecordTable;
  readonly places: PlaceNames = new PlaceNames();
  readonly mindNames: string[] = [];
  readonly minds: Naming = {
    nameOf: (index) => this.mindNames[index],
    indexOf: (name) => this.#mindIndices.get(name) ?? NONE,
  };
  readonly factNames: readonly string[];
  readonly #mindIndices: Map<string, number> = new Map();
  readonly #mostRecords: number;
  readonly #byColumn: number[];

  constructor(facts: Readonly<Record<string, FactKind>>, mostRecords: number, seed: number) {
    this.factNames = Object.keys(facts);
    this.#byColumn = this.factNames.map(() => NaN);
    this.#mostRecords = mostRecords;
    this.table = createTable({
      facts: { ...facts },
      minds: FIRST_SIZE,
      capacity: Math.min(FIRST_SIZE, mostRecords),
      seed,
      name: 'minds',
    });
  }

  addMind(name: string): number {
    const mind = this.mindNames.length;
    if (mind === this.table.count.length) this.table = enlargeTable(this.table, 2 * mind, this.table.capacity);
    this.mindNames.push(name);
    this.#mindIndices.set(name, mind);
    // By name, so that a mind's luck does not depend on who was asked for first.
    this.table.random[mind] = hashText(name, hashText('minds', this.table.options.seed));
    return mind;
  }

  /** The table, with room for one more record in this mind unless it has reached the limit. */
  withRoom(mind: number): RecordTable {
    const { count, capacity } = this.table;
    if (count[mind] === capacity && capacity < this.#mostRecords) {
      this.table = enlargeTable(this.table, count.length, Math.min(2 * capacity, this.#mostRecords));
    }
    return this.table;
  }

  load(mind: number, records: readonly SavedRecord[]): void {
    for (const record of records) {
      this.places.intern(record.place, this.table);
      loadMind(this.withRoom(mind), mind, [record], this.places, this.minds);
    }
  }

  /** Checks numbers given by fact, and lists them by column with `absent` for the rest. The next call reuses the list. */
  readFacts(what: string, given: Readonly<Record<string, number | undefined>>, absent: number): number[] {
    const factNames = this.factNames;
    const byColumn = this.#byColumn;
    checkObject(what, given);
    for (let column = 0; column < byColumn.length; column++) byColumn[column] = absent;
    for (const fact in given) {
      const value = given[fact];
      let column = 0;
      while (column < factNames.length && factNames[column] !== fact) column++;
      if (column === factNames.length) {
        throw new TypeError(`${what}: ${show(fact)} is not a fact; the facts are ${factNames.join(', ')}`);
      }
      if (value === undefined) continue;
      if (!isNumber(value)) refuseNumber(`${what}: ${fact}`, value);
      byColumn[column] = value;
    }
    return byColumn;
  }
}

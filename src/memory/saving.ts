import {
  accumulates,
  addRecord,
  ageOf,
  findRecord,
  NONE,
  recordsOf,
  SOURCES,
  valueOf,
  type RecordTable,
} from './records.ts';

/** A record as plain data. It uses names, because indices mean nothing outside the table that gave them. */
export interface SavedRecord {
  place: string;
  /** Seconds since it was witnessed. */
  age: number;
  watched: number;
  looks: number;
  source: (typeof SOURCES)[number];
  witness?: string | undefined;
  teller?: string | undefined;
  /** Facts never seen are left out. */
  facts: Record<string, number>;
  /**
   * For facts that some looks did not cover: the seconds by which an amount is older than `age`, or by which the
   * watching behind a rate or total falls short of `watched`.
   */
  lag?: Record<string, number> | undefined;
}

/** Translates between indices and lasting names. `indexOf` gives NONE for a name that has no index here. */
export interface Naming {
  nameOf(index: number): string;
  indexOf(name: string): number;
}

/** The naming in which each index stands for the name at that place in a list. */
export function namingOf(names: readonly string[]): Naming {
  const indices = new Map(names.map((name, index) => [name, index]));
  return { nameOf: (index) => names[index], indexOf: (name) => indices.get(name) ?? NONE };
}

/** The basis of a fact that every look covered. */
function fullBasis(table: RecordTable, record: number, column: number): number {
  return accumulates(table.kinds[column]) ? table.watched[record] : table.seenAt[record];
}

/** The number under a fact's name, whatever the name: a plain object also answers to "constructor". */
export function factIn(numbers: Readonly<Record<string, number>> | undefined, fact: string): number | undefined {
  return numbers !== undefined && Object.hasOwn(numbers, fact) ? numbers[fact] : undefined;
}

/** Adds to `numbers` where it can: assigning to "__proto__" would add nothing. */
function withFact(numbers: Record<string, number>, fact: string, value: number): Record<string, number> {
  if (fact === '__proto__') return { ...numbers, [fact]: value };
  numbers[fact] = value;
  return numbers;
}

export function saveRecord(table: RecordTable, record: number, places: Naming, minds: Naming): SavedRecord {
  let facts: Record<string, number> = {};
  let lags: Record<string, number> | undefined;
  for (const fact in table.column) {
    const column = table.column[fact];
    const value = valueOf(table, record, column);
    if (Number.isNaN(value)) continue;
    facts = withFact(facts, fact, value);
    const lag = fullBasis(table, record, column) - table.basis[record * table.kinds.length + column];
    if (lag > 0) lags = withFact(lags ?? {}, fact, lag);
  }
  const saved: SavedRecord = {
    place: places.nameOf(table.place[record]),
    age: ageOf(table, record),
    watched: table.watched[record],
    looks: table.looks[record],
    source: SOURCES[table.source[record]],
    facts,
  };
  if (lags) saved.lag = lags;
  if (table.witness[record] !== NONE) saved.witness = minds.nameOf(table.witness[record]);
  if (table.teller[record] !== NONE) saved.teller = minds.nameOf(table.teller[record]);
  return saved;
}

/** A mind's records as plain data, with names in place of indices, for `loadMind`. */
export function saveMind(table: RecordTable, mind: number, places: Naming, minds: Naming): SavedRecord[] {
  return recordsOf(table, mind).map((record) => saveRecord(table, record, places, minds));
}

/** Loads records into a mind, skipping places that have no index here and places that it already knows. */
export function loadMind(
  table: RecordTable,
  mind: number,
  records: readonly SavedRecord[],
  places: Naming,
  minds: Naming,
): void {
  for (const saved of records) {
    const place = places.indexOf(saved.place);
    if (place === NONE || findRecord(table, mind, place) !== NONE) continue;
    const record = addRecord(table, mind, place);
    table.seenAt[record] = table.now - saved.age;
    table.sequence[record] = 0;
    table.watched[record] = saved.watched;
    table.looks[record] = saved.looks;
    table.source[record] = SOURCES.indexOf(saved.source);
    table.witness[record] = saved.witness === undefined ? NONE : minds.indexOf(saved.witness);
    table.teller[record] = saved.teller === undefined ? NONE : minds.indexOf(saved.teller);
    for (const fact in table.column) {
      const column = table.column[fact];
      const at = record * table.kinds.length + column;
      const basis = fullBasis(table, record, column) - (factIn(saved.lag, fact) ?? 0);
      table.values[at] = factIn(saved.facts, fact) ?? NaN;
      table.basis[at] = accumulates(table.kinds[column]) ? Math.max(0, basis) : basis;
      table.valueSequence[at] = 0;
    }
  }
}

import { addRecord, ageOf, findRecord, NONE, recordsOf, SOURCES, valueOf, type RecordTable } from './records.ts';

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
}

/** Translates between indices and lasting names. `indexOf` gives NONE for a name that has no index here. */
export interface Naming {
  nameOf(index: number): string;
  indexOf(name: string): number;
}

export function namingOf(names: readonly string[]): Naming {
  const indices = new Map(names.map((name, index) => [name, index]));
  return { nameOf: (index) => names[index], indexOf: (name) => indices.get(name) ?? NONE };
}

export function saveRecord(table: RecordTable, record: number, places: Naming, minds: Naming): SavedRecord {
  const facts = Object.entries(table.column)
    .map(([fact, column]): [string, number] => [fact, valueOf(table, record, column)])
    .filter(([, value]) => !Number.isNaN(value));
  const saved: SavedRecord = {
    place: places.nameOf(table.place[record]),
    age: ageOf(table, record),
    watched: table.watched[record],
    looks: table.looks[record],
    source: SOURCES[table.source[record]],
    facts: Object.fromEntries(facts),
  };
  if (table.witness[record] !== NONE) saved.witness = minds.nameOf(table.witness[record]);
  if (table.teller[record] !== NONE) saved.teller = minds.nameOf(table.teller[record]);
  return saved;
}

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
    for (const [fact, column] of Object.entries(table.column)) {
      if (Object.hasOwn(saved.facts, fact)) table.values[record * table.kinds.length + column] = saved.facts[fact];
    }
  }
}

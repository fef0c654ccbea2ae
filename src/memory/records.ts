import { seedStreams } from '../math/random.ts';

/**
 * How new evidence changes a fact.
 * - `amount`: the latest look replaces it, and it can be misremembered.
 * - `exact`: the latest look replaces it, and it is never distorted (a kind, a set of flags).
 * - `rate`: events a second of watching, as a running estimate.
 * - `total`: a sum over all looks.
 */
export type FactKind = (typeof FACT_KINDS)[number];
export const FACT_KINDS = ['amount', 'exact', 'rate', 'total'] as const;

/** Whether a fact builds up over many looks, rather than being replaced by the latest. */
export function accumulates(kind: FactKind): boolean {
  return kind === 'rate' || kind === 'total';
}

/** Older watching counts for no more than this, so that a rate follows a world that changes. */
export const RATE_HORIZON_SECONDS = 90;

/** How a record reached its mind; the index is what `RecordTable.source` holds. */
export const SOURCES = ['seen', 'heard', 'told'] as const;
export const SEEN = 0;
export const HEARD = 1;
export const TOLD = 2;

/** No record, no place or no mind. */
export const NONE = -1;

export type RecordChange = 'stored' | 'misremembered' | 'forgotten';

/** Called after a record is stored and before one is dropped. `truePlace` and `trueValues` are the evidence as it came. */
export type RecordListener = (
  change: RecordChange,
  mind: number,
  record: number,
  truePlace: number,
  trueValues: Float64Array,
  /** Who passed the evidence on, or NONE. */
  teller: number,
) => void;

/** What `createTable` takes. `minds` is how many there are. */
export interface TableOptions<Fact extends string> {
  facts: Readonly<Record<Fact, FactKind>>;
  minds: number;
  /** Records a mind can hold, at most 65,535. A full mind drops its weakest. */
  capacity: number;
  seed: number;
  /** Keeps this table's random streams apart from those of other tables with the same seed. */
  name: string;
  /** A place that could be mistaken for this one, or NONE. `roll` is uniform in [0, 1). */
  neighbour?: ((place: number, roll: number) => number) | undefined;
}

/**
 * Many minds' records about places, as typed arrays. Minds and places are whole numbers. A mind's records are
 * `mind * capacity` up to `endOf(table, mind)`; their order changes when one is dropped.
 */
export interface RecordTable<Fact extends string = string> extends Columns {
  readonly options: TableOptions<Fact>;
  readonly capacity: number;
  readonly kinds: readonly FactKind[];
  /** By column, 1 for a fact that `accumulates`. */
  readonly accumulating: readonly number[];
  /** Where each fact stands in a record's values. */
  readonly column: Readonly<Record<Fact, number>>;
  /** The observation being written: fill it in, then call `observe`. NaN means "not looked at". */
  readonly draft: Float64Array;
  /** The clock, in seconds. The owner moves it forward. */
  now: number;
  listener: RecordListener | undefined;
}

interface Columns {
  /** One entry: how many observations the table has taken. */
  observations: Float64Array;

  // One entry a mind.
  count: Int32Array;
  forgetPerMinute: Float64Array;
  misrememberChance: Float64Array;
  random: Int32Array;
  /** Where the mind resumes when it retells old records. */
  retellCursor: Int32Array;

  // One entry a record.
  place: Int32Array;
  /** When the witness saw it, which for a rumour is before it was told. */
  seenAt: Float64Array;
  /** Orders observations made at the same `seenAt`. It wraps round; a loaded record has 0. */
  sequence: Int32Array;
  /** Seconds of watching behind the rates and totals. */
  watched: Float64Array;
  /** Observations behind the record. Each makes it fade more slowly. */
  looks: Uint32Array;
  witness: Int32Array;
  teller: Int32Array;
  source: Uint8Array;
  /** 1 while the record holds news that its mind has not passed on. */
  untold: Uint8Array;

  // `kinds.length` entries a record. A look may cover only some facts, so each has evidence of its own.
  /** NaN is "never seen", which differs from 0, "seen empty". */
  values: Float64Array;
  /** For a fact that accumulates, the seconds of watching behind it; for any other, when it was seen. */
  basis: Float64Array;
  /** The `sequence` of the last look that covered the fact. */
  valueSequence: Int32Array;

  // A chained hash from place to record, within each mind. Entries are 1 + the offset from the mind's first record.
  bucketHead: Uint16Array;
  nextInBucket: Uint16Array;
}

function createColumns({ facts, minds, capacity, seed, name }: TableOptions<string>): Columns {
  const records = minds * capacity;
  const values = records * Object.keys(facts).length;
  return {
    observations: new Float64Array(1),
    count: new Int32Array(minds),
    forgetPerMinute: new Float64Array(minds),
    misrememberChance: new Float64Array(minds),
    random: seedStreams(new Int32Array(minds), seed, name),
    retellCursor: new Int32Array(minds),
    place: new Int32Array(records),
    seenAt: new Float64Array(records),
    sequence: new Int32Array(records),
    watched: new Float64Array(records),
    looks: new Uint32Array(records),
    witness: new Int32Array(records),
    teller: new Int32Array(records),
    source: new Uint8Array(records),
    untold: new Uint8Array(records),
    values: new Float64Array(values),
    basis: new Float64Array(values),
    valueSequence: new Int32Array(values),
    bucketHead: new Uint16Array(records),
    nextInBucket: new Uint16Array(records),
  };
}

/** Empty minds in typed arrays of a fixed size, with places and minds as numbers. `openMinds` is built on one. */
export function createTable<Fact extends string>(options: TableOptions<Fact>): RecordTable<Fact> {
  const names = Object.keys(options.facts) as Fact[];
  return {
    options,
    capacity: options.capacity,
    kinds: names.map((name) => options.facts[name]),
    accumulating: names.map((name) => +accumulates(options.facts[name])),
    column: Object.fromEntries(names.map((name, index) => [name, index])) as Record<Fact, number>,
    draft: new Float64Array(names.length).fill(NaN),
    now: 0,
    listener: undefined,
    ...createColumns(options),
  };
}

/** One past a mind's last record. Its first is `mind * table.capacity`. */
export function endOf(table: RecordTable, mind: number): number {
  return mind * table.capacity + table.count[mind];
}

/** A mind's records as a list. It allocates, so systems loop up to `endOf` instead. */
export function recordsOf(table: RecordTable, mind: number): number[] {
  return Array.from({ length: table.count[mind] }, (_, offset) => mind * table.capacity + offset);
}

/** A fact of a record, or NaN if it is not known. `table.column` gives the column for a name. */
export function valueOf(table: RecordTable, record: number, column: number): number {
  return table.values[record * table.kinds.length + column];
}

/** The seconds since the look that a record rests on. */
export function ageOf(table: RecordTable, record: number): number {
  return table.now - table.seenAt[record];
}

const FADE_SECONDS = 60;
const TRUST_BY_SOURCE = [1, 0.6, 0.85];

/** From 0 to 1. It falls with the square root of age, as human recall does, and more slowly the more looks it had. */
export function confidenceOf(table: RecordTable, record: number): number {
  return confidenceAtAge(table, record, ageOf(table, record));
}

export function confidenceAtAge(table: RecordTable, record: number, age: number): number {
  const fade = age / (FADE_SECONDS * table.looks[record]);
  return TRUST_BY_SOURCE[table.source[record]] / Math.sqrt(1 + fade);
}

function bucketOf({ capacity }: RecordTable, mind: number, place: number): number {
  return mind * capacity + ((((Math.imul(place, 0x9e3779b1) >>> 17) * capacity) >> 15) | 0);
}

/** The mind's record of a place, or NONE. */
export function findRecord(table: RecordTable, mind: number, place: number): number {
  const before = mind * table.capacity - 1;
  for (let link = table.bucketHead[bucketOf(table, mind, place)]; link > 0; link = table.nextInBucket[before + link]) {
    if (table.place[before + link] === place) return before + link;
  }
  return NONE;
}

function index(table: RecordTable, mind: number, record: number): void {
  const bucket = bucketOf(table, mind, table.place[record]);
  table.nextInBucket[record] = table.bucketHead[bucket];
  table.bucketHead[bucket] = record - mind * table.capacity + 1;
}

function unindex(table: RecordTable, mind: number, record: number): void {
  const { bucketHead, nextInBucket } = table;
  const before = mind * table.capacity - 1;
  const bucket = bucketOf(table, mind, table.place[record]);
  let previous = before + bucketHead[bucket];
  if (previous === record) {
    bucketHead[bucket] = nextInBucket[record];
    return;
  }
  while (before + nextInBucket[previous] !== record) previous = before + nextInBucket[previous];
  nextInBucket[previous] = nextInBucket[record];
}

/** Copies everything but the place, between tables with the same facts. */
export function copyRecord(from: RecordTable, source: number, to: RecordTable, target: number): void {
  const width = from.kinds.length;
  to.seenAt[target] = from.seenAt[source];
  to.sequence[target] = from.sequence[source];
  to.watched[target] = from.watched[source];
  to.looks[target] = from.looks[source];
  to.witness[target] = from.witness[source];
  to.teller[target] = from.teller[source];
  to.source[target] = from.source[source];
  to.untold[target] = from.untold[source];
  for (let at = source * width, end = at + width, into = target * width; at < end; at++, into++) {
    to.values[into] = from.values[at];
    to.basis[into] = from.basis[at];
    to.valueSequence[into] = from.valueSequence[at];
  }
}

/** Forgets one record; the mind's last record takes its index. */
export function dropRecord(table: RecordTable, mind: number, record: number): void {
  table.listener?.('forgotten', mind, record, table.place[record], table.draft, NONE);
  const last = endOf(table, mind) - 1;
  unindex(table, mind, record);
  table.count[mind]--;
  if (record === last) return;
  unindex(table, mind, last);
  table.place[record] = table.place[last];
  copyRecord(table, last, table, record);
  index(table, mind, record);
}

/** Drops every record of one mind. */
export function clearMind(table: RecordTable, mind: number): void {
  while (table.count[mind] > 0) dropRecord(table, mind, endOf(table, mind) - 1);
}

function weakestRecord(table: RecordTable, mind: number): number {
  let weakest = NONE;
  let lowest = Infinity;
  for (let record = mind * table.capacity, end = endOf(table, mind); record < end; record++) {
    const confidence = confidenceOf(table, record);
    if (confidence >= lowest) continue;
    lowest = confidence;
    weakest = record;
  }
  return weakest;
}

/** Starts a blank record of a place that the mind does not know. */
export function addRecord(table: RecordTable, mind: number, place: number): number {
  if (table.count[mind] === table.capacity) dropRecord(table, mind, weakestRecord(table, mind));
  const record = endOf(table, mind);
  const width = table.kinds.length;
  table.count[mind]++;
  table.place[record] = place;
  table.seenAt[record] = -Infinity;
  table.watched[record] = 0;
  table.looks[record] = 0;
  table.untold[record] = 0;
  for (let fact = 0; fact < width; fact++) table.values[record * width + fact] = NaN;
  index(table, mind, record);
  return record;
}

/** A table with the same records and rates, and room for at least as many. It keeps no listener or retelling turn. */
export function enlargeTable<Fact extends string>(
  table: RecordTable<Fact>,
  minds: number,
  capacity: number,
): RecordTable<Fact> {
  const larger = createTable({ ...table.options, minds, capacity });
  larger.now = table.now;
  for (const column of ['observations', 'forgetPerMinute', 'misrememberChance', 'random'] as const) {
    larger[column].set(table[column]);
  }
  for (let mind = 0; mind < table.count.length; mind++) {
    for (let record = mind * table.capacity, end = endOf(table, mind); record < end; record++) {
      copyRecord(table, record, larger, addRecord(larger, mind, table.place[record]));
    }
  }
  return larger;
}

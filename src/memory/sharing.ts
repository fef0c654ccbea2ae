import { fileNewPlace, finishStoring, rollLapse } from './lapses.ts';
import {
  addRecord,
  ageOf,
  clearMind,
  copyRecord,
  createTable,
  endOf,
  findRecord,
  NONE,
  RATE_HORIZON_SECONDS,
  TOLD,
  type RecordTable,
} from './records.ts';

function isNewer(from: RecordTable, told: number, table: RecordTable, own: number): boolean {
  const lead = from.seenAt[told] - table.seenAt[own];
  return lead > 0 || (lead === 0 && ((from.sequence[told] - table.sequence[own]) | 0) > 0);
}

/** Whether a told value has better evidence than the listener's. `newer` settles it between two loaded values. */
function outweighs(
  from: RecordTable,
  told: number,
  table: RecordTable,
  own: number,
  isRate: boolean,
  newer: boolean,
): boolean {
  const most = isRate ? RATE_HORIZON_SECONDS : Infinity;
  const lead = Math.min(from.basis[told], most) - Math.min(table.basis[own], most);
  if (lead !== 0) return lead > 0;
  const later = (from.valueSequence[told] - table.valueSequence[own]) | 0;
  return later > 0 || (later === 0 && newer && from.valueSequence[told] === 0);
}

/**
 * Passes one record to a listener, and says whether it was news. Nothing is ever added up: fact by fact, the later
 * look wins for amounts, and the longer watch for rates and totals. So a rumour that comes back round counts once.
 */
export function hear(table: RecordTable, listener: number, from: RecordTable, told: number, teller: number): boolean {
  const { kinds, values, draft } = table;
  const width = kinds.length;
  const place = from.place[told];
  const known = findRecord(table, listener, place);
  const newer = known === NONE || isNewer(from, told, table, known);

  let isNews = newer;
  for (let fact = 0, at = told * width, own = known * width; fact < width; fact++, at++, own++) {
    if (Number.isNaN(from.values[at])) continue;
    const isUnknown = known === NONE || Number.isNaN(values[own]);
    if (!isUnknown && !outweighs(from, at, table, own, kinds[fact] === 'rate', newer)) continue;
    draft[fact] = from.values[at];
    isNews = true;
  }
  if (!isNews) return false;

  const lapse = rollLapse(table, listener);
  const record = known === NONE ? fileNewPlace(table, listener, place, lapse) : known;
  for (let fact = 0, at = told * width, own = record * width; fact < width; fact++, at++, own++) {
    if (Number.isNaN(draft[fact])) continue;
    values[own] = draft[fact];
    table.basis[own] = from.basis[at];
    table.valueSequence[own] = from.valueSequence[at];
  }
  table.watched[record] = Math.max(table.watched[record], from.watched[told]);
  table.looks[record] = Math.max(table.looks[record], from.looks[told]);
  if (newer) {
    table.seenAt[record] = from.seenAt[told];
    table.sequence[record] = from.sequence[told];
    table.witness[record] = from.witness[told];
    table.teller[record] = teller;
    table.source[record] = TOLD;
  }
  finishStoring(table, listener, record, place, lapse, teller);
  return true;
}

/** Passes all that `teller` holds in `from` (the same table, or its outbox) to a listener. Counts what was news. */
export function hearAll(table: RecordTable, listener: number, from: RecordTable, teller: number): number {
  let news = 0;
  for (let told = teller * from.capacity, end = endOf(from, teller); told < end; told++) {
    if (hear(table, listener, from, told, teller)) news++;
  }
  return news;
}

/** Messages on their way: up to `size` records a mind, frozen as they were when posted. */
export function createOutbox<Fact extends string>(table: RecordTable<Fact>, size: number): RecordTable<Fact> {
  return createTable({ ...table.options, capacity: size });
}

/**
 * Replaces a mind's outgoing message with its news and, if there is room, the next of its older records in turn,
 * unless that is over `oldestSeconds` old.
 */
export function post(table: RecordTable, mind: number, outbox: RecordTable, oldestSeconds: number = Infinity): void {
  clearMind(outbox, mind);
  const first = mind * table.capacity;
  const count = table.count[mind];
  if (count === 0) return;
  const cursor = (table.retellCursor[mind] + 1) % count;
  table.retellCursor[mind] = cursor;
  if (ageOf(table, first + cursor) <= oldestSeconds) table.untold[first + cursor] = 1;
  // Starting after the cursor keeps records that change often from crowding out the rest.
  for (let step = 0, offset = cursor; step < count && outbox.count[mind] < outbox.capacity; step++) {
    offset = offset + 1 === count ? 0 : offset + 1;
    const record = first + offset;
    if (table.untold[record] === 0) continue;
    table.untold[record] = 0;
    copyRecord(table, record, outbox, addRecord(outbox, mind, table.place[record]));
  }
}

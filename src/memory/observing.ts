import { fileNewPlace, finishStoring, rollLapse } from './lapses.ts';
import { findRecord, NONE, SEEN, type RecordTable } from './records.ts';

/** Older watching counts for no more than this, so that a rate follows a world that changes. */
const RATE_HORIZON_SECONDS = 90;

/**
 * Stores `table.draft` as what a mind learned first-hand of a place in `seconds` of watching, and blanks the draft.
 * For a rate, the draft holds the number of events in those seconds. Returns the record.
 */
export function observe(table: RecordTable, mind: number, place: number, seconds: number, source = SEEN): number {
  const { kinds, values, draft } = table;
  const lapse = rollLapse(table, mind);
  const known = findRecord(table, mind, place);
  const record = known === NONE ? fileNewPlace(table, mind, place, lapse) : known;
  const evidence = Math.min(table.watched[record], RATE_HORIZON_SECONDS);

  for (let fact = 0, at = record * kinds.length; fact < kinds.length; fact++, at++) {
    const seen = draft[fact];
    if (Number.isNaN(seen)) continue;
    const isNew = Number.isNaN(values[at]);
    if (kinds[fact] === 'total') values[at] = isNew ? seen : values[at] + seen;
    else if (kinds[fact] !== 'rate') values[at] = seen;
    else if (isNew || evidence === 0) values[at] = seconds > 0 ? seen / seconds : seen;
    else values[at] = (values[at] * evidence + seen) / (evidence + seconds);
  }

  table.seenAt[record] = table.now;
  table.sequence[record] = ++table.observations[0];
  table.watched[record] += seconds;
  table.looks[record]++;
  table.witness[record] = mind;
  table.teller[record] = NONE;
  table.source[record] = source;
  table.untold[record] = 1;
  finishStoring(table, mind, record, place, lapse);
  return record;
}

/** A rate, drawn toward `prior` while little watching stands behind it. `priorSeconds` is the prior's weight. */
export function estimateRate(
  table: RecordTable,
  record: number,
  column: number,
  prior: number,
  priorSeconds: number,
): number {
  const rate = record === NONE ? NaN : table.values[record * table.kinds.length + column];
  if (Number.isNaN(rate)) return prior;
  const evidence = Math.min(table.watched[record], RATE_HORIZON_SECONDS);
  return (rate * evidence + prior * priorSeconds) / (evidence + priorSeconds);
}

import { fileNewPlace, finishStoring, rollLapse } from './lapses.ts';
import { findRecord, NONE, RATE_HORIZON_SECONDS, SEEN, type RecordTable } from './records.ts';

/** Events in a shorter watch are spread over this long, which keeps their rate finite. */
const SHORTEST_WATCH_SECONDS = 0.001;

/**
 * Stores `table.draft` as what a mind learned first-hand of a place in `seconds` of watching, and blanks the draft.
 * For a rate, the draft holds the number of events in those seconds. Returns the record.
 */
export function observe(table: RecordTable, mind: number, place: number, seconds: number, source = SEEN): number {
  const { kinds, values, basis, valueSequence, draft } = table;
  const lapse = rollLapse(table, mind);
  const known = findRecord(table, mind, place);
  const record = known === NONE ? fileNewPlace(table, mind, place, lapse) : known;
  const sequence = ++table.observations[0] | 0;

  for (let fact = 0, at = record * kinds.length; fact < kinds.length; fact++, at++) {
    const seen = draft[fact];
    if (Number.isNaN(seen)) continue;
    valueSequence[at] = sequence;
    if (table.accumulating[fact] === 1) accumulate(table, at, fact, seconds);
    else {
      values[at] = seen;
      basis[at] = table.now;
    }
  }

  table.seenAt[record] = table.now;
  table.sequence[record] = sequence;
  table.watched[record] += seconds;
  table.looks[record]++;
  table.witness[record] = mind;
  table.teller[record] = NONE;
  table.source[record] = source;
  table.untold[record] = 1;
  finishStoring(table, mind, record, place, lapse, NONE);
  return record;
}

function accumulate({ kinds, values, basis, draft }: RecordTable, at: number, fact: number, seconds: number): void {
  if (Number.isNaN(values[at])) values[at] = basis[at] = 0;
  if (kinds[fact] === 'total') values[at] += draft[fact];
  else {
    const evidence = Math.min(basis[at], RATE_HORIZON_SECONDS);
    values[at] = (values[at] * evidence + draft[fact]) / Math.max(evidence + seconds, SHORTEST_WATCH_SECONDS);
  }
  basis[at] += seconds;
}

/** A rate, drawn toward `prior` while little watching stands behind it. `priorSeconds` is the prior's weight. */
export function estimateRate(
  table: RecordTable,
  record: number,
  column: number,
  prior: number,
  priorSeconds: number,
): number {
  const at = record * table.kinds.length + column;
  const rate = record === NONE ? NaN : table.values[at];
  if (Number.isNaN(rate)) return prior;
  const evidence = Math.min(table.basis[at], RATE_HORIZON_SECONDS);
  return (rate * evidence + prior * priorSeconds) / (evidence + priorSeconds);
}

import { random } from '../math/random.ts';
import { power } from '../math/scalar.ts';
import { addRecord, confidenceOf, dropRecord, endOf, findRecord, NONE, type RecordTable } from './records.ts';

/**
 * Lets `seconds` of forgetting pass. The mind's `forgetPerMinute` is the chance for its average record; weaker and
 * older ones run a higher risk and strong ones a lower. Records seen within those seconds are safe.
 */
export function forget(table: RecordTable, mind: number, seconds: number): void {
  const chance = table.forgetPerMinute[mind];
  if (chance === 0) return;
  const first = mind * table.capacity;
  const end = endOf(table, mind);
  let frailty = 0;
  for (let record = first; record < end; record++) frailty += frailtyOf(table, record);
  const riskPerFrailty = ((1 - power(1 - chance, seconds / 60)) * (end - first)) / frailty;
  // Backwards, because dropping a record moves the last one into its index.
  for (let record = end - 1; record >= first; record--) {
    if (table.seenAt[record] > table.now - seconds) continue;
    const risk = chance === 1 ? 1 : riskPerFrailty * frailtyOf(table, record);
    if (random(table.random, mind) < risk) dropRecord(table, mind, record);
  }
}

function frailtyOf(table: RecordTable, record: number): number {
  const confidence = confidenceOf(table, record);
  return 1 / (confidence * confidence);
}

export function rollLapse(table: RecordTable, mind: number): boolean {
  const chance = table.misrememberChance[mind];
  return chance > 0 && random(table.random, mind) < chance;
}

/** Starts the record of a place new to the mind. Half of all lapses file it under an unknown neighbour instead. */
export function fileNewPlace(table: RecordTable, mind: number, place: number, lapse: boolean): number {
  const { neighbour } = table.options;
  if (lapse && neighbour !== undefined && random(table.random, mind) < 0.5) {
    const mistaken = neighbour(place, random(table.random, mind));
    if (mistaken !== NONE && findRecord(table, mind, mistaken) === NONE) return addRecord(table, mind, mistaken);
  }
  return addRecord(table, mind, place);
}

/**
 * Ends the storing of the draft. A lapse that has not already misplaced the record scales its fresh amounts by
 * 0.4 to 0.8 or 1.25 to 2.5.
 */
export function finishStoring(table: RecordTable, mind: number, record: number, place: number, lapse: boolean): void {
  const { kinds, values, draft } = table;
  let wrong = table.place[record] !== place;
  if (lapse && !wrong) {
    const shrink = 0.4 + 0.4 * random(table.random, mind);
    const factor = random(table.random, mind) < 0.5 ? shrink : 1 / shrink;
    for (let fact = 0; fact < kinds.length; fact++) {
      if (kinds[fact] !== 'amount' || Number.isNaN(draft[fact]) || draft[fact] === 0) continue;
      values[record * kinds.length + fact] *= factor;
      wrong = true;
    }
  }
  table.listener?.(wrong ? 'misremembered' : 'stored', mind, record, place, draft);
  for (let fact = 0; fact < kinds.length; fact++) draft[fact] = NaN;
}

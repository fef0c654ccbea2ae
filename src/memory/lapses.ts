import { random, randomIndex } from '../math/random.ts';
import { power } from '../math/scalar.ts';
import { addRecord, ageOf, confidenceOf, dropRecord, endOf, findRecord, NONE, type RecordTable } from './records.ts';

/** How many sizes of error a lapse picks from. */
const DISTORTIONS = 4096;

/**
 * Lets the last `seconds` of forgetting pass. Of records left unrefreshed for a minute, the share `forgetPerMinute`
 * is lost, however the minute is cut into steps. That decides how many go; which go is decided by their frailty.
 */
export function forget(table: RecordTable, mind: number, seconds: number): void {
  const keptPerMinute = 1 - table.forgetPerMinute[mind];
  if (keptPerMinute === 1 || table.count[mind] === 0) return;
  const keptPerStep = power(keptPerMinute, seconds / 60);
  let losses = 0;
  for (let record = mind * table.capacity, end = endOf(table, mind); record < end; record++) {
    const age = ageOf(table, record);
    const roll = random(table.random, mind);
    // A record refreshed during the step has been at risk only since then.
    if (roll >= keptPerStep && (age >= seconds || roll >= power(keptPerMinute, age / 60))) losses++;
  }
  while (losses > 0) losses -= dropFrail(table, mind, losses, seconds);
}

/** Drops at least one record and at most `most`, each with a chance in proportion to its frailty, and counts them. */
function dropFrail(table: RecordTable, mind: number, most: number, seconds: number): number {
  const first = mind * table.capacity;
  const end = endOf(table, mind);
  let total = 0;
  for (let record = first; record < end; record++) total += frailtyOf(table, record, seconds);
  if (!(total > 0 && total < Infinity)) return most;
  // Evenly spaced marks along the frailties laid end to end. Backwards, because a drop moves the last record.
  const spacing = total / most;
  let toMark = spacing * random(table.random, mind);
  let dropped = 0;
  for (let record = end - 1; record >= first && dropped < most; record--) {
    toMark -= frailtyOf(table, record, seconds);
    if (toMark >= 0) continue;
    toMark = spacing + (toMark % spacing);
    dropRecord(table, mind, record);
    dropped++;
  }
  return dropped;
}

function frailtyOf(table: RecordTable, record: number, seconds: number): number {
  const confidence = confidenceOf(table, record);
  return Math.min(ageOf(table, record) / seconds, 1) / (confidence * confidence);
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
export function finishStoring(
  table: RecordTable,
  mind: number,
  record: number,
  place: number,
  lapse: boolean,
  teller: number,
): void {
  const { kinds, values, draft } = table;
  let wrong = table.place[record] !== place;
  if (lapse && !wrong) {
    // A whole number, because a fraction returned by a call as rare as this would be boxed on the heap.
    const roll = randomIndex(table.random, mind, 2 * DISTORTIONS);
    const shrink = 0.4 + (0.4 * (roll >> 1)) / DISTORTIONS;
    const factor = roll % 2 === 0 ? shrink : 1 / shrink;
    for (let fact = 0; fact < kinds.length; fact++) {
      if (kinds[fact] !== 'amount' || Number.isNaN(draft[fact]) || draft[fact] === 0) continue;
      values[record * kinds.length + fact] *= factor;
      wrong = true;
    }
  }
  table.listener?.(wrong ? 'misremembered' : 'stored', mind, record, place, draft, teller);
  for (let fact = 0; fact < kinds.length; fact++) draft[fact] = NaN;
}

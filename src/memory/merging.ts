import { accumulates, RATE_HORIZON_SECONDS, type FactKind } from './records.ts';
import { factIn, type SavedRecord } from './saving.ts';

type Kinds = Readonly<Record<string, FactKind>>;
/** A fact's value and lag. */
type Entry = readonly [value: number, lag: number];

/** Time passing is not a change: only evidence is. Facts that this writer does not keep are not compared. */
function sameEvidence(kinds: Kinds, a: SavedRecord | undefined, b: SavedRecord | undefined): boolean {
  if (a === undefined || b === undefined) return a === b;
  for (const fact in kinds) if (factIn(a.facts, fact) !== factIn(b.facts, fact)) return false;
  return a.looks === b.looks && a.watched === b.watched;
}

function entryOf(record: SavedRecord, fact: string): Entry {
  return [record.facts[fact], factIn(record.lag, fact) ?? 0];
}

/** A record with the facts of both `mine` and `theirs`; `settle` decides those that both hold. */
function unite(mine: SavedRecord, theirs: SavedRecord, settle: (fact: string) => Entry): SavedRecord {
  const entries = Object.keys({ ...theirs.facts, ...mine.facts }).map((fact): [string, Entry] => {
    if (!Object.hasOwn(mine.facts, fact)) return [fact, entryOf(theirs, fact)];
    return [fact, Object.hasOwn(theirs.facts, fact) ? settle(fact) : entryOf(mine, fact)];
  });
  const { lag: _lag, ...united } = mine;
  const facts = Object.fromEntries(entries.map(([fact, [value]]) => [fact, value]));
  const lags = entries.filter(([, [, lag]]) => lag > 0).map(([fact, [, lag]]) => [fact, lag]);
  return lags.length > 0 ? { ...united, facts, lag: Object.fromEntries(lags) } : { ...united, facts };
}

/** `mine`, with the facts that only another release of the game keeps. */
function keepForeignFacts(kinds: Kinds, mine: SavedRecord, theirs: SavedRecord): SavedRecord {
  if (Object.keys(theirs.facts).every((fact) => Object.hasOwn(kinds, fact))) return mine;
  const foreign = Object.entries(theirs.facts).filter(([fact]) => !Object.hasOwn(kinds, fact));
  return unite(mine, { ...theirs, facts: Object.fromEntries(foreign) }, (fact) => entryOf(mine, fact));
}

function combine(kinds: Kinds, was: SavedRecord | undefined, mine: SavedRecord, theirs: SavedRecord): SavedRecord {
  // Evidence only grows, so a record with less than before was forgotten and begun again: all of it is new.
  const base = was && mine.looks >= was.looks && mine.watched >= was.watched ? was : undefined;
  const united = unite(mine, theirs, (fact) => {
    const [[own, ownLag], [other, otherLag]] = [entryOf(mine, fact), entryOf(theirs, fact)];
    const before = factIn(base?.facts, fact);
    if (!accumulates(kinds[fact])) return own === before && other !== before ? [other, otherLag] : [own, ownLag];
    const lag = otherLag + Math.max(0, ownLag - (factIn(base?.lag, fact) ?? 0));
    if (kinds[fact] === 'total') return [other + own - (before ?? 0), lag];
    const ownWeight = Math.min(Math.max(0, mine.watched - ownLag), RATE_HORIZON_SECONDS);
    const weight = ownWeight + Math.min(Math.max(0, theirs.watched - otherLag), RATE_HORIZON_SECONDS);
    return [weight > 0 ? other + ((own - other) * ownWeight) / weight : own, lag];
  });
  return {
    ...united,
    watched: theirs.watched + (mine.watched - (base?.watched ?? 0)),
    looks: theirs.looks + mine.looks - (base?.looks ?? 0),
  };
}

/**
 * Applies what one writer learned and forgot between `base` and `mine` to the stored records, `theirs`, which other
 * writers may have changed meanwhile. Where both learned, totals add up, rates are averaged, and an amount that
 * both changed is as in `mine`.
 */
export function mergeRecords(
  kinds: Kinds,
  base: readonly SavedRecord[],
  mine: readonly SavedRecord[],
  theirs: readonly SavedRecord[],
): SavedRecord[] {
  const [before, own, stored] = [base, mine, theirs].map((list) => new Map(list.map((one) => [one.place, one])));
  const merged: SavedRecord[] = [];
  for (const place of new Set([...own.keys(), ...stored.keys()])) {
    const [was, ours, other] = [before.get(place), own.get(place), stored.get(place)];
    let kept: SavedRecord | undefined;
    if (sameEvidence(kinds, was, other)) kept = ours && other ? keepForeignFacts(kinds, ours, other) : ours;
    else if (sameEvidence(kinds, was, ours)) kept = other;
    else kept = ours && other ? combine(kinds, was, ours, other) : (ours ?? other);
    if (kept) merged.push(kept);
  }
  return merged;
}

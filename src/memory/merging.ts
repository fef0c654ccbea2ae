import type { FactKind } from './records.ts';
import type { SavedRecord } from './saving.ts';

/** Time passing is not a change: only evidence is. */
function sameEvidence(a: SavedRecord | undefined, b: SavedRecord | undefined): boolean {
  if (a === undefined || b === undefined) return a === b;
  const facts = Object.keys({ ...a.facts, ...b.facts });
  return a.looks === b.looks && a.watched === b.watched && facts.every((fact) => a.facts[fact] === b.facts[fact]);
}

function combine(
  kinds: Readonly<Record<string, FactKind>>,
  base: SavedRecord | undefined,
  mine: SavedRecord,
  theirs: SavedRecord,
): SavedRecord {
  const gained = (now: number, before: number = 0): number => Math.max(0, now - before);
  const facts = { ...theirs.facts, ...mine.facts };
  for (const fact of Object.keys(mine.facts)) {
    if (!Object.hasOwn(theirs.facts, fact)) continue;
    if (kinds[fact] === 'total') facts[fact] = theirs.facts[fact] + mine.facts[fact] - (base?.facts[fact] ?? 0);
    if (kinds[fact] === 'rate' && mine.watched + theirs.watched > 0) {
      const events = mine.facts[fact] * mine.watched + theirs.facts[fact] * theirs.watched;
      facts[fact] = events / (mine.watched + theirs.watched);
    }
  }
  return {
    ...mine,
    facts,
    watched: theirs.watched + gained(mine.watched, base?.watched),
    looks: theirs.looks + gained(mine.looks, base?.looks),
  };
}

/**
 * Applies what one writer learned and forgot between `base` and `mine` to the stored records, `theirs`, which other
 * writers may have changed meanwhile. Where both learned, totals add up and the amounts of `mine` stand.
 */
export function mergeRecords(
  kinds: Readonly<Record<string, FactKind>>,
  base: readonly SavedRecord[],
  mine: readonly SavedRecord[],
  theirs: readonly SavedRecord[],
): SavedRecord[] {
  const [before, own, stored] = [base, mine, theirs].map((list) => new Map(list.map((one) => [one.place, one])));
  const merged: SavedRecord[] = [];
  for (const place of new Set([...own.keys(), ...stored.keys()])) {
    const [was, ours, other] = [before.get(place), own.get(place), stored.get(place)];
    let kept: SavedRecord | undefined;
    if (sameEvidence(was, other)) kept = ours;
    else if (sameEvidence(was, ours)) kept = other;
    else kept = ours && other ? combine(kinds, was, ours, other) : (ours ?? other);
    if (kept) merged.push(kept);
  }
  return merged;
}

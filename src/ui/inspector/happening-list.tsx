import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Happening } from '../../match/inspect/journal.ts';
import { formatClock } from '../../match/inspect/narrate.ts';
import type { RecordedProps } from './inspector-state.ts';

const PAGE = 60;

interface HappeningListProps extends RecordedProps {
  label: string;
  /** Oldest first. */
  happenings: readonly Happening[];
  empty: string;
}

/** Newest first. A line's time leads to that moment. */
export function HappeningList({ state, label, happenings, empty }: HappeningListProps): JSX.Element {
  const { scout, narrator } = state.rewind.scouted;
  const { trimmedToTick } = scout.journal;
  const [count, setCount] = useState(PAGE);
  const isBehind = !scout.isUpToDate && scout.tick < state.tick - PAGE;
  const first = Math.max(0, happenings.length - count);
  const lines = happenings.slice(first).map((happening, index) => (
    <li key={first + index}>
      <button class="quiet" title="Go to this moment" onClick={() => state.rewind.seek(happening.tick)}>
        {formatClock(happening.tick)}
      </button>
      <span>
        <b data-kind={happening.kind}>{happening.kind}</b> {narrator.tell(happening)}
      </span>
    </li>
  ));
  return (
    <div class="happenings">
      {isBehind && <p role="status">Reading the match: {formatClock(scout.tick)} so far…</p>}
      {!isBehind && lines.length === 0 && <p>{empty}</p>}
      <ol aria-label={label}>{lines.toReversed()}</ol>
      {first > 0 && <button onClick={() => setCount(count + PAGE)}>Show older ({first})</button>}
      {first === 0 && trimmedToTick >= 0 && (
        <p>Lines before {formatClock(trimmedToTick)} may have been dropped to save memory.</p>
      )}
    </div>
  );
}

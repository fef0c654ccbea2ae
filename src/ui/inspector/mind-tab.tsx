import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { MindDepth } from '../../render/inspection.ts';
import type { MindReport } from '../../render/mode-view.ts';
import { DataTable } from '../data-table.tsx';
import { Picker } from '../chips.tsx';
import type { InspectorProps } from './inspector-state.ts';
import { Options } from './options.tsx';
import { PlaceCard } from './place-card.tsx';

const FEW_OPTIONS = 3;

function PlaceChoice({ state, depth: { places } }: InspectorProps & { depth: MindDepth }): JSX.Element {
  const { place } = state.selection.value;
  return useMemo(() => {
    const named = [...places.entries()].toSorted(([, a], [, b]) => a.localeCompare(b, 'en', { numeric: true }));
    return (
      <Picker
        label="Ask about a sector"
        options={[[undefined, 'Why not…'], ...named]}
        chosen={place}
        onChoose={(chosen) => state.select({ place: chosen })}
      />
    );
  }, [places, place]);
}

/** The bot's decision and its records or, once a place is picked, all about that place. */
export function MindTab({ state, report }: InspectorProps & { report: MindReport }): JSX.Element {
  const { facts, depth } = state.minds!;
  const { fact, place } = state.selection.value;
  const [showsAll, setShowsAll] = useState(false);
  const isPicked = depth !== undefined && place !== undefined;
  const options = showsAll ? report.options : report.options.slice(0, FEW_OPTIONS);
  return (
    <>
      {!isPicked && (depth || options.length > 0) && (
        <div class={depth ? 'decision steady' : 'decision'}>
          <div class="heading">
            <h3>Options, best first</h3>
            {(showsAll || report.options.length > FEW_OPTIONS) && (
              <button class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
                {showsAll ? 'Fewer' : options[0].reason ? 'More, with reasons' : 'More'}
              </button>
            )}
          </div>
          <Options label="Best options, with their scores" options={options} withReasons={showsAll} />
        </div>
      )}
      <div class="heading">
        {isPicked ? (
          <button class="quiet back" data-back onClick={() => state.select({ place: undefined })}>
            ‹ All records
          </button>
        ) : (
          <h3>{report.coverage}</h3>
        )}
        {depth && <PlaceChoice state={state} depth={depth} />}
      </div>
      {isPicked ? (
        <PlaceCard state={state} depth={depth} place={place} />
      ) : (
        <div class="records" tabIndex={depth ? undefined : 0}>
          <DataTable
            table={report.records}
            label="Records"
            highlight={facts[fact]}
            onPick={depth && ((key) => state.select({ place: depth.places.indexOf(key) }))}
          />
        </div>
      )}
    </>
  );
}

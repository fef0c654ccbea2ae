import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { eventSheet, recordSheet, sheetToCsv, sheetToJson, type Sheet } from '../../match/inspect/exports.ts';
import { download } from '../files.tsx';
import { follow } from '../shell.ts';
import { Chips } from '../chips.tsx';
import { HappeningList } from './happening-list.tsx';
import type { RecordedProps, RecordedState } from './inspector-state.ts';
import { listHappenings, listLanes } from './lanes.ts';

const FORMATS = [
  { extension: 'csv', type: 'text/csv', format: sheetToCsv },
  { extension: 'json', type: 'application/json', format: sheetToJson },
];

function sheetOfRecords({ playing: { match }, probe }: RecordedState): Sheet {
  return recordSheet(match.game, probe(match.game));
}

function sheetOfEvents({ rewind, tick }: RecordedState): Sheet {
  const { scout, narrator } = rewind.scouted;
  scout.advance(tick - scout.tick);
  return eventSheet(scout.journal, narrator, tick);
}

function Export({ state, name, build }: RecordedProps & { name: string; build: typeof sheetOfEvents }): JSX.Element {
  return (
    <span>
      {name}
      {FORMATS.map(({ extension, type, format }) => (
        <button
          key={extension}
          aria-label={`Export ${name.toLowerCase()} as ${extension.toUpperCase()}`}
          onClick={() => {
            const sheet = build(state);
            download(`grudge-${sheet.name}-${sheet.tick}.${extension}`, format(sheet), type);
          }}
        >
          {extension.toUpperCase()}
        </button>
      ))}
    </span>
  );
}

/** All that happened in the match and to the selected bot up to the tick shown, and the exports. */
export function EventsTab({ state }: RecordedProps): JSX.Element {
  follow(state.playing);
  const { scout } = state.rewind.scouted;
  const lanes = listLanes(scout);
  const [chosen, setChosen] = useState('All');
  const kinds = lanes.find(({ label }) => label === chosen)?.kinds;
  const happenings = listHappenings(scout, state.selection.value.bot, 0, state.tick);
  const chips = ['All', ...lanes.map(({ label }) => label)].map((label) => ({ value: label, label }));
  return (
    <>
      {lanes.length > 1 && <Chips label="Kind" chips={chips} chosen={chosen} onChoose={setChosen} />}
      {lanes.length > 0 && (
        <HappeningList
          state={state}
          label="Log"
          happenings={kinds ? happenings.filter(({ kind }) => kinds.includes(kind)) : happenings}
          empty="Nothing yet."
        />
      )}
      <div class="exports">
        <Export state={state} name="Records" build={sheetOfRecords} />
        {lanes.length > 0 && <Export state={state} name="Events" build={sheetOfEvents} />}
      </div>
    </>
  );
}

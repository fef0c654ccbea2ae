import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatClock } from '../../match/inspect/narrate.ts';
import type { WhatIf } from '../../render/inspection.ts';
import type { Choices } from '../../render/mode-view.ts';
import { FieldInput } from '../field-input.tsx';
import { follow } from '../shell.ts';
import { Chips } from '../chips.tsx';
import type { RecordedProps } from './inspector-state.ts';
import { listWhatIfs } from './what-ifs.ts';

function EditForm({ state, whatIf }: RecordedProps & { whatIf: WhatIf }): JSX.Element {
  follow(state.playing);
  const { playing } = state;
  const { deck } = state.rewind;
  const [changed, setChanged] = useState<Choices>({});
  const choices = { ...Object.fromEntries(whatIf.fields.map(({ key, initial }) => [key, initial])), ...changed };
  const isOver = playing.match.game.isOver();
  const submit = (event: Event): void => {
    event.preventDefault();
    playing.paused.value = true;
    deck.branch(whatIf.edit(choices));
    if (playing.match.game.seats.some(({ human }) => human)) deck.speed = 1;
    playing.refresh();
  };
  return (
    <form class="edit" onSubmit={submit}>
      {whatIf.fields.map((field) => (
        <FieldInput
          key={field.key}
          field={field}
          value={choices[field.key]}
          onChange={(value) => setChanged({ ...changed, [field.key]: value })}
        />
      ))}
      <small>{isOver ? 'The match is over here. Rewind first.' : whatIf.hint}</small>
      <button class="primary" disabled={isOver}>
        Branch from {formatClock(state.tick)}
      </button>
    </form>
  );
}

/** Edits to try out on a copy of the match. */
export function WhatIfTab({ state }: RecordedProps): JSX.Element {
  follow(state.playing);
  const selection = state.selection.value;
  const { match } = state.playing;
  const whatIfs = useMemo(() => listWhatIfs(state), [match, selection]);
  const [label, setLabel] = useState('');
  const whatIf = whatIfs.find((one) => one.label === label) ?? whatIfs[0];
  const chips = whatIfs.map((one) => ({ value: one.label, label: one.label }));
  const { edits } = state.rewind.deck.line;
  return (
    <>
      <small>Plays on in a copy of the match. The real match and the stored memories stay as they are.</small>
      {chips.length > 1 && <Chips label="Edit" chips={chips} chosen={whatIf.label} onChoose={setLabel} />}
      <EditForm key={`${whatIf.label} ${selection.bot} ${selection.place}`} state={state} whatIf={whatIf} />
      {edits.length > 0 && <h3>In this branch. Press play to see what follows.</h3>}
      <ol class="edits" aria-label="Edits">
        {edits.map(({ tick, label: text }, index) => (
          <li key={index}>
            <small>{formatClock(tick)}</small> What if {text}?
          </li>
        ))}
      </ol>
    </>
  );
}

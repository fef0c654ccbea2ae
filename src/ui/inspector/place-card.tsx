import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isChange } from '../../match/inspect/journal.ts';
import type { MindDepth } from '../../render/inspection.ts';
import { follow } from '../shell.ts';
import { Picker } from '../chips.tsx';
import { HappeningList } from './happening-list.tsx';
import { isRecorded, type InspectorProps, type RecordedProps } from './inspector-state.ts';
import { Options } from './options.tsx';

function History({ state, place }: RecordedProps & { place: number }): JSX.Element {
  follow(state.playing);
  const { scout, narrator } = state.rewind.scouted;
  const [store, setStore] = useState<number | undefined>();
  const history = scout.journal
    .between(state.selection.value.bot, 0, state.tick)
    .filter(isChange)
    .filter((change) => change.store === (store ?? change.store) && narrator.sectorsOf(change).includes(place));
  const stores = narrator.stores.flatMap(({ name, sectorOf }, index) => (sectorOf ? [[index, name] as const] : []));
  return (
    <>
      <div class="heading">
        <h3>Where its beliefs came from</h3>
        <Picker label="Store" options={[[undefined, 'All records'], ...stores]} chosen={store} onChoose={setStore} />
      </div>
      <HappeningList state={state} label="History" happenings={history} empty="It has learned nothing of this place." />
    </>
  );
}

/** One place: why the bot is not going there, its belief beside the truth, and how it came by that belief. */
export function PlaceCard({ state, depth, place }: InspectorProps & { depth: MindDepth; place: number }): JSX.Element {
  follow(state.playing);
  const { tick } = state;
  const selection = state.selection.value;
  const card = useRef<HTMLElement>(null);
  // The row that had the focus has just gone.
  useEffect(() => void (document.activeElement === document.body && card.current!.focus()), []);
  const { verdict, options, facts } = useMemo(() => depth.reportPlace(selection, place), [depth, selection, tick]);
  return (
    <article ref={card} class="place" aria-label={depth.places[place]} tabIndex={-1}>
      <p class="verdict">
        <strong>Why not {depth.places[place]}?</strong> {verdict}
      </p>
      <Options label="Its best option, and its best here" options={options} />
      <dl class="facts" aria-label="Belief and truth">
        {facts.map(({ label, belief, truth, isWrong }) => (
          <div key={label} class={isWrong ? 'wrong' : undefined}>
            <dt>{label}</dt>
            <dd>
              {belief}{' '}
              {truth !== undefined && <small>{truth === belief ? '✓' : `${isWrong ? '✕ ' : ''}is ${truth}`}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {isRecorded(state) && <History state={state} place={place} />}
    </article>
  );
}

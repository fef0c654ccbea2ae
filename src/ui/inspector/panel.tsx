import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { MindReport, MindsView } from '../../render/mode-view.ts';
import { Swatch } from '../data-table.tsx';
import { follow } from '../shell.ts';
import { isClick } from '../stage-steering.ts';
import { AboutTab } from './about-tab.tsx';
import { Chips, Picker } from '../chips.tsx';
import { EventsTab } from './events-tab.tsx';
import { isRecorded, type InspectorProps, type InspectorState } from './inspector-state.ts';
import { Legend, MapBar } from './map-bar.tsx';
import { MindTab } from './mind-tab.tsx';
import { PlotsTab } from './plots-tab.tsx';
import { SystemsTab } from './systems-tab.tsx';
import { WhatIfTab } from './what-if-tab.tsx';

/** More bots than this are chosen from a list. */
const MOST_CHIPS = 32;

interface Tab {
  readonly key: string;
  readonly label: string;
  readonly body: JSX.Element;
}

function listTabs(state: InspectorState, report: MindReport | undefined): Tab[] {
  const { players, match } = state.playing;
  // Online, the people in the match may be others.
  const isOwn = players.length > 0 || (isRecorded(state) && match.game.seats.some(({ human }) => human));
  const present = [
    report && { key: 'mind', label: 'Mind', body: <MindTab state={state} report={report} /> },
    state.minds?.depth && { key: 'about', label: isOwn ? 'About you' : 'About', body: <AboutTab state={state} /> },
  ];
  if (!isRecorded(state)) return present.filter((tab) => tab !== undefined);
  const { probe } = state.rewind.scouted.scout;
  return [
    ...present,
    (report ?? probe.describeEvent) && { key: 'log', label: 'Log', body: <EventsTab state={state} /> },
    probe.measure && { key: 'plots', label: 'Plots', body: <PlotsTab state={state} /> },
    { key: 'what-if', label: 'What if', body: <WhatIfTab state={state} /> },
    { key: 'systems', label: 'Systems', body: <SystemsTab state={state} /> },
  ].filter((tab) => tab !== undefined);
}

function TabList({ state, tabs, shown }: InspectorProps & { tabs: Tab[]; shown: Tab }): JSX.Element {
  const move = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (step === 0) return;
    const index = (tabs.indexOf(shown) + step + tabs.length) % tabs.length;
    state.tab.value = tabs[index].key;
    (currentTarget.children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Inspector" onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab.key}
          role="tab"
          aria-selected={tab === shown}
          tabIndex={tab === shown ? 0 : -1}
          onClick={() => (state.tab.value = tab.key)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}

function BotChoice({ state, minds }: InspectorProps & { minds: MindsView }): JSX.Element {
  const { bot } = state.selection.value;
  const props = { label: 'Bot', chosen: bot, onChoose: (chosen: number) => state.select({ bot: chosen }) };
  useEffect(() => document.querySelector('.chips.bots :checked')?.scrollIntoView({ block: 'nearest' }), [bot]);
  return useMemo(() => {
    if (minds.bots.length > MOST_CHIPS) {
      return <Picker {...props} options={minds.bots.map(({ entity, name }) => [entity, name] as const)} />;
    }
    const chips = minds.bots.map(({ entity, name, colour }) => ({
      value: entity,
      label: [<Swatch key="" colour={colour} />, name],
    }));
    return <Chips {...props} kind="bots" chips={chips} />;
  }, [minds, bot]);
}

/** Has the view draw the selected mind, and lets a click on the floor select a bot or a place. */
function useStage(state: InspectorState, minds: MindsView | undefined): void {
  useLayoutEffect(() => minds?.show(state.focus));
  useLayoutEffect(() => () => minds?.show(undefined), [minds]);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    let pressed: MouseEvent | undefined;
    const pick = (event: MouseEvent): void => {
      if (!(event.target instanceof Element && event.target.closest('#stage') && isClick(pressed, event))) return;
      const point = state.playing.devices.stage.camera.toFloor(event);
      const [bot, place] = [minds?.botAt?.(point), minds?.depth?.placeAt(point)];
      if (bot !== undefined) return state.select({ bot });
      state.select({ place });
      if (place !== undefined && state.tab.value !== 'what-if') state.tab.value = 'mind';
    };
    addEventListener('pointerdown', (event) => (pressed = event), listeners);
    addEventListener('click', pick, listeners);
    return () => listeners.abort();
  }, [minds]);
}

/** The panel beside the stage, with the bar and the legend that lie over the map. */
export function Panel({ state, onClose }: InspectorProps & { onClose: () => void }): JSX.Element {
  follow(state.playing);
  const { minds } = state;
  useStage(state, minds);
  // Next time it opens on the bot's own records again.
  useLayoutEffect(
    () => () => {
      state.tab.value = '';
      state.select({ place: undefined, scope: 'bot', layer: 'belief' });
    },
    [state],
  );
  const report = minds?.report(state.focus);
  const tabs = listTabs(state, report);
  const shown = tabs.find(({ key }) => key === state.tab.value) ?? tabs[0];
  const title = minds ? 'Bot memory' : 'Inspector';
  return (
    <section class={minds && !minds.depth ? 'overlay wide' : 'overlay'} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button class="quiet" data-back onClick={onClose}>
          Close <kbd>M</kbd>
        </button>
      </header>
      {minds && <BotChoice state={state} minds={minds} />}
      {report && <p class="sentence">{report.sentence}</p>}
      <TabList state={state} tabs={tabs} shown={shown} />
      <div class="tab" role="tabpanel" aria-label={shown.label}>
        {shown.body}
      </div>
      <MapBar state={state} />
      {report && state.selection.value.fact !== '' && <Legend state={state} scale={report.scale} />}
    </section>
  );
}

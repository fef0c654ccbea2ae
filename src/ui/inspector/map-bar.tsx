import type { JSX } from 'preact';
import type { MindReport } from '../../render/mode-view.ts';
import { cssColour, HEAT_SCALE } from '../../render/palette.ts';
import { follow } from '../shell.ts';
import { Chips, Picker } from '../chips.tsx';
import type { InspectorProps } from './inspector-state.ts';

const SCOPES = [
  { value: 'bot', label: 'Bot', hint: 'What the bot knows, from above' },
  { value: 'eyes', label: 'Its eyes', hint: 'Only what the bot can see now, and what it remembers' },
  { value: 'team', label: 'Team', hint: "The freshest record of each place in the bot's team" },
] as const;
const NO_TRUTH = "This is the bot's own tally, and the present has no true value for it";

/** Chooses what the floor shows. */
export function MapBar({ state }: InspectorProps): JSX.Element {
  follow(state.playing);
  const { fact, layer, scope } = state.selection.value;
  const { camera } = state.playing.devices.stage;
  const facts = Object.entries(state.minds?.facts ?? {});
  const depth = state.minds?.depth;
  if (state.focus.about !== undefined) {
    return <p class="map-bar">Where they have watched, and where they would look now</p>;
  }
  const isDisabled = !depth?.hasTruth(fact);
  const layers = [
    { value: 'belief', label: 'Belief', hint: 'What the bot believes' },
    { value: 'truth', label: 'Truth', isDisabled, hint: isDisabled ? NO_TRUTH : 'What is really there now' },
    { value: 'error', label: 'Error', isDisabled, hint: isDisabled ? NO_TRUTH : 'Belief minus truth' },
  ] as const;
  return (
    <div class="map-bar">
      {facts.length > 0 && (
        <Picker label="Fact" options={facts} chosen={fact} onChoose={(chosen) => state.select({ fact: chosen })} />
      )}
      {depth && (
        <>
          <Chips
            label="Layer"
            kind="joined"
            chips={layers}
            chosen={layer}
            onChoose={(chosen) => state.select({ layer: chosen })}
          />
          <Chips
            label="View"
            kind="joined"
            chips={SCOPES}
            chosen={scope}
            onChoose={(chosen) => state.select({ scope: chosen })}
          />
        </>
      )}
      {camera.isSteered && (
        <button class="quiet" onClick={() => camera.release()}>
          <kbd>0</kbd> Reset zoom
        </button>
      )}
    </div>
  );
}

export function Legend({ state, scale }: InspectorProps & Pick<MindReport, 'scale'>): JSX.Element {
  const { low, high, colours = HEAT_SCALE } = scale;
  return (
    <p class="legend">
      <span>
        {low}
        <i class="ramp" style={{ background: `linear-gradient(90deg, ${colours.map(cssColour).join()})` }} />
        {high}
      </span>
      <span>
        <i class="unknown" /> ? never seen
      </span>
      {state.minds?.depth && (
        <>
          <span>
            <i class="ghost" /> remembered
          </span>
          <span>
            <i class="ghost wrong" /> ✕ wrong
          </span>
          <span>
            <i class="tie" /> to the real one
          </span>
          <span>
            <i class="arc" /> sharing
          </span>
        </>
      )}
    </p>
  );
}

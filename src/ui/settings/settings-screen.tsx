import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Speaker } from '../../audio/speaker.ts';
import { COUNT_SOUNDS } from '../../audio/calls.ts';
import { Chips } from '../chips.tsx';
import { FieldInput } from '../field-input.tsx';
import type { GameEntry, Shell } from '../shell.ts';
import { BindingsEditor } from './bindings-editor.tsx';
import type { Settings } from './preferences.ts';
import './settings.css';

const VOLUMES = { masterVolume: 'Volume', effectsVolume: 'Effects', radioVolume: 'Radio' } as const;
const SWITCHES = {
  showsMinimap: 'Minimap',
  showsSpeech: 'What the bots say',
  showsLessons: 'Hints for a new player',
} as const;
const PICTURE = [
  { key: 'quality', label: 'Quality', choices: { auto: 'Automatic', high: 'High', medium: 'Medium', low: 'Low' } },
  { key: 'motion', label: 'Motion', choices: { system: 'System', reduced: 'Reduced', full: 'Full' } },
] as const;

const speaker = new Speaker();

interface SettingsProps {
  shell: Shell;
  /** The game whose controls are shown first. */
  game?: GameEntry | undefined;
  onClose: () => void;
}

export function SettingsBody({ shell, game = shell.games[0], onClose }: SettingsProps): JSX.Element {
  const { preferences, games } = shell;
  const [shown, setShown] = useState(game);
  const settings = preferences.current.value;
  const set = (change: Partial<Settings>): void => void preferences.change(() => change);
  const sample = (key: string): void => {
    speaker.setVolumes(preferences.current.value);
    speaker.play(COUNT_SOUNDS[1], 1, 0, key === 'radioVolume' ? 'radio' : 'open');
  };
  return (
    <div class="settings">
      <header>
        <h1>Settings</h1>
        <button data-back onClick={onClose}>
          Back
        </button>
      </header>
      <div>
        <h2>Sound</h2>
        {Object.entries(VOLUMES).map(([key, label]) => (
          <label key={key} class="volume">
            {label}
            <input
              type="range"
              step={5}
              value={settings[key as keyof typeof VOLUMES]}
              onInput={({ currentTarget }) => set({ [key]: currentTarget.valueAsNumber })}
              onChange={() => sample(key)}
            />
            <small aria-hidden="true">{settings[key as keyof typeof VOLUMES]}%</small>
          </label>
        ))}
        <h2>Picture</h2>
        <div class="pair">
          {PICTURE.map((field) => (
            <FieldInput
              key={field.key}
              field={{ ...field, initial: '' }}
              value={settings[field.key]}
              onChange={(value) => set({ [field.key]: value })}
            />
          ))}
        </div>
        <h2>On screen</h2>
        {Object.entries(SWITCHES).map(([key, label]) => (
          <label key={key} class="switch">
            <input
              type="checkbox"
              checked={settings[key as keyof typeof SWITCHES]}
              onChange={({ currentTarget }) => set({ [key]: currentTarget.checked })}
            />
            {label}
          </label>
        ))}
        <button disabled={settings.learnt.length === 0} onClick={() => set({ learnt: [], showsLessons: true })}>
          Show the hints again
        </button>
      </div>
      <div>
        <h2>Controls</h2>
        <Chips
          label="Game"
          chips={games.map((one) => ({ value: one, label: one.view.title }))}
          chosen={shown}
          onChoose={setShown}
        />
        <BindingsEditor key={shown} game={shown} shell={shell} />
      </div>
    </div>
  );
}

export function SettingsScreen({ shell }: { shell: Shell }): JSX.Element {
  return (
    <div class="settings-screen">
      <div class="panel">
        <SettingsBody shell={shell} onClose={() => shell.leave()} />
      </div>
    </div>
  );
}

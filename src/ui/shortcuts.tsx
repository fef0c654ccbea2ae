import type { JSX } from 'preact';
import { codeName, PAGE_BUTTONS } from '../input/actions.ts';
import { follow, type Playing } from './shell.ts';

const KEYS = { pause: 'P', minds: 'M', scores: 'Tab' };

interface Shortcut {
  readonly key: keyof typeof KEYS;
  readonly label: string;
  readonly isOn?: boolean;
  readonly onPress: () => void;
}

interface ShortcutsProps {
  playing: Playing;
  shortcuts: readonly (Shortcut | false | undefined)[];
}

/** The page's own buttons over a match, each with its key on the device in use. */
export function Shortcuts({ playing, shortcuts }: ShortcutsProps): JSX.Element {
  follow(playing);
  const isPad = playing.devices.controls.device === 'pad';
  return (
    // A click must not move the focus here, or Space would press the button again instead of firing.
    <div class="shortcuts" onMouseDown={(event) => event.preventDefault()}>
      {shortcuts.map(
        (one) =>
          one && (
            <button key={one.key} class="quiet" aria-pressed={one.isOn} onClick={one.onPress}>
              <kbd>{isPad ? codeName(PAGE_BUTTONS[one.key]) : KEYS[one.key]}</kbd> {one.label}
            </button>
          ),
      )}
      {playing.players.length === 0 && (
        <span title="Or turn the wheel and drag. 0 resets the view.">
          <kbd>{isPad ? 'RT' : '+'}</kbd> <kbd>{isPad ? 'LT' : '−'}</kbd> Zoom
        </span>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import type { Actions } from '../input/controls.ts';

const KEY_NAMES: Record<string, string> = {
  Mouse0: 'Click',
  Mouse2: 'Right click',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
};

export function keyName(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

export function KeyHelp({ actions }: { actions: Actions }): JSX.Element {
  return (
    <dl class="keys">
      {Object.values(actions).map(({ label, codes }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {[...new Set(codes.map(keyName))].map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

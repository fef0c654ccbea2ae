import type { JSX } from 'preact';
import { namesOn } from '../input/actions.ts';
import type { Controls } from '../input/controls.ts';

/** What first works an action on the device in use. A finger needs no key. */
export function ActionKey({ controls, action }: { controls: Controls; action: string }): JSX.Element | null {
  const bound = controls.actions[action];
  const name = bound && namesOn(controls.device, bound).at(0);
  return name ? <kbd>{name}</kbd> : null;
}

export function KeyHelp({ controls: { actions, device } }: { controls: Controls }): JSX.Element | null {
  if (device === 'touch') return null;
  return (
    <dl class="keys">
      {Object.values(actions).map((action) => (
        <div key={action.label}>
          <dt>{action.label}</dt>
          <dd>
            {namesOn(device, action).map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bind, codeName, namesOn, PAGE_BUTTONS, rebind, type Bindings } from '../../input/actions.ts';
import { readGamepads } from '../../input/gamepad.ts';
import type { GameEntry, Shell } from '../shell.ts';

const DEVICES = { keys: 'Keyboard and mouse', pad: 'Gamepad' } as const;
const PAGE_KEYS = /^(m|p|t|Tab|Control|Alt|AltGraph|Meta|F\d+)$/i;

interface Asking {
  readonly action: string;
  readonly device: keyof typeof DEVICES;
}

/** Takes the next key, mouse button or gamepad button, ahead of the rest of the page. Escape gives undefined. */
function captureCode({ device }: Asking, onCode: (code: string | undefined, isReserved?: boolean) => void): () => void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onKey = (event: KeyboardEvent): void => {
    swallow(event);
    if (event.repeat) return;
    if (event.key === 'Escape' || device === 'pad') onCode(undefined);
    else onCode(event.code, PAGE_KEYS.test(event.key));
  };
  // On release, so that the click does not also press whatever lies under the mouse.
  const onClick = (event: MouseEvent): void => {
    swallow(event);
    const isOnButton = (event.target as Element).closest('[aria-pressed=true]') !== null;
    onCode(device === 'keys' && isOnButton ? `Mouse${event.button}` : undefined);
  };
  addEventListener('keydown', onKey, options);
  for (const click of ['click', 'auxclick'] as const) addEventListener(click, onClick, options);
  addEventListener('contextmenu', swallow, options);
  let before = readGamepads().buttons;
  const timer = setInterval(() => {
    const { buttons } = readGamepads();
    const code = [...buttons].find((button) => !before.has(button));
    before = buttons;
    if (code) onCode(device === 'pad' ? code : undefined, Object.values<string>(PAGE_BUTTONS).includes(code));
  }, 30);
  return () => {
    listeners.abort();
    clearInterval(timer);
  };
}

export function BindingsEditor({
  game,
  shell: { preferences, notices },
}: {
  game: GameEntry;
  shell: Shell;
}): JSX.Element {
  const { mode, view } = game;
  const [asking, setAsking] = useState<Asking>();
  const [message, setMessage] = useState('');
  const bindings: Bindings = preferences.current.value.bindings[mode.name] ?? {};
  const store = (own: Bindings): void => {
    const lists = Object.fromEntries(Object.entries(own).map(([action, codes]) => [action, [...codes]]));
    void preferences.change((settings) => ({ bindings: { ...settings.bindings, [mode.name]: lists } }));
  };

  useLayoutEffect(() => {
    if (!asking) return undefined;
    const wanted = asking.device === 'pad' ? 'a gamepad button' : 'a key, or click here with a mouse button,';
    setMessage(`Press ${wanted} for ${view.actions[asking.action].label}. Escape cancels.`);
    return captureCode(asking, (code, isReserved) => {
      if (code && isReserved) return setMessage(`${codeName(code)} belongs to the menus. Press another.`);
      setAsking(undefined);
      if (!code) return setMessage('');
      const changed = rebind(view.actions, bindings, asking.action, code);
      const moved = Object.entries(bind(view.actions, changed)).filter(([name]) => changed[name] !== bindings[name]);
      const lines = moved.map(([, one]) => `${one.label}: ${namesOn(asking.device, one).join(', ') || 'none'}.`);
      setMessage(lines.join(' '));
      store(changed);
    });
  }, [asking]);

  return (
    <>
      <table class="bindings" aria-label={`${view.title} controls`}>
        <thead>
          <tr>
            {['Action', ...Object.values(DEVICES)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(bind(view.actions, bindings)).map(([action, bound]) => (
            <tr key={action}>
              <th scope="row">{bound.label}</th>
              {(['keys', 'pad'] as const).map((device) => {
                const isAsking = asking?.action === action && asking.device === device;
                const names = namesOn(device, bound).join(', ') || 'None';
                return (
                  <td key={device}>
                    <button
                      aria-label={`${bound.label}, ${DEVICES[device].toLowerCase()}: ${names}`}
                      aria-pressed={isAsking}
                      onClick={() => setAsking({ action, device })}
                    >
                      {isAsking ? 'Press…' : names}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <button
          disabled={Object.keys(bindings).length === 0}
          onClick={() => notices.ask('Reset', `your controls for ${view.title}`, () => store({}))}
        >
          Reset controls
        </button>
        <small role="status">{message}</small>
      </div>
    </>
  );
}

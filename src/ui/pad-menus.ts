import { readGamepads, stickCodes } from '../input/gamepad.ts';

const POLL_MS = 40;
const PUSHED = 0.6;
const STOPS = 'button:enabled, select, input:not([type=file]), summary, a[href]';
const STEPS: Readonly<Record<string, number | undefined>> = { Pad12: -1, StickUp: -1, Pad13: 1, StickDown: 1 };
const TURNS: Readonly<Record<string, number | undefined>> = { Pad14: -1, StickLeft: -1, Pad15: 1, StickRight: 1 };
const KEYS: Readonly<Record<string, string | undefined>> = { Pad9: 'Escape', Pad8: 'm' };

/** What the gamepad steers: the open card or dialog, or outside a match the whole screen. */
function openPanel(): Element | null {
  return document.querySelector('dialog[open], .card[tabindex]') ?? document.querySelector('main:not(:has(.playing))');
}

function moveFocus(panel: Element, step: number): void {
  const stops = [...panel.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.offsetWidth > 0);
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus({ focusVisible: true } as FocusOptions);
}

/** Turns a list, a slider or a number by one, and says whether it was one of those. */
function turn(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && /range|number/.test(control.type)) {
    control.stepUp(step);
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function obey(code: string): void {
  // The settings are waiting for a button to bind.
  if (document.querySelector('.bindings [aria-pressed=true]')) return;
  if (KEYS[code])
    return void document.body.dispatchEvent(new KeyboardEvent('keydown', { key: KEYS[code], bubbles: true }));
  const panel = openPanel();
  if (!panel) return;
  const focused = document.activeElement as HTMLElement;
  const step = STEPS[code] ?? (TURNS[code] && !turn(focused, TURNS[code]) ? TURNS[code] : 0);
  if (step) moveFocus(panel, step);
  else if (code !== 'Pad0') return;
  else if (panel.contains(focused) && focused.matches(STOPS)) focused.click();
  else moveFocus(panel, 1);
}

/** Lets a gamepad work the menus: the pad or stick moves the focus, A presses, Start pauses and Select shows minds. */
export function steerMenusByPad(): void {
  let before = new Set<string>();
  const poll = (): void => {
    const { buttons, move } = readGamepads();
    for (const [code, share] of Object.entries(stickCodes(move))) if (share >= PUSHED) buttons.add(code);
    for (const code of buttons) if (!before.has(code)) obey(code);
    before = buttons;
  };
  addEventListener('gamepadconnected', () => setInterval(poll, POLL_MS), { once: true });
}

import { PAGE_BUTTONS } from '../../input/actions.ts';
import { readGamepads, stickCodes, type Lean } from '../../input/gamepad.ts';
import { canScroll, focusOn, listStops, scrollerOf, stopToward } from './focus.ts';
import { HOLDABLE, sendKey, turn } from './held-control.ts';
import './pad.css';

const POLL_MS = 30;
/** In polls, so that a stalled page does not take one push for a long one. */
const REPEAT = { after: 14, every: 3 };
const PUSHED = 0.6;
const SCROLL_PIXELS = 30;
const [UP, DOWN, LEFT, RIGHT] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const WAYS: Readonly<Record<string, Lean | undefined>> = {
  Pad12: UP,
  Pad13: DOWN,
  Pad14: LEFT,
  Pad15: RIGHT,
  StickUp: UP,
  StickDown: DOWN,
  StickLeft: LEFT,
  StickRight: RIGHT,
};
const [A, B, X, LB, RB, LT, RT] = ['Pad0', 'Pad1', 'Pad2', 'Pad4', 'Pad5', 'Pad6', 'Pad7'];
/** The keys that buttons stand for: anywhere, in a panel, and on the editor's grid. */
const PAGE_KEYS = { [PAGE_BUTTONS.pause]: 'Escape', [PAGE_BUTTONS.minds]: 'm', [PAGE_BUTTONS.scores]: 'Tab' };
const ZOOM_KEYS = { [LT]: '-', [RT]: '+' };
const GRID_KEYS = { [A]: ' ', [X]: 'Delete' };

/** What the gamepad steers: the top dialog, the open card, or the whole screen unless a player needs the gamepad. */
function openPanel(): Element | null {
  const panels = document.querySelectorAll('.card[tabindex], dialog[open]');
  return panels[panels.length - 1] ?? document.querySelector('main:not(:has(.playing:not(.lends-pad)))');
}

class PadMenus {
  /** For how many polls each button has been down. */
  private polls: ReadonlyMap<string, number> = new Map();
  private isBinding: boolean = false;
  private held: HTMLElement | undefined;

  poll(): void {
    const { buttons, move, aim } = readGamepads();
    for (const [code, share] of Object.entries(stickCodes(move))) if (share >= PUSHED) buttons.add(code);
    const before = this.polls;
    this.polls = new Map([...buttons].map((code) => [code, (before.get(code) ?? -1) + 1]));
    if (this.held !== document.activeElement) this.hold(undefined);
    // The settings wait for a button to bind, or have taken one since the last poll.
    const wasBinding = this.isBinding;
    this.isBinding = document.querySelector('.bindings [aria-pressed=true]') !== null;
    if (wasBinding || this.isBinding) return;
    for (const code of before.keys()) if (!buttons.has(code)) this.sendAsKey('keyup', code);
    for (const [code, polls] of this.polls) {
      const repeats = code in WAYS && polls >= REPEAT.after && polls % REPEAT.every === 0;
      if ((polls === 0 || repeats) && !this.sendAsKey('keydown', code)) this.press(code);
    }
    if (aim.y !== 0) this.scroll(aim.y * SCROLL_PIXELS);
  }

  /** Gives whether the button stands for a key just now. */
  private sendAsKey(type: 'keydown' | 'keyup', code: string): boolean {
    const isOnGrid = this.held?.role === 'application';
    const key: string | undefined = { ...PAGE_KEYS, ...(openPanel() && ZOOM_KEYS), ...(isOnGrid && GRID_KEYS) }[code];
    if (key) sendKey(this.held ?? [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body, type, key);
    return key !== undefined;
  }

  private press(code: string): void {
    const panel = openPanel();
    if (!panel) return;
    const way = WAYS[code];
    if (this.held && way) return turn(this.held, way);
    if (this.held && (code === A || code === B)) return this.hold(undefined);
    if (code === B) return [...panel.querySelectorAll<HTMLElement>('[data-back]')].at(-1)?.click();
    if (!way && ![A, LB, RB].includes(code)) return;

    const stops = listStops(panel);
    const at = stops.indexOf(document.activeElement as HTMLElement);
    if (at < 0) focusOn(stops[0]);
    else if (way) focusOn(stopToward(stops, stops[at], way));
    else if (code !== A) focusOn(stops.at((at + (code === RB ? 1 : -1)) % stops.length));
    else if (stops[at].matches(HOLDABLE)) this.hold(stops[at]);
    else stops[at].click();
  }

  private hold(control: HTMLElement | undefined): void {
    this.held?.removeAttribute('data-held');
    control?.setAttribute('data-held', '');
    this.held = control;
  }

  private scroll(pixels: number): void {
    const panel = openPanel();
    const scroller = panel && (scrollerOf(document.activeElement) ?? [...panel.querySelectorAll('*')].find(canScroll));
    scroller?.scrollBy(0, pixels);
  }
}

/** Lets a gamepad work every menu, card and panel, as docs/playing.md describes. */
export function steerMenusByPad(): void {
  const menus = new PadMenus();
  addEventListener('gamepadconnected', () => setInterval(() => menus.poll(), POLL_MS), { once: true });
}

import { bind, namesOn, type Actions, type Bindings, type Device } from './actions.ts';
import { readGamepads, stickCodes, UPRIGHT, type Lean } from './gamepad.ts';

/** A stick pushed this far counts as a key held down. */
const PUSHED = 0.4;

/** Whether a key belongs to the panel control that has the focus. */
export function isForPanel({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea')) return true;
  return target.matches('button, a, input, select, summary') && /^(Arrow|Space|Enter|Tab)/.test(code);
}

/** The keyboard, the mouse, gamepads and touch, as a mode's named actions. */
export class Controls {
  /** In CSS pixels from the top left of the page. Undefined until the mouse has moved, and again once a stick has. */
  pointer: { x: number; y: number } | undefined;
  /** The way that the right stick points, while it is pushed. */
  aim: Lean | undefined;
  /** What the player last used. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** Set while the gamepad works the page's panels, and so no action. */
  lendsPad: boolean = false;
  /** The actions with the keys and buttons that now work them. */
  actions: Actions = {};
  /** The actions that the player has tried since the match began. */
  readonly tried: Set<string> = new Set();
  /** Written by the sticks on the screen. */
  readonly touchSticks: { move: Lean; aim: Lean } = { move: UPRIGHT, aim: UPRIGHT };
  /** Codes and, for buttons on the screen, the names of actions. */
  private readonly held: Set<string> = new Set();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped: Set<string> = new Set();
  private mode: { name: string; actions: Actions } = { name: '', actions: {} };
  private bindings: Readonly<Record<string, Bindings>> = {};
  private padCodes: ReadonlySet<string> = new Set();
  private stick: Readonly<Record<string, number | undefined>> = {};

  /** Mouse buttons and fingers count only when pressed on `surface`. */
  constructor(surface: HTMLElement) {
    this.listenToKeys();
    this.listenToPointers(surface);
    // Releases that happen elsewhere never arrive.
    addEventListener('blur', () => this.releaseAll());
    document.addEventListener('visibilitychange', () => this.releaseAll());
  }

  use(mode: string, actions: Actions): void {
    this.mode = { name: mode, actions };
    this.tried.clear();
    this.setBindings(this.bindings);
  }

  /** The player's own keys and buttons, by mode. */
  setBindings(bindings: Readonly<Record<string, Bindings>>): void {
    this.bindings = bindings;
    this.actions = bind(this.mode.actions, bindings[this.mode.name]);
    this.releaseAll();
  }

  /** Call once a frame: gamepads send no events. */
  poll(): void {
    const pad = readGamepads();
    if (pad.buttons.size > 0 || pad.move !== UPRIGHT || pad.aim !== UPRIGHT) this.device = 'pad';
    const { move, aim } = this.device === 'pad' && !this.lendsPad ? pad : this.touchSticks;
    if (move !== UPRIGHT || aim !== UPRIGHT) this.pointer = undefined;
    this.aim = aim === UPRIGHT ? undefined : aim;
    this.stick = stickCodes(move);
    const codes = pad.buttons;
    for (const [code, share] of Object.entries(stickCodes(move))) if (share >= PUSHED) codes.add(code);
    for (const code of this.padCodes) if (this.lendsPad || !codes.has(code)) this.held.delete(code);
    for (const code of codes) if (!this.lendsPad && !this.padCodes.has(code)) this.press(code);
    this.padCodes = codes;
  }

  isDown(action: string): boolean {
    return this.wasPressed(action) || this.isIn(this.held, action);
  }

  /** True for one tick after each press. */
  wasPressed(action: string): boolean {
    return this.isIn(this.tapped, action);
  }

  /** -1, 0 or 1. */
  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  /** Like `axis`, but anywhere from -1 to 1 on a stick. */
  lean(negative: string, positive: string): number {
    const pushed = this.actions[positive]?.codes.map((code) => this.stick[code]).find(Boolean);
    return pushed ?? this.axis(negative, positive);
  }

  /** What first works each action on the device in use, such as "W/S". */
  namesOf(...actions: string[]): string {
    return [...new Set(actions.flatMap((action) => namesOn(this.device, this.actions[action]).slice(0, 1)))].join('/');
  }

  /** Acts as a press and release of the action's key. */
  tap(action: string): void {
    this.hold(action, true);
    this.hold(action, false);
  }

  hold(action: string, isDown: boolean): void {
    if (isDown) this.press(action);
    else this.held.delete(action);
  }

  endTick(): void {
    this.tapped.clear();
  }

  private isIn(set: ReadonlySet<string>, action: string): boolean {
    return set.has(action) || (this.actions[action]?.codes.some((code) => set.has(code)) ?? false);
  }

  private listenToKeys(): void {
    addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isForPanel(event)) return;
      if (!Object.values(this.actions).some(({ codes }) => codes.includes(event.code))) return;
      event.preventDefault();
      this.device = 'keys';
      this.press(event.code);
    });
    addEventListener('keyup', ({ code, key }) => {
      // macOS sends no key-up for keys released while Command is down.
      if (key === 'Meta') this.releaseAll();
      this.held.delete(code);
    });
  }

  private listenToPointers(surface: HTMLElement): void {
    addEventListener('pointermove', ({ pointerType, target, clientX: x, clientY: y }) => {
      if (pointerType !== 'touch' || surface.contains(target as Node)) this.pointer = { x, y };
    });
    addEventListener('pointerdown', ({ pointerType }) => (this.device = pointerType === 'touch' ? 'touch' : 'keys'));
    surface.addEventListener('pointerdown', (event) => {
      this.pointer = { x: event.clientX, y: event.clientY };
      if (event.pointerType !== 'touch') return;
      // Or the browser would follow the tap with a click of its own.
      event.preventDefault();
      this.press('Mouse0');
    });
    for (const lifted of ['pointerup', 'pointercancel'] as const)
      addEventListener(lifted, ({ pointerType }) => pointerType === 'touch' && this.held.delete('Mouse0'));
    // Pointer events report only the first of several buttons held.
    surface.addEventListener('mousedown', ({ button }) => this.press(`Mouse${button}`));
    addEventListener('mouseup', ({ button }) => this.held.delete(`Mouse${button}`));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private press(code: string): void {
    if (!this.held.has(code)) this.tapped.add(code);
    this.held.add(code);
    for (const action of Object.keys(this.actions)) if (this.wasPressed(action)) this.tried.add(action);
  }

  private releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }
}

export interface Action {
  readonly label: string;
  /** `KeyboardEvent.code` values, which name positions and so suit any layout, or Mouse0 to Mouse4. */
  readonly codes: readonly string[];
}

export type Actions = Readonly<Record<string, Action>>;

/** Whether a key belongs to the panel control that has the focus. */
export function isForPanel({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea')) return true;
  return target.matches('button, a, input, select, summary') && /^(Arrow|Space|Enter|Tab)/.test(code);
}

/** The keyboard and the mouse, as a mode's named actions. */
export class Controls {
  /** In CSS pixels from the top left of the page; undefined until the mouse has moved. */
  pointer: { x: number; y: number } | undefined;
  private actions: Actions = {};
  private readonly held: Set<string> = new Set();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped: Set<string> = new Set();

  /** Mouse buttons count only when pressed on `surface`. */
  constructor(surface: HTMLElement) {
    addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isForPanel(event)) return;
      if (!Object.values(this.actions).some(({ codes }) => codes.includes(event.code))) return;
      event.preventDefault();
      this.press(event.code);
    });
    addEventListener('keyup', ({ code, key }) => {
      // macOS sends no key-up for keys released while Command is down.
      if (key === 'Meta') this.releaseAll();
      this.held.delete(code);
    });
    addEventListener('pointermove', ({ clientX: x, clientY: y }) => (this.pointer = { x, y }));
    surface.addEventListener('mousedown', ({ button, clientX: x, clientY: y }) => {
      this.pointer = { x, y };
      this.press(`Mouse${button}`);
    });
    addEventListener('mouseup', ({ button }) => this.held.delete(`Mouse${button}`));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    // Releases that happen elsewhere never arrive.
    addEventListener('blur', () => this.releaseAll());
    document.addEventListener('visibilitychange', () => this.releaseAll());
  }

  use(actions: Actions): void {
    this.actions = actions;
    this.releaseAll();
  }

  isDown(action: string): boolean {
    return this.wasPressed(action) || (this.actions[action]?.codes.some((code) => this.held.has(code)) ?? false);
  }

  /** True for one tick after each press. */
  wasPressed(action: string): boolean {
    return this.actions[action]?.codes.some((code) => this.tapped.has(code)) ?? false;
  }

  /** -1, 0 or 1. */
  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  /** Acts as a press and release of the action's key. */
  tap(action: string): void {
    const code = this.actions[action]?.codes[0];
    if (code !== undefined) this.tapped.add(code);
  }

  endTick(): void {
    this.tapped.clear();
  }

  private press(code: string): void {
    if (!this.held.has(code)) this.tapped.add(code);
    this.held.add(code);
  }

  private releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }
}

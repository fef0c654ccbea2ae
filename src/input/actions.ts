export interface Action {
  readonly label: string;
  /** `KeyboardEvent.code` values, which name positions and so suit any layout, or Mouse0 to Mouse4. */
  readonly codes: readonly string[];
  /** Pad0 to Pad16, by the standard gamepad mapping. When absent, a button is chosen to suit `codes`. */
  readonly pad?: readonly string[];
}

export type Actions = Readonly<Record<string, Action>>;

/** The player's own keys and buttons, by action. Each list stands in for all of that action's defaults. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export type Device = 'keys' | 'pad' | 'touch';

/** The left stick, on a gamepad or on the screen, does whatever the arrow keys do by default. */
const DIRECTIONS: Readonly<Record<string, { stick: string; button: string } | undefined>> = {
  ArrowUp: { stick: 'StickUp', button: 'Pad12' },
  ArrowDown: { stick: 'StickDown', button: 'Pad13' },
  ArrowLeft: { stick: 'StickLeft', button: 'Pad14' },
  ArrowRight: { stick: 'StickRight', button: 'Pad15' },
};
/** These belong to the page, and cannot be bound. */
export const PAGE_BUTTONS = { minds: 'Pad8', pause: 'Pad9', scores: 'Pad11', home: 'Pad16' } as const;
const MAIN_BUTTONS = ['Pad0', 'Pad7'];
const SPARE_BUTTONS = ['Pad2', 'Pad3', 'Pad1', 'Pad4', 'Pad5', 'Pad6', 'Pad10'];
const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 Pad↑ Pad↓ Pad← Pad→ Home'.split(' ');
const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
};

export function deviceOf(code: string): Device {
  return /^(Pad|Stick)/.test(code) ? 'pad' : 'keys';
}

export function codeName(code: string): string {
  if (code.startsWith('Stick')) return 'Left stick';
  if (code.startsWith('Pad')) return PAD_NAMES[Number(code.slice(3))] ?? code;
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** The names of an action's keys, or of its buttons. */
export function namesOn(device: Device, { codes }: Action): string[] {
  return [...new Set(codes.filter((code) => deviceOf(code) === device).map(codeName))];
}

/** Whether an action needs a button of its own, where sticks and the pointer do the moving and the main deed. */
export function needsButton({ codes }: Action): boolean {
  return !codes.some((code) => /^(Arrow|Key[WASD]$|Space|Mouse0)/.test(code));
}

/** Each action with all that works it now, on every device, in `codes`. */
export function bind(actions: Actions, bindings: Bindings = {}): Actions {
  const taken = Object.values(actions).flatMap(({ pad = [] }) => pad);
  const spare = SPARE_BUTTONS.filter((button) => !taken.includes(button));
  const entries = Object.entries(actions).map(([name, action]): [string, Action] => {
    const isMain = action.codes.includes('Space');
    const ways = isMain ? [] : action.codes.flatMap((code) => DIRECTIONS[code] ?? []);
    const pad =
      action.pad ?? (isMain ? MAIN_BUTTONS : needsButton(action) ? spare.splice(0, 1) : ways.map((way) => way.button));
    const own = Object.hasOwn(bindings, name) ? bindings[name] : [...action.codes, ...pad];
    return [name, { label: action.label, codes: [...ways.map(({ stick }) => stick), ...own] }];
  });
  return Object.fromEntries(entries);
}

/**
 * Makes `code` an action's only key, or its only button. Another action that had it loses it and, if that was its
 * last on the device, takes what this one gave up, so that nothing is left without a way to do it.
 */
export function rebind(actions: Actions, bindings: Bindings, action: string, code: string): Bindings {
  const bound = bind(actions, bindings);
  const codesOf = (name: string): string[] => bound[name].codes.filter((one) => !one.startsWith('Stick'));
  const isRival = (one: string): boolean => deviceOf(one) === deviceOf(code);
  const givenUp = codesOf(action).filter((one) => isRival(one) && one !== code);
  const changed = { ...bindings, [action]: [code, ...codesOf(action).filter((one) => !isRival(one))] };
  for (const other of Object.keys(actions)) {
    if (other === action || !codesOf(other).includes(code)) continue;
    const left = codesOf(other).filter((one) => one !== code);
    changed[other] = left.some(isRival) ? left : [...givenUp, ...left];
  }
  return changed;
}

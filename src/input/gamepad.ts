/** How far a stick is pushed: x to the right and y down, within the unit circle. */
export interface Lean {
  readonly x: number;
  readonly y: number;
}

export const UPRIGHT: Lean = { x: 0, y: 0 };
/** Worn sticks rest this far from the centre. */
const DEAD_ZONE = 0.2;

/** Cuts out the dead zone, and spreads what is left over the whole range. */
export function leanOf(x: number = 0, y: number = 0): Lean {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return UPRIGHT;
  const scale = (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return { x: x * scale, y: y * scale };
}

export function stickCodes({ x, y }: Lean): Record<string, number> {
  return { StickLeft: -x, StickRight: x, StickUp: -y, StickDown: y };
}

/**
 * All standard gamepads as one. Others, such as pedals, can rest with an axis at its end. A page served over plain
 * http may have none to ask for.
 */
export function readGamepads(): { buttons: Set<string>; move: Lean; aim: Lean } {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  const stick = (first: number): Lean =>
    pads.map(({ axes }) => leanOf(axes[first], axes[first + 1])).find((lean) => lean !== UPRIGHT) ?? UPRIGHT;
  const down = pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? `Pad${index}` : [])));
  return { buttons: new Set(down), move: stick(0), aim: stick(2) };
}

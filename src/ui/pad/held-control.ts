import type { Lean } from '../../input/gamepad.ts';

/** Lists, sliders, numbers and the editor's grid, which use the directions themselves once A has taken hold of them. */
export const HOLDABLE = 'select, input:is([type=range], [type=number]), [role=application]';
/** However fine its steps, a slider is crossed in this many. */
const MOST_SLIDER_STEPS = 100;

export function sendKey(target: Element, type: 'keydown' | 'keyup', key: string): void {
  target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true }));
}

/** Right raises a value; so does up, except in a list, which reads downward. */
export function turn(control: HTMLElement, { x, y }: Lean): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + x + y + control.length) % control.length;
  } else if (control instanceof HTMLInputElement) {
    const steps = (Number(control.max) - Number(control.min)) / Number(control.step || 1);
    control.stepUp((x - y) * (control.type === 'range' ? Math.max(1, Math.round(steps / MOST_SLIDER_STEPS)) : 1));
  } else {
    return sendKey(control, 'keydown', `Arrow${x < 0 ? 'Left' : x > 0 ? 'Right' : y < 0 ? 'Up' : 'Down'}`);
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

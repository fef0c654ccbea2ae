import type { Lean } from '../../input/gamepad.ts';

const STOPS = ':is(button, select, input):enabled, summary, a[href], [tabindex="0"]';
/** How much more a pixel beside the line of travel counts than one along it. Left and right keep to their row. */
const SIDEWAYS_COST = { inRow: 100, inColumn: 4 };

/** The controls in a panel that can take the focus, in reading order. */
export function listStops(panel: Element): HTMLElement[] {
  return [...panel.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.checkVisibility());
}

/** The ring shows, as it would after a key. */
export function focusOn(stop: HTMLElement | undefined): void {
  stop?.focus({ focusVisible: true } as FocusOptions);
}

/** How far `to` lies from `from` in a direction along an axis; Infinity if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, { x, y }: Lean): number {
  const gap = (near: 'left' | 'top', far: 'right' | 'bottom'): number =>
    Math.max(0, to[near] - from[far], from[near] - to[far]);
  const [across, down] = [gap('left', 'right'), gap('top', 'bottom')];
  const leads = [
    x * (to.left - from.left) + y * (to.top - from.top),
    x * (to.right - from.right) + y * (to.bottom - from.bottom),
  ];
  if (Math.min(...leads) < 4) return Infinity;
  const offCentre = Math.abs(x ? to.top - from.top : to.left - from.left);
  return (x ? across + SIDEWAYS_COST.inRow * down : down + SIDEWAYS_COST.inColumn * across) + offCentre / 100;
}

/** The stop that a push in a direction leads to. Those in the same scrolling list come first, even out of view. */
export function stopToward(stops: readonly HTMLElement[], from: HTMLElement, way: Lean): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const ranked = stops
    .map((stop) => ({ stop, pixels: distance(start, stop.getBoundingClientRect(), way) }))
    .filter(({ pixels }) => pixels < Infinity)
    .toSorted((a, b) => a.pixels - b.pixels);
  const list = way.y === 0 ? undefined : scrollerOf(from);
  return (ranked.find(({ stop }) => list?.contains(stop)) ?? ranked.at(0))?.stop;
}

export function canScroll(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';
}

export function scrollerOf(element: Element | null): Element | undefined {
  if (!element) return undefined;
  return canScroll(element) ? element : scrollerOf(element.parentElement);
}

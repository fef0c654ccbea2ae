import type { Workspace } from '../workspace.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
/** A trackpad sends a pinch as a slow wheel with Ctrl held. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const PIXELS_PER_WHEEL_LINE = 33;

/** One pointer paints. Two fingers, the middle button and the pan tool move the view; the wheel and a pinch zoom. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  { editor, viewport, cursor }: Workspace,
  signal: AbortSignal,
): void {
  const held = new Map<number, Point>();
  let isPanning = false;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const press = (event: PointerEvent): void => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    // Now rather than after the event, so that a name being typed is taken before the stroke begins.
    canvas.focus({ preventScroll: true });
    held.set(event.pointerId, point);
    isPanning = held.size > 1 || event.button === MIDDLE_BUTTON || editor.tool.value === 'pan';
    // The first finger of a pinch did not mean to paint.
    if (isPanning) editor.cancel();
    else editor.press((cursor.value = viewport.spotAt(point.x, point.y)), event.button === RIGHT_BUTTON);
  };

  const moveView = (from: Point, to: Point, other: Point | undefined): void => {
    if (!other) return viewport.pan(to.x - from.x, to.y - from.y);
    const gap = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    viewport.zoom(gap(to) / gap(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
  };

  const move = (event: PointerEvent): void => {
    const [from, to] = [held.get(event.pointerId), pointOf(event)];
    if (from) held.set(event.pointerId, to);
    if (from && isPanning) return moveView(from, to, [...held].find(([id]) => id !== event.pointerId)?.[1]);
    cursor.value = viewport.spotAt(to.x, to.y);
    if (from) editor.drag(cursor.value);
  };

  const lift = (event: PointerEvent): void => {
    if (!held.delete(event.pointerId)) return;
    if (event.type === 'pointerup') editor.release();
    else editor.cancel();
  };

  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    const isPinch = event.ctrlKey && Math.abs(pixels) < PIXELS_PER_WHEEL_LINE;
    const { x, y } = pointOf(event);
    viewport.zoom(Math.exp(-pixels * (isPinch ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL)), x, y);
  };

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', lift, { signal });
  canvas.addEventListener('pointercancel', lift, { signal });
  canvas.addEventListener('pointerleave', () => (cursor.value = undefined), { signal });
  canvas.addEventListener('wheel', turnWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}

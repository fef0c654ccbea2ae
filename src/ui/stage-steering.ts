import { useLayoutEffect } from 'preact/hooks';
import { isForPanel } from '../input/controls.ts';
import type { Playing } from './shell.ts';

/** A press that moves further than this is a drag. */
const CLICK_PIXELS = 5;
const KEY_ZOOM = 1.3;
const KEY_PAN_PIXELS = 60;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PANS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function isClick(pressed: MouseEvent | undefined, now: MouseEvent): boolean {
  return pressed !== undefined && Math.hypot(now.x - pressed.x, now.y - pressed.y) <= CLICK_PIXELS;
}

/** While on, the wheel and `+` and `-` zoom, dragging and the arrows pan, and `0` gives the camera back to the view. */
export function useStageSteering(playing: Playing, isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    const { camera, renderer } = playing.devices.stage;
    const surface = renderer.domElement.parentElement!;
    const listeners = new AbortController();
    // In play, the mouse buttons and the arrows are the player's.
    const mayPan = (): boolean => playing.players.length === 0 || playing.paused.value;
    let pressed: MouseEvent | undefined;
    let dragged: MouseEvent | undefined;
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      camera.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), event);
    };
    const onMove = (event: PointerEvent): void => {
      if (event.buttons === 0) pressed = dragged = undefined;
      if (!pressed || !mayPan() || (!dragged && isClick(pressed, event))) return;
      camera.panBy(event.x - (dragged ?? pressed).x, event.y - (dragged ?? pressed).y);
      dragged = event;
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || isForPanel(event)) return;
      const pan = PANS[event.key];
      if (pan && mayPan()) camera.panBy(pan[0] * KEY_PAN_PIXELS, pan[1] * KEY_PAN_PIXELS);
      else if (event.key === '+' || event.key === '=') camera.zoomBy(KEY_ZOOM);
      else if (event.key === '-') camera.zoomBy(1 / KEY_ZOOM);
      else if (event.key === '0') camera.release();
    };
    surface.addEventListener('wheel', onWheel, { signal: listeners.signal, passive: false });
    surface.addEventListener('pointerdown', (event) => ([pressed, dragged] = [event, undefined]), listeners);
    addEventListener('pointerup', () => (pressed = undefined), listeners);
    addEventListener('pointermove', onMove, listeners);
    addEventListener('keydown', onKeyDown, listeners);
    return () => {
      listeners.abort();
      camera.release();
    };
  }, [playing, isOn]);
}

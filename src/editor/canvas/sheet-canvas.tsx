import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Workspace } from '../workspace.ts';
import { drawScene } from './draw-scene.ts';
import { listenToPointers } from './pointer-input.ts';

/** Draws the scene in the next frame after anything that it read has changed, and at no other time. */
function keepDrawn(canvas: HTMLCanvasElement, workspace: Workspace, stop: AbortSignal): void {
  const context = canvas.getContext('2d', { alpha: false })!;
  const scratch = document.createElement('canvas').getContext('2d')!;
  const size = signal({ width: canvas.clientWidth, height: canvas.clientHeight });
  const { viewport, editor } = workspace;
  const stopMeasuring = effect(() => viewport.measure(size.value.width, size.value.height, editor.sheet.value));
  const draw = (): void => {
    const [width, height] = [size.value.width, size.value.height].map((pixels) =>
      Math.round(pixels * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    drawScene(context, scratch, workspace);
  };

  let frame = 0;
  let stopWatching: () => void;
  const drawAndWatch = (): void => {
    let isDrawn = false;
    stopWatching = effect(() => {
      if (isDrawn) frame = requestAnimationFrame(drawAndWatch);
      else draw();
      isDrawn = true;
    });
  };
  drawAndWatch();
  const observer = new ResizeObserver(() => (size.value = { width: canvas.clientWidth, height: canvas.clientHeight }));
  observer.observe(canvas);
  stop.addEventListener('abort', () => {
    observer.disconnect();
    stopMeasuring();
    stopWatching();
    cancelAnimationFrame(frame);
  });
}

export function SheetCanvas({ workspace }: { workspace: Workspace }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    keepDrawn(canvas.current!, workspace, mounted.signal);
    listenToPointers(canvas.current!, workspace, mounted.signal);
    canvas.current!.focus({ preventScroll: true });
    return () => mounted.abort();
  }, [workspace]);
  return (
    <canvas
      ref={canvas}
      class={workspace.editor.tool.value === 'pan' ? 'sheet panning' : 'sheet'}
      tabIndex={0}
      role="application"
      aria-label="The grid. Arrow keys move, and Space paints."
    />
  );
}

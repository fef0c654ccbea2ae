import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellAt } from '../level/grid.ts';
import { clamp } from '../math/scalar.ts';
import type { MapMark, Minimap } from '../render/minimap.ts';
import { cssColour } from '../render/palette.ts';

const MOST_CELLS = { across: 96, down: 72 };
/** The marks' canvas is this wide whatever the level, so that they keep their size. */
const MARK_PIXELS = 360;
const SHAPES: Readonly<Record<MapMark['shape'], string>> = {
  arrow: 'M13 0L-9 9L-4 0L-9 -9Z',
  round: 'M7 0A7 7 0 1 0 7 0.01Z',
  square: 'M-6.5 -6.5h13v13h-13Z',
  item: 'M6 0L0 6L-6 0L0 -6Z',
  ring: 'M15 0A15 15 0 1 1 15 -0.01ZM11 0A11 11 0 1 0 11 0.01Z',
};

export function MinimapPanel({ map: { grid, centre, marks, caption, floorColour } }: { map: Minimap }): JSX.Element {
  const floorCanvas = useRef<HTMLCanvasElement>(null);
  const markCanvas = useRef<HTMLCanvasElement>(null);
  const across = Math.min(grid.width, MOST_CELLS.across);
  const down = Math.min(grid.height, MOST_CELLS.down);
  const left = clamp(Math.round(centre.x - across / 2), 0, grid.width - across);
  const top = clamp(Math.round(centre.y - down / 2), 0, grid.height - down);
  const scale = MARK_PIXELS / Math.max(across, down);

  useLayoutEffect(() => {
    const floor = new ImageData(across, down);
    const pixels = new DataView(floor.data.buffer);
    for (let at = 0; at < across * down; at++) {
      const cell = cellAt(grid, left + (at % across), top + Math.floor(at / across));
      if (grid.open[cell] === 1) pixels.setUint32(4 * at, floorColour(cell) * 256 + 255);
    }
    floorCanvas.current!.getContext('2d')!.putImageData(floor, 0, 0);
    const pen = markCanvas.current!.getContext('2d')!;
    pen.reset();
    pen.lineWidth = 3;
    for (const { x, y, colour, shape, radians = 0, opacity = 1 } of marks) {
      const path = new Path2D(SHAPES[shape]);
      pen.setTransform(1, 0, 0, 1, (x - left) * scale, (y - top) * scale);
      pen.rotate(radians);
      pen.globalAlpha = opacity;
      pen.fillStyle = cssColour(colour);
      pen.stroke(path);
      pen.fill(path);
    }
  });

  return (
    <figure class="minimap" aria-label="Minimap" style={{ '--share': across / Math.max(across, down) }}>
      <canvas ref={floorCanvas} width={across} height={down} />
      <canvas ref={markCanvas} width={Math.round(across * scale)} height={Math.round(down * scale)} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

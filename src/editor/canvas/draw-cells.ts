import { clamp } from '../../math/scalar.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Context } from './looks.ts';
import type { View, Viewport } from './viewport.ts';

/** The cells in sight: from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Sight {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function sightOf({ view, width, height }: Viewport, sheet: Sheet): Sight {
  const { left, top, cellWidth, cellHeight } = view.value;
  return {
    left: clamp(Math.floor(-left / cellWidth), 0, sheet.width),
    top: clamp(Math.floor(-top / cellHeight), 0, sheet.height),
    right: clamp(Math.ceil((width - left) / cellWidth), 0, sheet.width),
    bottom: clamp(Math.ceil((height - top) / cellHeight), 0, sheet.height),
  };
}

/** Lays down a flat colour for each cell in sight, as one image, so that a frame costs no more than its pixels. */
export function drawFlatCells(
  context: Context,
  scratch: Context,
  view: View,
  sight: Sight,
  width: number,
  colourAt: (cell: number) => number,
): void {
  const step = Math.max(1, Math.floor(1 / view.cellWidth));
  const [columns, rows] = [Math.ceil((sight.right - sight.left) / step), Math.ceil((sight.bottom - sight.top) / step)];
  if (columns === 0 || rows === 0) return;
  const image = new ImageData(columns, rows);
  const pixels = new DataView(image.data.buffer);
  for (let y = sight.top, offset = 0; y < sight.bottom; y += step) {
    for (let x = sight.left; x < sight.right; x += step, offset += 4)
      pixels.setUint32(offset, (colourAt(y * width + x) << 8) | 255);
  }
  if (scratch.canvas.width !== columns || scratch.canvas.height !== rows)
    Object.assign(scratch.canvas, { width: columns, height: rows });
  scratch.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = view.cellWidth < 1;
  context.drawImage(
    scratch.canvas,
    view.left + sight.left * view.cellWidth,
    view.top + sight.top * view.cellHeight,
    columns * step * view.cellWidth,
    rows * step * view.cellHeight,
  );
}

/** Rules the grid: faintly between cells, and plainly between cells of different `zoneAt`. */
export function drawGridLines(
  context: Context,
  view: View,
  sight: Sight,
  width: number,
  zoneAt: ((cell: number) => number) | undefined,
): void {
  const xOf = (x: number): number => Math.round(view.left + x * view.cellWidth);
  const yOf = (y: number): number => Math.round(view.top + y * view.cellHeight);
  context.fillStyle = '#ffffff12';
  for (let x = sight.left; x <= sight.right; x++)
    context.fillRect(xOf(x), yOf(sight.top), 1, yOf(sight.bottom) - yOf(sight.top));
  for (let y = sight.top; y <= sight.bottom; y++)
    context.fillRect(xOf(sight.left), yOf(y), xOf(sight.right) - xOf(sight.left), 1);
  if (!zoneAt) return;
  const differ = (a: number, b: number): boolean => zoneAt(a) >= 0 && zoneAt(b) >= 0 && zoneAt(a) !== zoneAt(b);
  context.fillStyle = '#ffffff59';
  for (let y = sight.top; y < sight.bottom; y++) {
    for (let x = sight.left; x < sight.right; x++) {
      const cell = y * width + x;
      if (x > 0 && differ(cell, cell - 1)) context.fillRect(xOf(x), yOf(y), 1, view.cellHeight);
      if (y > 0 && differ(cell, cell - width)) context.fillRect(xOf(x), yOf(y), view.cellWidth, 1);
    }
  }
}

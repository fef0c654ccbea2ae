import type { Spot } from '../../level/arena.ts';
import { brushCorners } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Pen } from '../paint/stroke.ts';
import { SYMMETRIES } from '../paint/symmetry.ts';
import type { Context } from './looks.ts';
import type { View } from './viewport.ts';

// What is drawn over the cells.

export function drawLabel(
  context: Context,
  view: View,
  { x, y }: Spot,
  text: string,
  colour: string,
  lift: number = 0,
): void {
  const at = [view.left + (x + 0.5) * view.cellWidth, view.top + (y + 0.5) * view.cellHeight - lift] as const;
  Object.assign(context, { font: '600 12px system-ui, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  Object.assign(context, { lineWidth: 3, lineJoin: 'round', strokeStyle: '#080b14cc', fillStyle: colour });
  context.strokeText(text, ...at);
  context.fillText(text, ...at);
}

/** A ring that can be found at any zoom. */
export function drawRing(context: Context, view: View, { x, y }: Spot, colour: string): void {
  Object.assign(context, { lineWidth: 2.5, strokeStyle: colour });
  context.beginPath();
  const [across, down] = [Math.max(16, view.cellWidth + 4), Math.max(16, view.cellHeight + 4)];
  context.roundRect(
    view.left + (x + 0.5) * view.cellWidth - across / 2,
    view.top + (y + 0.5) * view.cellHeight - down / 2,
    across,
    down,
    6,
  );
  context.stroke();
}

/** The sheet's edge, its axes of symmetry and, on a Pong board, the paddles in their lanes. */
export function drawGuides(
  context: Context,
  { left, top, cellWidth, cellHeight }: View,
  sheet: Sheet,
  { symmetry, margin }: Pen,
): void {
  const [width, height] = [sheet.width * cellWidth, sheet.height * cellHeight];
  for (const side of margin > 0 ? [0, 1] : []) {
    context.fillStyle = '#080b1499';
    context.fillRect(left + side * (width - margin * cellWidth), top, margin * cellWidth, height);
    context.fillStyle = ['#3fb6ff', '#ff8a3d'][side];
    context.fillRect(
      left + cellWidth * 1.25 + side * (width - 3 * cellWidth),
      top + height / 2 - 2 * cellHeight,
      cellWidth / 2,
      4 * cellHeight,
    );
  }
  Object.assign(context, { lineWidth: 1, strokeStyle: '#55648f' });
  context.strokeRect(left - 0.5, top - 0.5, width + 1, height + 1);
  const { flips } = SYMMETRIES[symmetry];
  context.strokeStyle = '#3fb6ffb0';
  context.setLineDash([6, 6]);
  context.beginPath();
  if (flips.some(({ x }) => x)) {
    context.moveTo(left + width / 2, top - 10);
    context.lineTo(left + width / 2, top + height + 10);
  }
  if (flips.some(({ y }) => y)) {
    context.moveTo(left - 10, top + height / 2);
    context.lineTo(left + width + 10, top + height / 2);
  }
  context.stroke();
  context.setLineDash([]);
}

/** The cells that a press would paint, and their mirror images. */
export function drawCursor(context: Context, view: View, sheet: Sheet, pen: Pen, cursor: Spot): void {
  const size = pen.shape === 'brush' || pen.shape === 'line' ? pen.size : 1;
  const [first, last] = brushCorners(cursor, size);
  context.lineWidth = 2;
  for (const flip of SYMMETRIES[pen.symmetry].flips) {
    const x = flip.x ? sheet.width - 1 - last.x : first.x;
    const y = flip.y ? sheet.height - 1 - last.y : first.y;
    context.strokeStyle = flip.x || flip.y ? '#ff8a3d70' : '#ff8a3d';
    context.strokeRect(
      view.left + x * view.cellWidth,
      view.top + y * view.cellHeight,
      size * view.cellWidth,
      size * view.cellHeight,
    );
  }
}

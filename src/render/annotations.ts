import type { Point } from './camera.ts';
import { INK } from './labels.ts';
import { cssColour } from './palette.ts';
import type { Stage } from './stage.ts';

// Flat marks over the scene. They are placed in cells but sized in pixels, so they read at any zoom.

export interface Stroke {
  readonly colour: number;
  readonly width?: number;
  readonly opacity?: number;
  readonly dashes?: number[];
}

/** Strokes the pen's path over a dark edge, which keeps it readable on any floor. */
function stroke(pen: CanvasRenderingContext2D, { colour, width = 1.5, opacity = 1, dashes = [] }: Stroke): void {
  pen.setLineDash(dashes);
  pen.globalAlpha = opacity * 0.6;
  pen.strokeStyle = INK;
  pen.lineWidth = width + 2;
  pen.stroke();
  pen.globalAlpha = opacity;
  pen.strokeStyle = cssColour(colour);
  pen.lineWidth = width;
  pen.stroke();
  pen.setLineDash([]);
}

export function drawRing({ camera, labels: { pen } }: Stage, at: Point, pixels: number, style: Stroke): void {
  const { x, y } = camera.toScreen(at.x, at.y, 0.1);
  pen.beginPath();
  pen.arc(x, y, pixels / 2, 0, 2 * Math.PI);
  stroke(pen, style);
}

export function drawDot({ camera, labels: { pen } }: Stage, at: Point, pixels: number, colour: number): void {
  const { x, y } = camera.toScreen(at.x, at.y, 0.1);
  pen.globalAlpha = 1;
  pen.fillStyle = INK;
  pen.fillRect(x - pixels / 2 - 1, y - pixels / 2 - 1, pixels + 2, pixels + 2);
  pen.fillStyle = cssColour(colour);
  pen.fillRect(x - pixels / 2, y - pixels / 2, pixels, pixels);
}

/** Each list of points is joined up. */
export function drawLines(
  { camera, labels: { pen } }: Stage,
  lines: readonly (readonly Point[])[],
  style: Stroke,
): void {
  pen.beginPath();
  for (const points of lines) {
    points.forEach((point, index) => {
      const { x, y } = camera.toScreen(point.x, point.y, 0.1);
      if (index === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    });
  }
  stroke(pen, style);
}

/** A bow from one point to another, with a dot `progress` of the way along it. The way back bows to the other side. */
export function drawArc(stage: Stage, from: Point, to: Point, progress: number, style: Stroke): void {
  const { pen } = stage.labels;
  const [start, end] = [from, to].map(({ x, y }) => stage.camera.toScreen(x, y, 0.5));
  const bendX = (start.x + end.x) / 2 + (end.y - start.y) * 0.22;
  const bendY = (start.y + end.y) / 2 - (end.x - start.x) * 0.22;
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.quadraticCurveTo(bendX, bendY, end.x, end.y);
  stroke(pen, style);
  const along = (a: number, bend: number, b: number): number =>
    (1 - progress) ** 2 * a + 2 * progress * (1 - progress) * bend + progress ** 2 * b;
  pen.beginPath();
  pen.arc(along(start.x, bendX, end.x), along(start.y, bendY, end.y), (style.width ?? 1.5) + 1.5, 0, 2 * Math.PI);
  pen.fillStyle = cssColour(style.colour);
  pen.fill();
}

/** Stands in for a figure: round or square, with a nose that shows its facing. */
export function drawMarker(
  { camera, labels: { pen } }: Stage,
  at: Point,
  radians: number,
  pixels: number,
  colour: number,
  isSquare: boolean,
): void {
  const { x, y } = camera.toScreen(at.x, at.y, 0.5);
  const radius = pixels / 2;
  pen.save();
  pen.translate(x, y);
  pen.rotate(radians);
  pen.beginPath();
  if (isSquare)
    for (const [ahead, aside] of [
      [0.7, 0.85],
      [-0.9, 0.85],
      [-0.9, -0.85],
      [0.7, -0.85],
    ])
      pen.lineTo(ahead * radius, aside * radius);
  else pen.arc(0, 0, radius, 0.9, -0.9);
  pen.lineTo(radius * 1.7, 0);
  pen.closePath();
  Object.assign(pen, { globalAlpha: 1, lineWidth: 3, strokeStyle: INK, fillStyle: cssColour(colour) });
  pen.stroke();
  pen.fill();
  pen.restore();
}

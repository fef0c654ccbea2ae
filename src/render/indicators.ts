import type { Point } from './camera.ts';
import { INK } from './labels.ts';
import { cssColour } from './palette.ts';
import type { Stage } from './stage.ts';

// Flat marks that tell a player where things happen.

/** Clear of the HUD's top and bottom rows. */
const EDGE_INSET = { x: 22, y: 76 };

/** Strokes a path about a place on the screen, over a dark edge that keeps it readable on any floor. */
function stroke({ labels: { pen } }: Stage, at: Point, radians: number, path: Path2D, style: MarkStyle): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(radians);
  pen.globalAlpha = style.opacity;
  pen.lineCap = 'round';
  for (const [colour, width] of [[INK, style.width + 3] as const, [cssColour(style.colour), style.width] as const]) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  }
  pen.restore();
}

interface MarkStyle {
  readonly colour: number;
  readonly width: number;
  readonly opacity: number;
}

/** Four ticks round a place on the screen. */
export function drawHitMarker(stage: Stage, at: Point, pixels: number, colour: number, opacity: number): void {
  const [near, far] = [pixels * 0.68, pixels];
  const ticks = new Path2D(`M${near} 0H${far}M${-near} 0H${-far}M0 ${near}V${far}M0 ${-near}V${-far}`);
  stroke(stage, at, Math.PI / 4, ticks, { colour, width: 2.5, opacity });
}

/** An arc with a point, round a place on the screen, on the side from which something came. */
export function drawBearing(stage: Stage, at: Point, radians: number, colour: number, opacity: number): void {
  const radius = Math.max(44, 2.2 * stage.camera.pixelsPerCell);
  const arc = new Path2D(`M${radius + 5} -7L${radius + 13} 0L${radius + 5} 7M${radius} 0`);
  arc.arc(0, 0, radius, 0, 0.42);
  arc.arc(0, 0, radius, 0.42, -0.42, true);
  stroke(stage, at, radians, arc, { colour, width: 5, opacity });
}

/** Where the line from `from` to `to` leaves a screen's inset edge; undefined if `to` is inside it. */
export function edgeCrossing(width: number, height: number, from: Point, to: Point): Point | undefined {
  const share = (axis: 'x' | 'y', size: number): number => {
    const edge = Math.min(size - EDGE_INSET[axis], Math.max(EDGE_INSET[axis], to[axis]));
    return edge === to[axis] ? 1 : Math.max(0, (edge - from[axis]) / (to[axis] - from[axis]));
  };
  const inside = Math.min(share('x', width), share('y', height));
  return inside < 1 ? { x: from.x + (to.x - from.x) * inside, y: from.y + (to.y - from.y) * inside } : undefined;
}

/** Points from the screen's edge at something on the floor that is off the screen, or under the HUD. */
export function markAtEdge(stage: Stage, from: Point, to: Point, name: string, colour: number): void {
  const { camera, labels } = stage;
  const [start, end] = [camera.toScreen(from.x, from.y, 0.5), camera.toScreen(to.x, to.y, 0.5)];
  const at = edgeCrossing(camera.width, camera.height, start, end);
  if (!at) return;
  const radians = Math.atan2(end.y - start.y, end.x - start.x);
  stroke(stage, at, radians, new Path2D('M-9 -11L4 0L-9 11'), { colour, width: 5, opacity: 1 });
  const floor = camera.toFloor({ x: at.x - 36 * Math.cos(radians), y: at.y - 24 * Math.sin(radians) });
  labels.text(name, floor.x, floor.y, 0, { pixels: 12, colour });
}

import type { Court } from '../../engine/balls/court.ts';
import { bulgeAt } from '../../engine/balls/paddle.ts';
import type { Vectors } from '../../engine/motion.ts';
import { hueColour, mixColours, WHITE } from '../palette.ts';
import type { Shapes } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import { COURT_HEIGHT } from './scenery.ts';

export const BALL_HEIGHT = COURT_HEIGHT / 2;
const PADDLE_SEGMENTS = 10;
const DASH_CELLS = 0.6;
const FIREWORKS_PER_SECOND = 5;

/** A paddle in the very shape that the ball bounces off. `flash` runs from 0 to 1. */
export function drawPaddle(
  { neon, disc, glow }: Shapes,
  { Paddle, paddleBow, paddleRim }: Court,
  shown: Vectors,
  paddle: number,
  colour: number,
  flash: number,
): void {
  const [faceX, faceY, half] = [Paddle.faceX[paddle], Paddle.faceY[paddle], Paddle.halfLength[paddle]];
  const paint = mixColours(colour, WHITE, flash * 0.8);
  const thickness = 2 * paddleRim;
  const onFace = (joint: number): [number, number] => {
    const along = half * ((2 * joint) / PADDLE_SEGMENTS - 1);
    const out = bulgeAt(half, paddleBow, along);
    return [shown.x[paddle] + faceX * out - faceY * along, shown.y[paddle] + faceY * out + faceX * along];
  };
  const bar = ([fromX, fromY]: [number, number], [toX, toY]: [number, number]): void => {
    neon.line(fromX, fromY, toX, toY, BALL_HEIGHT, thickness, paint);
  };
  bar(onFace(0), onFace(PADDLE_SEGMENTS));
  for (let joint = 0; joint <= PADDLE_SEGMENTS; joint++) {
    disc.add(...onFace(joint), BALL_HEIGHT, 0, thickness, thickness, 1, paint);
    if (joint === 0) continue;
    bar(onFace(joint - 1), onFace(joint));
    neon.line(...onFace(joint - 1), ...onFace(joint), BALL_HEIGHT + 0.03, 0.1, mixColours(paint, WHITE, 0.7));
  }
  const radians = Math.atan2(faceY, faceX);
  glow.add(shown.x[paddle], shown.y[paddle], 0.03, radians, 4, 3 * half + 3, 1, colour, 0.45 + flash);
}

export function drawBall(shapes: Shapes, { ballRadius }: Court, x: number, y: number, colour: number): void {
  const size = 2 * ballRadius;
  shapes.ball.add(x, y, BALL_HEIGHT, 0, size, size, size, WHITE, 1.3);
  shapes.glow.add(x, y, 0.04, 0, 3.4, 3.4, 1, colour, 0.8);
}

/** The first `points` of a path, dashed. */
export function drawPath({ beam }: Shapes, { x, y }: Vectors, points: number, colour: number): void {
  for (let point = 1; point < points; point++) {
    const [dx, dy] = [x[point] - x[point - 1], y[point] - y[point - 1]];
    const dashes = Math.hypot(dx, dy) / DASH_CELLS;
    // Counted back from the corner, so that the dashes stand still while the ball uses them up.
    const at = (dash: number): [number, number] => [x[point] - (dx * dash) / dashes, y[point] - (dy * dash) / dashes];
    for (let dash = 0; dash < dashes; dash++) {
      beam.line(...at(dash), ...at(Math.min(dashes, dash + 0.6)), BALL_HEIGHT, 0.11, colour, 0.9);
    }
  }
}

/** A number or word that swells and fades over the court. `age` runs from 0 to 1. */
export function drawCall(stage: Stage, text: string, x: number, y: number, colour: number, age: number): void {
  const pixels = stage.camera.pixelsPerCell * (text.length > 2 ? 1.6 : 4) * (1.25 - 0.25 * (1 - age) ** 4);
  stage.labels.text(text, x, y, 1, { pixels, colour, opacity: Math.min(1, 3 * (1 - age)) });
}

/** Call each frame, with its length, for fireworks over a court. */
export function celebrate({ effects }: Stage, { walls }: Court, colour: number, seconds: number): void {
  if (Math.random() > FIREWORKS_PER_SECOND * seconds) return;
  const [x, y] = [Math.random() * walls.width, Math.random() * walls.height];
  const tint = Math.random() < 0.6 ? colour : hueColour(Math.random(), 0.9, 0.65);
  effects.burst(x, y, tint, 36, 11, 0.16);
  effects.flash(x, y, tint, 8, 0.5);
  effects.ripple(x, y, tint, 4, 0.5);
}

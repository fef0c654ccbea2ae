import type { Shapes } from '../shapes.ts';
import { BALL_HEIGHT } from './pieces.ts';

const POINTS = 16;

/** The fading tail of a ball. */
export class Trail {
  /** Newest first. */
  private points: [x: number, y: number][] = [];

  /** Call with the ball's place before each tick, and with each place where it bounces. */
  add(x: number, y: number): void {
    this.points = [[x, y], ...this.points.slice(0, POINTS - 1)];
  }

  clear(): void {
    this.points = [];
  }

  /** x, y is where the ball is drawn. */
  draw({ beam }: Shapes, x: number, y: number, width: number, colour: number): void {
    this.points.forEach((point, index) => {
      const left = 1 - index / POINTS;
      const [fromX, fromY] = this.points[index - 1] ?? [x, y];
      beam.line(fromX, fromY, ...point, BALL_HEIGHT, width * left, colour, 0.75 * left * left);
    });
  }
}

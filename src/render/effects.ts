import type { Shapes } from './shapes.ts';

/** Past this, new effects are skipped: in such a crowd nobody would miss them. */
const MOST_EFFECTS = 1500;
const GRAVITY = 16;

interface Effect {
  age: number;
  readonly seconds: number;
  /** `left` falls from 1 to 0 over the effect's life. */
  draw(left: number, age: number): void;
}

/** Short-lived decoration. It has its own randomness and never touches the simulation. */
export class Effects {
  /** For a player who has asked for less motion: nothing flies, flashes or spreads. */
  isCalm: boolean = false;
  /** The share of fragments that are drawn. */
  debris: number = 1;
  private running: Effect[] = [];
  private readonly shapes: Shapes;

  constructor(shapes: Shapes) {
    this.shapes = shapes;
  }

  start(seconds: number, draw: Effect['draw']): void {
    if (this.running.length < MOST_EFFECTS) this.running.push({ age: 0, seconds, draw });
  }

  /** Fragments that fly out and fall. `speed` is in cells a second. */
  burst(x: number, y: number, colour: number, count: number, speed: number, size: number = 0.1): void {
    if (this.isCalm) return;
    for (let piece = 0; piece < count * this.debris; piece++) {
      const radians = Math.random() * 2 * Math.PI;
      const pace = speed * (0.3 + 0.7 * Math.random());
      const lift = 1 + Math.random() * speed * 0.7;
      this.start(0.25 + Math.random() * 0.08 * speed, (left, age) => {
        const reach = (pace * age) / (1 + 2 * age);
        const height = Math.max(0.05, 0.5 + lift * age - (GRAVITY * age * age) / 2);
        const side = size * (0.3 + left);
        const [atX, atY] = [x + Math.cos(radians) * reach, y + Math.sin(radians) * reach];
        this.shapes.neon.add(atX, atY, height, radians + age * 9, side, side, side, colour);
      });
    }
  }

  flash(x: number, y: number, colour: number, size: number, seconds: number): void {
    if (this.isCalm) return;
    this.start(seconds, (left) => this.shapes.glow.add(x, y, 0.55, 0, size, size, 1, colour, left));
  }

  /** A ring that spreads over the floor. */
  ripple(x: number, y: number, colour: number, size: number, seconds: number): void {
    this.start(seconds, (left) => {
      const across = size * (this.isCalm ? 0.5 : 1 - left * left) + 0.3;
      this.shapes.ring.add(x, y, 0.05, 0, across, across, 1, colour, 0.35 + 0.65 * left);
    });
  }

  streak(fromX: number, fromY: number, toX: number, toY: number, colour: number, width: number, seconds: number): void {
    this.start(seconds, (left) => {
      this.shapes.beam.line(fromX, fromY, toX, toY, 0.5, width * 3 * left, colour, left * 0.35);
      this.shapes.beam.line(fromX, fromY, toX, toY, 0.51, width * left, colour, left * 1.2);
    });
  }

  /** Draws each effect at least once, however long the frame was. */
  draw(seconds: number): void {
    for (const effect of this.running) {
      effect.draw(1 - effect.age / effect.seconds, effect.age);
      effect.age += seconds;
    }
    this.running = this.running.filter((effect) => effect.age < effect.seconds);
  }

  clear(): void {
    this.running = [];
  }
}

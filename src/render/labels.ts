import type { Camera } from './camera.ts';
import { cssColour } from './palette.ts';

export interface TextStyle {
  readonly pixels: number;
  readonly colour: number;
  readonly opacity?: number;
  /** Moves it down the screen, in pixels. */
  readonly drop?: number;
}

const MARGIN_PIXELS = 80;
const INK = '#080b14';

/** Text and bars over the scene, on a flat canvas: they stay sharp and cost no draw call. */
export class Labels {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  /** In CSS pixels, for whatever else a mode draws flat. */
  readonly pen: CanvasRenderingContext2D = this.canvas.getContext('2d')!;
  private readonly camera: Camera;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.canvas.width = width * pixelRatio;
    this.canvas.height = height * pixelRatio;
    this.pen.scale(pixelRatio, pixelRatio);
    Object.assign(this.pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  }

  clear(): void {
    this.pen.clearRect(0, 0, this.camera.width, this.camera.height);
  }

  text(text: string, x: number, y: number, height: number, { pixels, colour, opacity = 1, drop = 0 }: TextStyle): void {
    const { pen, camera } = this;
    const at = camera.toScreen(x, y, height);
    if (Math.min(at.x, at.y, camera.width - at.x, camera.height - at.y) < -MARGIN_PIXELS) return;
    pen.font = `600 ${Math.round(pixels)}px system-ui, sans-serif`;
    pen.globalAlpha = opacity * 0.7;
    pen.strokeStyle = INK;
    pen.lineWidth = 3;
    pen.strokeText(text, at.x, at.y + drop);
    pen.globalAlpha = opacity;
    pen.fillStyle = cssColour(colour);
    pen.fillText(text, at.x, at.y + drop);
  }

  /** A gauge filled to `share`, from 0 to 1. `pixels` is its width. */
  bar(share: number, x: number, y: number, height: number, { pixels, colour, drop = 0 }: TextStyle): void {
    const { pen } = this;
    const at = this.camera.toScreen(x, y, height);
    pen.globalAlpha = 1;
    pen.fillStyle = INK;
    pen.fillRect(at.x - pixels / 2 - 1, at.y + drop - 1, pixels + 2, 5);
    pen.fillStyle = cssColour(colour);
    pen.fillRect(at.x - pixels / 2, at.y + drop, pixels * Math.min(1, share), 3);
  }
}

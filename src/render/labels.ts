import type { Camera, Point } from './camera.ts';
import { cssColour } from './palette.ts';
import { TagLayout, type Box } from './tag-layout.ts';

export interface TextStyle {
  readonly pixels: number;
  readonly colour: number;
  readonly opacity?: number;
  /** Moves it down the screen, in pixels. */
  readonly drop?: number;
  /** Leaves out the dark outline, for text on a bright shape. */
  readonly isPlain?: boolean;
}

export interface TagStyle extends TextStyle {
  /** Where tags compete for room, the higher wins. */
  readonly priority: number;
  /** Stays the same from frame to frame while the text changes; the text itself when absent. */
  readonly key?: string;
  /** A larger second line. */
  readonly figure?: string;
}

interface Tag extends TagStyle {
  readonly text: string;
  readonly at: Point;
}

const FIGURE_SCALE = 1.35;
const LINE_HEIGHT = 1.15;
const MARGIN_PIXELS = 80;
export const INK = '#080b14';

function fontOf(pixels: number): string {
  return `600 ${Math.round(pixels)}px system-ui, sans-serif`;
}

/** Text and bars over the scene, on a flat canvas: they stay sharp and cost no draw call. */
export class Labels {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  /** In CSS pixels, for whatever else a mode draws flat. */
  readonly pen: CanvasRenderingContext2D = this.canvas.getContext('2d')!;
  private readonly camera: Camera;
  private readonly layout: TagLayout = new TagLayout();
  private tags: Tag[] = [];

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

  /** Draws text at once, over whatever is there. */
  text(text: string, x: number, y: number, height: number, style: TextStyle): void {
    const { camera } = this;
    const at = camera.toScreen(x, y, height);
    if (Math.min(at.x, at.y, camera.width - at.x, camera.height - at.y) < -MARGIN_PIXELS) return;
    this.write(text, at.x, at.y + (style.drop ?? 0), style);
  }

  /** Text that keeps clear of other tags and of the screen's edge, and is left out where there is no room for it. */
  tag(text: string, x: number, y: number, height: number, style: TagStyle): void {
    const at = this.camera.toScreen(x, y, height);
    if (this.isInView(at)) this.tags.push({ ...style, text, at });
  }

  /** Keeps this frame's tags off a square, `pixels` across. */
  keepClear(x: number, y: number, height: number, pixels: number): void {
    const at = this.camera.toScreen(x, y, height);
    if (this.isInView(at)) this.layout.occupy({ ...at, width: pixels, height: pixels });
  }

  /** Draws the frame's tags. */
  placeTags(): void {
    const { camera, layout } = this;
    const { top, right, bottom } = camera.covered;
    const bounds = { top, right: camera.width - right, bottom: camera.height - bottom };
    for (const tag of this.tags.toSorted((a, b) => b.priority - a.priority)) {
      const { text, figure = '', pixels, at, drop = 0 } = tag;
      const nameHeight = text === '' ? 0 : pixels * LINE_HEIGHT;
      const figurePixels = figure === '' ? 0 : pixels * FIGURE_SCALE;
      const wanted: Box = {
        x: at.x,
        y: at.y + drop,
        width: Math.max(this.widthOf(text, pixels), this.widthOf(figure, figurePixels)) + 4,
        height: nameHeight + figurePixels,
      };
      const box = layout.place(tag.key ?? text, wanted, drop, bounds);
      if (!box) continue;
      this.write(text, box.x, box.y - figurePixels / 2, tag);
      this.write(figure, box.x, box.y + nameHeight / 2, { ...tag, pixels: figurePixels });
    }
    this.tags = [];
    layout.endFrame();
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

  private isInView({ x, y }: Point): boolean {
    const { width, height, covered } = this.camera;
    return x >= 0 && x <= width - covered.right && y >= covered.top && y <= height - covered.bottom;
  }

  private widthOf(text: string, pixels: number): number {
    if (text === '') return 0;
    this.pen.font = fontOf(pixels);
    return this.pen.measureText(text).width;
  }

  private write(text: string, x: number, y: number, { pixels, colour, opacity = 1, isPlain }: TextStyle): void {
    if (text === '') return;
    const { pen } = this;
    pen.font = fontOf(pixels);
    pen.globalAlpha = opacity * 0.7;
    pen.strokeStyle = INK;
    pen.lineWidth = 3;
    if (!isPlain) pen.strokeText(text, x, y);
    pen.globalAlpha = opacity;
    pen.fillStyle = cssColour(colour);
    pen.fillText(text, x, y);
  }
}

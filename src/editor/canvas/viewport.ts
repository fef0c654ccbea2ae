import { signal, type Signal } from '@preact/signals';
import type { Spot } from '../../level/arena.ts';
import { clamp } from '../../math/scalar.ts';
import type { Sheet } from '../paint/sheet.ts';

/** Where the sheet lies on the canvas, in CSS pixels. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

const WIDEST_CELL = 96;
const FIT_MARGIN = 20;
/** So much of the sheet stays in sight, however it is dragged. */
const KEPT_IN_SIGHT = 60;

/** Zoom and pan. */
export class Viewport {
  readonly view: Signal<View> = signal({ left: 0, top: 0, cellWidth: 1, cellHeight: 1 });
  width: number = 1;
  height: number = 1;
  private readonly cellShape: number;
  private sheet: Pick<Sheet, 'width' | 'height'> = { width: 0, height: 0 };
  private isFitted: boolean = true;

  /** `cellShape` is a cell's height over its width. */
  constructor(cellShape: number) {
    this.cellShape = cellShape;
  }

  /** Takes the sizes of the canvas and the sheet. A view that the user has moved stays while the sheet's size does. */
  measure(width: number, height: number, sheet: Sheet): void {
    if (sheet.width !== this.sheet.width || sheet.height !== this.sheet.height) this.isFitted = true;
    this.width = width;
    this.height = height;
    this.sheet = { width: sheet.width, height: sheet.height };
    if (this.isFitted) this.fit();
    else this.pan(0, 0);
  }

  fit(): void {
    const cellWidth = this.fittingCellWidth();
    const spare = {
      x: this.width - this.sheet.width * cellWidth,
      y: this.height - this.sheet.height * cellWidth * this.cellShape,
    };
    this.place(Math.round(spare.x / 2), Math.round(spare.y / 2), cellWidth);
    this.isFitted = true;
  }

  pan(dx: number, dy: number): void {
    const { left, top, cellWidth } = this.view.peek();
    this.place(left + dx, top + dy, cellWidth);
  }

  /** The point of the sheet under x, y stays there. */
  zoom(factor: number, x: number = this.width / 2, y: number = this.height / 2): void {
    const { left, top, cellWidth } = this.view.peek();
    const growth = clamp(cellWidth * factor, this.fittingCellWidth() / 2, WIDEST_CELL) / cellWidth;
    this.place(x + (left - x) * growth, y + (top - y) * growth, cellWidth * growth);
  }

  /** Pans just enough to show a cell. */
  reveal({ x, y }: Spot): void {
    const { left, top, cellWidth, cellHeight } = this.view.peek();
    const shortfall = (at: number, size: number): number => clamp(at, FIT_MARGIN, size - FIT_MARGIN) - at;
    const dx = shortfall(left + (x + 0.5) * cellWidth, this.width);
    const dy = shortfall(top + (y + 0.5) * cellHeight, this.height);
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  /** Brings a cell into sight, close enough to make it out. */
  closeIn(spot: Spot): void {
    const { cellWidth } = this.view.peek();
    if (cellWidth >= 12) this.reveal(spot);
    else this.place(this.width / 2 - (spot.x + 0.5) * 16, this.height / 2 - (spot.y + 0.5) * 16 * this.cellShape, 16);
  }

  spotAt(x: number, y: number): Spot {
    const { left, top, cellWidth, cellHeight } = this.view.peek();
    return { x: Math.floor((x - left) / cellWidth), y: Math.floor((y - top) / cellHeight) };
  }

  private fittingCellWidth(): number {
    const room = (pixels: number): number => Math.max(1, pixels - 2 * FIT_MARGIN);
    const exact = Math.min(
      room(this.width) / this.sheet.width,
      room(this.height) / this.sheet.height / this.cellShape,
      WIDEST_CELL,
    );
    return exact >= 8 ? Math.floor(exact) : exact;
  }

  private place(left: number, top: number, cellWidth: number): void {
    const cellHeight = cellWidth * this.cellShape;
    this.isFitted = false;
    this.view.value = {
      left: clamp(left, KEPT_IN_SIGHT - this.sheet.width * cellWidth, this.width - KEPT_IN_SIGHT),
      top: clamp(top, KEPT_IN_SIGHT - this.sheet.height * cellHeight, this.height - KEPT_IN_SIGHT),
      cellWidth,
      cellHeight,
    };
  }
}

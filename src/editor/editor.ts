import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Spot } from '../level/arena.ts';
import { sectorPaint } from './kinds/arena.ts';
import type { Ink, Kind } from './kinds/kind.ts';
import { KINDS } from './kinds/kinds.ts';
import { History, type Step } from './paint/history.ts';
import { haveSameCells, type Drawing, type Sheet } from './paint/sheet.ts';
import { Stroke, type Pen, type Shape } from './paint/stroke.ts';
import type { Symmetry } from './paint/symmetry.ts';

export type ToolName = Exclude<Shape, 'stamp'> | 'erase' | 'pan';

/** Paints the sector of this name, which it founds if there is none. */
export interface SectorInk {
  readonly sector: string;
}

/** Does a kind's `settle` off the page's thread. Gives nothing for a sheet that is quicker done on the spot. */
export type SettleAside = (before: Sheet, after: Sheet) => Promise<Sheet> | undefined;

export const LARGEST_BRUSH = 9;

/** One drawing with its tools and its undo history. It knows nothing of the page. */
export class Editor {
  readonly kind: Kind;
  readonly drawing: ReadonlySignal<Drawing>;
  readonly sheetIndex: Signal<number> = signal(0);
  readonly sheet: ReadonlySignal<Sheet>;
  readonly tool: Signal<ToolName> = signal('brush');
  readonly ink: Signal<Ink | SectorInk>;
  readonly brushSize: Signal<number> = signal(1);
  readonly symmetry: Signal<Symmetry>;
  /** The sheet with the stroke under way on it. It is a new object after every move. */
  readonly shown: ReadonlySignal<Sheet>;
  readonly history: History = new History();
  /** Whether a stroke has ended and is shown, but is not yet in `drawing`. */
  readonly isSettling: ReadonlySignal<boolean> = computed(() => this.unsettled.value !== undefined);
  stroke: Stroke | undefined;
  settleAside: SettleAside | undefined;
  private readonly unsettled: Signal<Sheet | undefined> = signal();
  private readonly current: Signal<Drawing>;
  private readonly wet: Signal<Sheet | undefined> = signal();

  constructor(drawing: Drawing, symmetry?: Symmetry) {
    this.kind = KINDS[drawing.kind];
    this.drawing = this.current = signal(drawing);
    this.sheet = computed(() => this.drawing.value.sheets[this.sheetIndex.value]);
    this.shown = computed(() => this.wet.value ?? this.unsettled.value ?? this.sheet.value);
    this.ink = signal(this.kind.palette[0].inks[0]);
    this.symmetry = signal(this.kind.symmetries.find((allowed) => allowed === symmetry) ?? this.kind.symmetries[0]);
  }

  /** Takes up an ink, and puts down a tool that would not use it. */
  chooseInk(ink: Ink | SectorInk): void {
    this.ink.value = ink;
    if (this.tool.value === 'erase' || this.tool.value === 'pan') this.tool.value = 'brush';
  }

  /** What a press would paint with. With `erases`, the chosen tool takes paint away. */
  pen(erases: boolean = false): Pen {
    const [tool, ink] = [this.tool.value, this.ink.value];
    const shape = tool === 'erase' || tool === 'pan' ? 'brush' : tool;
    const pen = { shape, size: this.brushSize.value, symmetry: this.symmetry.value, margin: this.kind.margin } as const;
    if (erases || tool === 'erase') {
      return {
        ...pen,
        paint: this.kind.eraser,
        ...(tool !== 'erase' && 'isStamp' in ink && { shape: 'brush', size: 1 }),
      };
    }
    if (!('sector' in ink)) return { ...pen, paint: ink, shape: ink.isStamp ? 'stamp' : shape };
    const { sectors } = this.sheet.value;
    const index = sectors.findIndex(({ name }) => name === ink.sector);
    // A mirror image of a room is another room.
    return { ...pen, paint: sectorPaint(index < 0 ? sectors.length : index), symmetry: 'none' };
  }

  press(spot: Spot, erases: boolean = false): void {
    this.catchUp();
    const [sheet, ink] = [this.sheet.value, this.ink.value];
    const founds = 'sector' in ink && !sheet.sectors.some(({ name }) => name === ink.sector);
    const base = founds ? { ...sheet, sectors: [...sheet.sectors, { name: ink.sector, pinned: true }] } : sheet;
    this.stroke = new Stroke(base, this.pen(erases), spot);
    this.wet.value = { ...this.stroke.sheet };
  }

  drag(spot: Spot): void {
    if (!this.stroke || (spot.x === this.stroke.end.x && spot.y === this.stroke.end.y)) return;
    this.stroke.moveTo(spot);
    this.wet.value = { ...this.stroke.sheet };
  }

  release(): void {
    const [before, after] = [this.sheet.value, this.stroke?.sheet];
    if (!after || haveSameCells(before, after)) return this.cancel();
    const settling = this.settleAside?.(before, after);
    batch(() => {
      this.cancel();
      this.unsettled.value = after;
      if (!settling) this.catchUp();
    });
    void settling?.then(
      (settled) => this.unsettled.value === after && this.take(() => settled),
      () => this.unsettled.value === after && this.catchUp(),
    );
  }

  /** Brings `drawing` up to the last stroke at once. Whatever changes the drawing or hands it on does this first. */
  catchUp(): void {
    const after = this.unsettled.peek();
    if (after) this.take((before) => this.kind.settle?.(before, after) ?? after);
  }

  /** Drops the stroke under way. */
  cancel(): void {
    this.stroke = this.wet.value = undefined;
  }

  /** Takes one step that can be undone, and shows the sheet of that index. */
  change(edit: (drawing: Drawing) => Drawing, sheetIndex: number = this.sheetIndex.value): void {
    this.catchUp();
    const drawing = edit(this.drawing.value);
    this.history.record({ drawing: this.drawing.value, sheetIndex: this.sheetIndex.value });
    this.show({ drawing, sheetIndex });
  }

  changeSheet(edit: (sheet: Sheet) => Sheet): void {
    this.change((drawing) => ({
      ...drawing,
      sheets: drawing.sheets.with(this.sheetIndex.value, edit(this.sheet.value)),
    }));
  }

  turnTo(sheetIndex: number): void {
    this.catchUp();
    this.show({ drawing: this.drawing.value, sheetIndex });
  }

  undo(): void {
    this.catchUp();
    if (this.stroke) this.cancel();
    else this.show(this.history.undo(this.drawing.value));
  }

  redo(): void {
    this.catchUp();
    this.show(this.history.redo(this.drawing.value));
  }

  private take(settle: (before: Sheet) => Sheet): void {
    batch(() => {
      this.unsettled.value = undefined;
      this.changeSheet(settle);
    });
  }

  private show(step: Step | undefined): void {
    if (!step) return;
    batch(() => {
      this.cancel();
      this.current.value = step.drawing;
      this.sheetIndex.value = Math.min(step.sheetIndex, step.drawing.sheets.length - 1);
    });
  }
}

import { packDrawing, unpackDrawing, type PackedDrawing } from './packing.ts';
import type { Drawing } from './sheet.ts';

/** A drawing, and which of its sheets the step was taken on. */
export interface Step {
  readonly drawing: Drawing;
  readonly sheetIndex: number;
}

interface PackedStep {
  readonly drawing: PackedDrawing;
  readonly sheetIndex: number;
}

const MOST_STEPS = 1000;
/** About 64 MB of runs. Only vast maps get here before MOST_STEPS. */
const MOST_NUMBERS = 16_000_000;

function sizeOf({ drawing }: PackedStep): number {
  return drawing.sheets.reduce((sum, { runs }) => sum + runs.length, 0);
}

export class History {
  private readonly past: PackedStep[] = [];
  private readonly future: PackedStep[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Notes how things stood before a change. */
  record({ drawing, sheetIndex }: Step): void {
    this.future.length = 0;
    this.past.push({ drawing: packDrawing(drawing), sheetIndex });
    let size = this.past.reduce((sum, step) => sum + sizeOf(step), 0);
    while (this.past.length > MOST_STEPS || (size > MOST_NUMBERS && this.past.length > 1)) {
      size -= sizeOf(this.past.shift()!);
    }
  }

  undo(present: Drawing): Step | undefined {
    return travel(this.past, this.future, present);
  }

  redo(present: Drawing): Step | undefined {
    return travel(this.future, this.past, present);
  }
}

function travel(from: PackedStep[], to: PackedStep[], present: Drawing): Step | undefined {
  const step = from.pop();
  if (!step) return undefined;
  to.push({ drawing: packDrawing(present), sheetIndex: step.sheetIndex });
  return { drawing: unpackDrawing(step.drawing), sheetIndex: step.sheetIndex };
}

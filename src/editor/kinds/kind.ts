import type { Level } from '../../level/level.ts';
import type { Problem } from '../../level/problems/index.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Paint } from '../paint/stroke.ts';
import type { Symmetry } from '../paint/symmetry.ts';

/** A paint in the palette. */
export interface Ink extends Paint {
  readonly label: string;
  /** A cell that shows it. */
  readonly sample: number;
  /** A thing that is placed singly, whatever the tool. */
  readonly isStamp?: boolean;
}

export interface InkGroup {
  readonly label: string;
  readonly inks: readonly Ink[];
  /** Shown without their labels, which the samples make plain. */
  readonly isCompact?: boolean;
}

/** All that the editor knows of one kind of level, apart from its look. */
export interface Kind<L extends Level = Level> {
  /** Such as "Pong board". */
  readonly noun: string;
  readonly limits: { minWidth: number; maxWidth: number; minHeight: number; maxHeight: number; widthStep?: number };
  /** The first is the default. */
  readonly symmetries: readonly Symmetry[];
  /** The columns at each side that must stay empty. */
  readonly margin: number;
  readonly palette: readonly InkGroup[];
  readonly eraser: Paint;
  blankSheet(): Sheet;
  toSheets(level: L): Sheet[];
  toLevel(sheets: readonly Sheet[], title: string): L;
  /** Works out what follows from a finished stroke. */
  settle?(before: Sheet, after: Sheet): Sheet;
  resize(sheet: Sheet, width: number, height: number): Sheet;
  /** `all` are the sheets of its drawing. */
  findProblems(sheet: Sheet, all: readonly Sheet[]): Problem[];
}

import type { Drawing, Sheet } from './sheet.ts';

export interface PackedSheet extends Omit<Sheet, 'cells'> {
  /** Pairs of a length and a value, row after row. */
  readonly runs: readonly number[];
}

/** A drawing made small, for the undo history and for storage. */
export interface PackedDrawing extends Omit<Drawing, 'sheets'> {
  readonly sheets: readonly PackedSheet[];
}

const packed = new WeakMap<Sheet, PackedSheet>();

function packSheet(sheet: Sheet): PackedSheet {
  const known = packed.get(sheet);
  if (known) return known;
  const { cells, ...rest } = sheet;
  const runs: number[] = [];
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    runs.push(end - start, cells[start]);
  }
  packed.set(sheet, { ...rest, runs });
  return packed.get(sheet)!;
}

function unpackSheet({ runs, ...rest }: PackedSheet): Sheet {
  const cells = new Int32Array(rest.width * rest.height);
  for (let run = 0, start = 0; run < runs.length; start += runs[run], run += 2) {
    cells.fill(runs[run + 1], start, start + runs[run]);
  }
  return { ...rest, cells };
}

export function packDrawing({ kind, title, sheets }: Drawing): PackedDrawing {
  return { kind, title, sheets: sheets.map(packSheet) };
}

export function unpackDrawing({ kind, title, sheets }: PackedDrawing): Drawing {
  return { kind, title, sheets: sheets.map(unpackSheet) };
}

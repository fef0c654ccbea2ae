import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';

export function rowsSchema(
  minWidth: number,
  maxWidth: number,
  minHeight: number,
  maxHeight: number,
): z.ZodMiniArray<z.ZodMiniString<string>> {
  const row = z.string().check(z.minLength(minWidth), z.maxLength(maxWidth));
  return z.array(row).check(z.minLength(minHeight), z.maxLength(maxHeight));
}

/** Reads rows of one symbol a cell, in either letter case. A cell's value is its symbol's place in `symbols`. */
export function readSymbolRows(rows: readonly string[], width: number, symbols: string, place: string): Uint8Array {
  const cells = new Uint8Array(width * rows.length);
  const known = symbols.toLowerCase();
  rows.forEach((row, y) => {
    if (row.length !== width) throw new InputError(`${place}[${y}]: has ${row.length} cells, but must have ${width}`);
    for (let x = 0; x < width; x++) {
      const value = known.indexOf(row[x].toLowerCase());
      if (value < 0) throw new InputError(`${place}[${y}]: "${row[x]}" at x = ${x} is not one of "${symbols}"`);
      cells[y * width + x] = value;
    }
  });
  return cells;
}

export function writeSymbolRows(cells: Uint8Array, width: number, symbols: string): string[] {
  return Array.from({ length: cells.length / width }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => symbols[cell]).join(''),
  );
}

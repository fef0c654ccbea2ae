import { InputError } from '../input-error.ts';

const MAX_LINES = 1_000_000;

/** The lines of a text file, whichever way they end. */
export function splitLines(text: string, source: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new InputError(`${source}: over the limit of ${MAX_LINES} lines`);
  return lines;
}

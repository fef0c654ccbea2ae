import { InputError } from './input-error.ts';

// Every runtime that Grudge supports has this class, but the headless folders compile without their typings.
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** Drops a byte order mark, as the standard decoder does. Bytes that are not UTF-8 are refused, not garbled. */
export function decodeText(bytes: Uint8Array, source: string, encoding: 'utf-8' | 'latin1' = 'utf-8'): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${source}: not UTF-8 text; if it is a text file, save it again as UTF-8`);
  }
}

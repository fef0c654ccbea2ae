// Every runtime that Grudge supports has this class, but the headless folders compile without their typings.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** Drops a byte order mark, as the standard decoder does. */
export function decodeText(bytes: Uint8Array, encoding: string = 'utf-8'): string {
  return new TextDecoder(encoding).decode(bytes);
}

import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../level/input-error.ts';

/** The operating system's words for what went wrong. */
export function causeOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export function readInput(path: string, maxBytes: number): Uint8Array {
  try {
    if (statSync(path).size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 2 ** 20} MB`);
    return readFileSync(path);
  } catch (error) {
    throw new InputError(`${path}: cannot be read: ${causeOf(error)}`);
  }
}

/** Fails now, rather than after long work, if a file could not be written. */
export function checkWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a directory');
  } catch (error) {
    throw new InputError(`${path}: cannot be written: ${causeOf(error)}`);
  }
}

/** Replaces a file whole or not at all. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    writeFileAtomic.sync(path, Buffer.from(content));
  } catch (error) {
    throw new InputError(`${path}: cannot be written: ${causeOf(error)}`);
  }
}

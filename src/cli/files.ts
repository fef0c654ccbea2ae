import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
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

/** However each is spelt or linked. Neither need exist yet. */
export function isSameFile(first: string, second: string): boolean {
  const locate = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));
  return locate(first) === locate(second);
}

/** What a command reads, each a path or a built-in name. */
export interface Inputs {
  level?: string | undefined;
  brains?: readonly string[] | undefined;
}

/** Fails now, rather than after long work, if a file could not be written or would replace one of the inputs. */
export function checkWritable(path: string, { level, brains = [] }: Inputs): void {
  const isReplaced = (input?: string): boolean => input !== undefined && existsSync(input) && isSameFile(input, path);
  const lost = isReplaced(level) ? 'the level itself' : brains.some(isReplaced) && 'one of the brains';
  if (lost) throw new InputError(`${path}: this is ${lost}, which would be lost; choose another file`);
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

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

/** The files that a command reads, under what a message calls them. A built-in name among them does no harm. */
export type Inputs = Readonly<Record<string, readonly string[]>>;

/** Fails now, rather than after long work, if a file could not be written or would replace one of the inputs. */
export function checkWritable(path: string, inputs: Inputs): void {
  if (path === '') throw new InputError('the name of a file to write is empty');
  for (const [role, files] of Object.entries(inputs)) {
    if (!files.some((file) => existsSync(file) && isSameFile(file, path))) continue;
    throw new InputError(`${path}: this is ${role}, which would be lost; choose another file`);
  }
  try {
    accessSync(dirname(path), constants.W_OK);
    // Writing replaces the file, which would destroy a device such as /dev/null.
    const present = statSync(path, { throwIfNoEntry: false });
    if (present && !present.isFile())
      throw new Error(present.isDirectory() ? 'it is a directory' : 'it is not an ordinary file');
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

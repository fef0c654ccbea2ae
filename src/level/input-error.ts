import type { ZodMiniType } from 'zod/mini';
import type { util } from 'zod/v4/core';
import en from 'zod/v4/locales/en.js';

/** Something wrong with a file, flag or address that a user gave. Its message is all that they need to see. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** Data made from XML gives the line of each part. */
function lineAt(data: unknown, path: readonly PropertyKey[]): string {
  let part = Object(data) as Record<PropertyKey, unknown>;
  let line = part.line;
  for (const key of path) {
    part = Object(part[key]) as typeof part;
    line = part.line ?? line;
  }
  return typeof line === 'number' ? `line ${line}: ` : '';
}

/** Listing every fault of a large file would take gigabytes, and only the first is told. */
function parseToFirstFault<T>(schema: ZodMiniType<T>, data: unknown, source: string): util.SafeParseResult<T> {
  const options = { error: en().localeError, abortEarly: true };
  try {
    return schema.safeParse(data, options);
  } catch (error) {
    // Values out of range do not stop zod, whose list of them then overflows the stack.
    throw error instanceof RangeError ? new InputError(`${source}: too many of its values are out of range`) : error;
  }
}

/** Checks outside data against its schema. An error names the source, the field and the cause. */
export function checkInput<T>(schema: ZodMiniType<T>, data: unknown, source: string): T {
  const result = parseToFirstFault(schema, data, source);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new InputError(
    `${source}: ${lineAt(data, path)}${field === '' ? '' : `${field.replace(/^\./, '')}: `}${message}`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Refuses data that is not of the named format, or that a later release wrote. */
export function checkFormat(data: unknown, format: string, version: number, source: string): void {
  const found = Object(data) as { format?: unknown; version?: unknown };
  if (found.format !== format) throw new InputError(`${source}: not a ${format} file ("format" must be "${format}")`);
  if (typeof found.version === 'number' && found.version > version) {
    throw new InputError(
      `${source}: written by a newer Grudge (format version ${found.version}; this one reads up to ${version})`,
    );
  }
}

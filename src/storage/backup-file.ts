import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { decodeText } from '../level/decode-text.ts';
import { checkFormat, checkInput, InputError } from '../level/input-error.ts';
import { parseJson } from '../level/parse-json.ts';
import { STORES } from './database.ts';
import type { StoredRecord } from './stored-value.ts';

const FORMAT = 'grudge-backup';
const VERSION = 1;
/** Just under the longest string that browsers can make. */
export const MAX_BACKUP_BYTES = 500 * 1024 * 1024;
const LIMITS = { values: 100_000_000, parts: 40_000_000 };

const keyPart = z.union([z.string(), z.number()]);
const backup = z.object({
  version: z.literal(VERSION),
  records: z.array(
    z.object({
      store: z.enum(STORES),
      key: z.union([keyPart, z.array(keyPart)]),
      stored: z.nonoptional(z.unknown()),
    }),
  ),
});

/** What JSON cannot hold becomes a string that starts with "$", so a real such string gets a second one. */
function escape(_key: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return `$bytes:${btoa(strFromU8(value, true))}`;
  if (typeof value === 'number' && !Number.isFinite(value)) return `$number:${value}`;
  return typeof value === 'string' && value.startsWith('$') ? `$${value}` : value;
}

function unescape(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unescape);
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, unescape(part)]));
  }
  if (typeof value !== 'string' || !value.startsWith('$')) return value;
  if (value.startsWith('$bytes:')) return strToU8(atob(value.slice('$bytes:'.length)), true);
  return value.startsWith('$number:') ? Number(value.slice('$number:'.length)) : value.slice(1);
}

export function formatStored(stored: unknown): string {
  return JSON.stringify(stored, escape);
}

/** JSON with one record a line. Refuses to make a file that could not be read again. */
export function formatBackup(records: readonly StoredRecord[]): Blob {
  const lines = records.map(
    ({ store, key, stored }, index) =>
      `${index === 0 ? '' : ','}\n{"store":${JSON.stringify(store)},"key":${JSON.stringify(key)},"stored":${formatStored(stored)}}`,
  );
  const file = new Blob([`{"format":"${FORMAT}","version":${VERSION},"records":[`, ...lines, '\n]}\n']);
  if (file.size <= MAX_BACKUP_BYTES) return file;
  throw new InputError('A backup can be at most 500 MB. Save some replays as files and delete them here first.');
}

export function readBackup(bytes: Uint8Array, source: string): StoredRecord[] {
  const data = parseJson(decodeText(bytes, source), source, LIMITS);
  checkFormat(data, FORMAT, VERSION, source);
  return checkInput(backup, data, source).records.map((record, index) => {
    try {
      return { ...record, stored: unescape(record.stored) };
    } catch {
      throw new InputError(`${source}: records[${index}]: its bytes are not valid base64`);
    }
  });
}

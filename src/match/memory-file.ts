import * as z from 'zod/mini';
import type { BotMemory } from '../ai/bot-memory.ts';
import { decodeText } from '../level/decode-text.ts';
import { checkFormat, checkInput, InputError } from '../level/input-error.ts';
import { parseJson, type JsonLimits } from '../level/parse-json.ts';
import { FACT_KINDS, SOURCES } from '../memory/records.ts';

const FORMAT = 'grudge-memories';
export const MEMORY_VERSION = 1;
export const MAX_MEMORY_BYTES = 128 * 1024 * 1024;
/** More than that many bytes of real memories hold. As many bytes of empty objects would exhaust the heap. */
export const MEMORY_JSON_LIMITS: JsonLimits = { values: 16_000_000, parts: 24_000_000 };
/** Far beyond any real count or time, and far below where sums of them overflow. */
const LARGEST = 1e12;

const name = z.string().check(z.maxLength(200));
const seconds = z.number().check(z.minimum(0), z.maximum(LARGEST));

const savedRecord = z.object({
  // A place may be made of several names.
  place: z.string().check(z.maxLength(2000)),
  age: seconds,
  watched: seconds,
  looks: z.uint32().check(z.minimum(1)),
  source: z.enum(SOURCES),
  witness: z.optional(name),
  teller: z.optional(name),
  facts: z.record(name, z.number().check(z.minimum(-LARGEST), z.maximum(LARGEST))),
  lag: z.optional(z.record(name, seconds)),
});

export const botMemorySchema: z.ZodMiniType<BotMemory> = z.object({
  scope: name,
  title: name,
  bot: name,
  tables: z.record(name, z.object({ facts: z.record(name, z.enum(FACT_KINDS)), records: z.array(savedRecord) })),
});

const memoryFile = z.object({ version: z.literal(MEMORY_VERSION), memories: z.array(botMemorySchema) });

/** Throws an `InputError` that names `source` and the fault. */
export function readMemoryFile(bytes: Uint8Array, source: string): BotMemory[] {
  if (bytes.length > MAX_MEMORY_BYTES) throw new InputError(`${source}: a memory file can be at most 128 MB`);
  const data = parseJson(decodeText(bytes, source), source, MEMORY_JSON_LIMITS);
  checkFormat(data, FORMAT, MEMORY_VERSION, source);
  return checkInput(memoryFile, data, source).memories;
}

/** JSON with one bot a line. */
export function formatMemoryFile(memories: readonly BotMemory[]): string {
  const lines = memories.map((memory) => JSON.stringify(memory)).join(',\n');
  return `{"format":"${FORMAT}","version":${MEMORY_VERSION},"memories":[\n${lines}\n]}\n`;
}

import { strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import * as z from 'zod/mini';
import { decodeText } from '../level/decode-text.ts';
import { levelFromDocument, levelToDocument } from '../level/formats/native.ts';
import { checkFormat, checkInput, InputError, messageOf } from '../level/input-error.ts';
import { parseJson } from '../level/parse-json.ts';
import { botMemorySchema, MEMORY_JSON_LIMITS } from './memory-file.ts';
import { type Replay } from './replay.ts';
import { CHANNELS, MAX_REPLAY_BYTES } from './tape.ts';

const FORMAT = 'grudge-replay';
const VERSION = 1;
const HEADER = 'replay.json';
const COMMANDS = 'commands.bin';

const header = z.object({
  version: z.literal(VERSION),
  mode: z.string().check(z.maxLength(100)),
  rulesVersion: z.int(),
  seed: z.int(),
  level: z.optional(z.unknown()),
  settings: z.unknown(),
  memories: z.array(botMemorySchema),
  seats: z.int().check(z.minimum(1)),
  ticks: z.int().check(z.minimum(0)),
  checkpoints: z.array(z.string()),
  finalHash: z.string(),
});

/** Lays each seat's channel out over time as differences, low bytes then high, which deflate packs well. */
function packCommands({ commands, seats, ticks }: Replay): Uint8Array {
  const bytes = new Uint8Array(commands.length * 2);
  const lanes = seats * CHANNELS;
  for (let lane = 0; lane < lanes; lane++) {
    for (let tick = 0, previous = 0; tick < ticks; tick++) {
      const change = commands[tick * lanes + lane] - previous;
      bytes[2 * lane * ticks + tick] = change;
      bytes[(2 * lane + 1) * ticks + tick] = change >> 8;
      previous += change;
    }
  }
  return bytes;
}

function unpackCommands(bytes: Uint8Array, seats: number, ticks: number): Uint16Array {
  const commands = new Uint16Array(bytes.length / 2);
  const lanes = seats * CHANNELS;
  for (let lane = 0; lane < lanes && ticks > 0; lane++) {
    for (let tick = 0, value = 0; tick < ticks; tick++) {
      value = (value + bytes[2 * lane * ticks + tick] + (bytes[(2 * lane + 1) * ticks + tick] << 8)) & 0xffff;
      commands[tick * lanes + lane] = value;
    }
  }
  return commands;
}

/** A zip of the set-up as JSON and the commands as bytes. */
export function formatReplayFile(replay: Replay): Uint8Array<ArrayBuffer> {
  const { setup, commands: _commands, ...fields } = replay;
  const level = setup.level && levelToDocument(setup.level);
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...fields, ...setup, level });
  // A fixed local time, so that one match gives the same bytes everywhere.
  return zipSync({ [HEADER]: strToU8(json), [COMMANDS]: packCommands(replay) }, { mtime: '2000-01-01T00:00:00' });
}

function unzip(bytes: Uint8Array, source: string): Unzipped {
  const wanted = new Set([HEADER, COMMANDS]);
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (originalSize > MAX_REPLAY_BYTES) throw new Error(`${name} unpacks to more than 256 MB`);
        return wanted.delete(name);
      },
    });
  } catch (error) {
    throw new InputError(`${source}: not a Grudge replay, or cut short (${messageOf(error)})`);
  }
}

/** Throws an `InputError` that names `source` and the fault. */
export function readReplayFile(bytes: Uint8Array, source: string): Replay {
  const parts = unzip(bytes, source);
  if (!parts[HEADER] || !parts[COMMANDS]) {
    throw new InputError(`${source}: not a Grudge replay (it needs both ${HEADER} and ${COMMANDS})`);
  }
  const data = parseJson(decodeText(parts[HEADER], source), source, MEMORY_JSON_LIMITS);
  checkFormat(data, FORMAT, VERSION, source);
  const { version: _version, seed, level, settings, memories, ...fields } = checkInput(header, data, source);
  if (parts[COMMANDS].length !== fields.ticks * fields.seats * CHANNELS * 2) {
    throw new InputError(`${source}: ${COMMANDS} does not hold ${fields.ticks} ticks of ${fields.seats} seats`);
  }
  return {
    ...fields,
    setup: { seed, settings, memories, level: level === undefined ? undefined : levelFromDocument(level, source) },
    commands: unpackCommands(parts[COMMANDS], fields.seats, fields.ticks),
  };
}

import { Gunzip, strToU8, Unzlib } from 'fflate';
import { InputError, messageOf } from '../../input-error.ts';

declare function atob(base64: string): string;

/** The rest of a tile id's bits say how it is flipped and turned. */
export const TILE_BITS = 0x0fffffff;
/** Deflate packs about 1,000 to 1 at best, so a slice this long unpacks to about 4 MB at most. */
const SLICE_BYTES = 4096;

/** Unpacks data that should come to `size` bytes, and stops soon after that. */
type Unpack = (packed: Uint8Array, size: number) => Uint8Array;

function inflateWith(Stream: typeof Gunzip | typeof Unzlib): Unpack {
  return (packed, size) => {
    const bytes = new Uint8Array(size);
    let length = 0;
    const stream = new Stream((part) => {
      if (length + part.length > size) throw new Error(`it unpacks to more than its ${size / 4} tiles`);
      bytes.set(part, length);
      length += part.length;
    });
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
    return bytes.subarray(0, length);
  };
}

async function loadUnpacker(compression: string): Promise<Unpack> {
  if (compression === '') return (bytes) => bytes;
  if (compression === 'zlib') return inflateWith(Unzlib);
  if (compression === 'gzip') return inflateWith(Gunzip);
  if (compression !== 'zstd') throw new Error(`compression "${compression.slice(0, 20)}" is not zlib, gzip or zstd`);
  // The reference decoder, because it does no more work than its output has room for.
  const decoder = new (await import('zstddec')).ZSTDDecoder();
  await decoder.init();
  return (packed, size) => {
    const bytes = decoder.decode(packed, size);
    if (bytes.length === 0) throw new Error(`it is damaged, or unpacks to more than its ${size / 4} tiles`);
    return bytes;
  };
}

function checkCount(found: number, count: number): void {
  if (found !== count) throw new Error(`it holds ${found} tiles, but its size calls for ${count}`);
}

function checkId(id: unknown, index: number): number {
  // Some exporters write ids with flip flags as signed numbers.
  if (typeof id === 'number' && (id >>> 0 === id || (id | 0) === id)) return id & TILE_BITS;
  throw new Error(`tile ${index + 1} is not a 32-bit whole number`);
}

function fromList(ids: readonly unknown[], count: number): Uint32Array {
  checkCount(ids.length, count);
  const tiles = new Uint32Array(count);
  for (let index = 0; index < count; index++) tiles[index] = checkId(ids[index], index);
  return tiles;
}

const [SPACE, COMMA, ZERO, NINE, SEMICOLON] = [32, 44, 48, 57, 59];

function fromCsv(text: string, count: number): Uint32Array {
  const tiles = new Uint32Array(count);
  let [found, id] = [0, -1];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    if (code >= ZERO && code <= NINE) {
      id = Math.max(id, 0) * 10 + code - ZERO;
    } else if (code !== COMMA && code !== SEMICOLON && code > SPACE) {
      throw new Error(`tile ${found + 1} has "${text[at]}" where a digit should be`);
    } else if (id >= 0) {
      if (found < count) tiles[found] = checkId(id, found);
      found++;
      id = -1;
    }
  }
  checkCount(found, count);
  return tiles;
}

function fromBase64(text: string, count: number, unpack: Unpack): Uint32Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new Error('it is not valid base64');
  }
  const bytes = unpack(strToU8(binary, true), count * 4);
  checkCount(bytes.length / 4, count);
  // In place, since a layer can be 16 MB.
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const tiles = new Uint32Array(bytes.buffer, bytes.byteOffset, count);
  for (let index = 0; index < count; index++) tiles[index] = view.getUint32(index * 4, true) & TILE_BITS;
  return tiles;
}

/** Exactly `count` tile ids, without their flip flags. */
export async function decodeTiles(
  data: string | readonly unknown[],
  count: number,
  { encoding = 'csv', compression = '' }: { encoding?: string | undefined; compression?: string | undefined },
  place: string,
): Promise<Uint32Array> {
  try {
    if (typeof data !== 'string') return fromList(data, count);
    if (encoding.toLowerCase() === 'csv') return fromCsv(data, count);
    if (encoding.toLowerCase() !== 'base64')
      throw new Error(`encoding "${encoding.slice(0, 20)}" is not csv or base64`);
    return fromBase64(data, count, await loadUnpacker(compression.toLowerCase()));
  } catch (error) {
    throw new InputError(`${place}: bad tile data: ${messageOf(error)}`);
  }
}

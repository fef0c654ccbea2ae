import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { decodeText } from '../level/decode-text.ts';
import { levelFromDocument, levelToDocument } from '../level/formats/native.ts';
import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { parseJson } from '../level/parse-json.ts';

// A level in a link is its native file, deflated and in base64url. A fragment never reaches a server.

const PREFIX = '#level=';
const SOURCE = 'The level in this link';
const MAX_LINK_CHARACTERS = 16_000;
const MAX_UNPACKED_BYTES = 512 * 1024;

export function fragmentOf(level: Level): string {
  const file = strToU8(JSON.stringify(levelToDocument(level)));
  const packed = file.length <= MAX_UNPACKED_BYTES ? deflateSync(file, { level: 9 }) : file;
  if (Math.ceil((packed.length * 4) / 3) > MAX_LINK_CHARACTERS) {
    throw new InputError(`"${level.title}" is too large for a link. Export it as a file instead.`);
  }
  return (
    PREFIX +
    btoa(String.fromCharCode(...packed))
      .replaceAll('+', '-')
      .replaceAll('/', '_')
      .replaceAll('=', '')
  );
}

function unpack(text: string): Uint8Array {
  try {
    const packed = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    // Given a buffer, fflate writes no further than its end.
    return inflateSync(packed, { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
  } catch (cause) {
    throw new InputError(`${SOURCE} is damaged. Was the link cut short when it was copied?`, { cause });
  }
}

/** The level in a link's fragment, or undefined if the fragment is of something else. */
export function readFragment(fragment: string): Level | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  if (fragment.length > PREFIX.length + MAX_LINK_CHARACTERS) {
    throw new InputError(`${SOURCE} is over the limit of ${MAX_LINK_CHARACTERS} characters.`);
  }
  const file = unpack(fragment.slice(PREFIX.length));
  if (file.length > MAX_UNPACKED_BYTES)
    throw new InputError(`${SOURCE} unpacks to more than ${MAX_UNPACKED_BYTES / 1024} kB.`);
  return levelFromDocument(parseJson(decodeText(file, SOURCE), SOURCE), SOURCE);
}

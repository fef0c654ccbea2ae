import { decodeText } from './decode-text.ts';
import { looksLikeMovingAi, parseMovingAi } from './formats/moving-ai.ts';
import { levelFromDocument } from './formats/native.ts';
import { InputError, parseJson } from './input-error.ts';
import type { Level } from './level.ts';

export const MAX_LEVEL_BYTES = 32 * 1024 * 1024;

/** Reads a level file of any supported format, which it tells by content. `source` names the file in errors. */
export function readLevel(bytes: Uint8Array, source: string): Level {
  if (bytes.length > MAX_LEVEL_BYTES) throw new InputError(`${source}: a level file can be at most 32 MB`);
  const text = decodeText(bytes);
  if (text.trimStart().startsWith('{')) return levelFromDocument(parseJson(text, source), source);
  const title =
    source
      .replace(/^.*[/\\]|\.\w*$/g, '')
      .slice(0, 80)
      .trim() || 'Untitled';
  if (looksLikeMovingAi(text)) return parseMovingAi(text, source, title);
  const cause = text.trim() === '' ? 'the file is empty' : 'not a Grudge level (JSON) or a Moving AI map in UTF-8';
  throw new InputError(`${source}: ${cause}`);
}

import type { ZodMiniType } from 'zod/mini';
import { decodeText } from '../../decode-text.ts';
import { checkInput, InputError } from '../../input-error.ts';
import { parseJson } from '../../parse-json.ts';
import { LEVEL_JSON_LIMITS, MAX_LEVEL_BYTES } from '../imported.ts';
import { checkElements } from './document.ts';
import { xmlToJson } from './xml.ts';

const MAX_COMPANIONS = 1000;
const MOST_NAMED = 5;

/** Gives the file at a path relative to the map's folder, or nothing if there is none. */
export type ReadBeside = (path: string) => Promise<Uint8Array | undefined> | Uint8Array | undefined;

/** The tilesets and templates that a map names. It may do without them, so one that fails is only noted. */
export class Companions {
  private readonly source: string;
  private readonly readBeside: ReadBeside | undefined;
  private readonly files: Map<string, unknown> = new Map();
  private readonly missing: string[] = [];
  private readonly damaged: string[] = [];
  private bytes: number = 0;

  constructor(source: string, readBeside: ReadBeside | undefined) {
    this.source = source;
    this.readBeside = readBeside;
  }

  async read<T>(path: string, schema: ZodMiniType<T>, kind: 'tileset' | 'template'): Promise<T | undefined> {
    const key = `${kind} ${path}`;
    if (!this.files.has(key)) this.files.set(key, await this.load(path, schema));
    if (this.files.size > MAX_COMPANIONS || this.bytes > MAX_LEVEL_BYTES) {
      throw new InputError(
        `${this.source}: tilesets and templates are over the limit of ${MAX_COMPANIONS} files or 32 MB`,
      );
    }
    return this.files.get(key) as T | undefined;
  }

  toNotes(): string[] {
    const named = this.missing.slice(0, MOST_NAMED).map((path) => path.slice(-100));
    if (this.missing.length > MOST_NAMED) named.push(`${this.missing.length - MOST_NAMED} more`);
    return [
      ...(named.length > 0 ? [`Read without these files, which were not found: ${named.join(', ')}.`] : []),
      ...this.damaged.slice(0, MOST_NAMED).map((message) => `Read without ${message}.`),
    ];
  }

  private async load<T>(path: string, schema: ZodMiniType<T>): Promise<T | undefined> {
    try {
      const bytes = await this.readBeside?.(path);
      if (!bytes) return void this.missing.push(path);
      this.bytes += bytes.length;
      if (this.bytes > MAX_LEVEL_BYTES) return undefined;
      const text = decodeText(bytes, path);
      // A map can name any file, so nothing of one that is not Tiled's may show in a message.
      if (!/^\s*[<{]/.test(text)) throw new InputError(`${path}: not a Tiled file`);
      const isXml = text.trimStart().startsWith('<');
      const fields = isXml ? xmlToJson(text, path) : parseJson(text, path, LEVEL_JSON_LIMITS);
      checkElements(fields, path);
      return checkInput(schema, fields, path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void this.damaged.push(error.message);
    }
  }
}

/** A path that a file gives relative to itself, made relative to the map. */
export function besideFile(file: string, path: string): string {
  return /^([/\\]|\w:)/.test(path) ? path : file.slice(0, file.lastIndexOf('/') + 1) + path;
}

import type { Level } from '../level.ts';
import type { JsonLimits } from '../parse-json.ts';
import type { WallChoice } from './wall-question.ts';

export const MAX_LEVEL_BYTES = 32 * 1024 * 1024;
export const LEVEL_JSON_LIMITS: JsonLimits = { values: 5_000_000, parts: 1_000_000 };
const LONGEST_TITLE = 80;
const MOST_TALLIED = 8;

/** A level read from a file, with what its reader has to tell. */
export interface Imported<Kind extends Level = Level> {
  readonly level: Kind;
  /** What was simplified or left out, one sentence each, for whoever opened the file. */
  readonly notes: readonly string[];
  /** For a Tiled map: what its walls were taken from, and what else they could be. */
  readonly walls?: { readonly chosen: readonly string[]; readonly choices: readonly WallChoice[] };
}

/** Fits a name from a file to the rules for titles; the result may be empty. */
export function toTitle(name: string): string {
  return name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_TITLE)
    .trim();
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function titleOfFile(path: string): string {
  return toTitle(baseName(path).replace(/\.\w*$/, '')) || 'Untitled';
}

/** Counts things by name, for a note. */
export class Tally {
  private readonly counts: Map<string, number> = new Map();

  add(name: string): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  /** One note, the commonest things first; none if nothing was counted. */
  toNotes(heading: string): string[] {
    const entries = [...this.counts].toSorted((a, b) => b[1] - a[1]);
    const listed = entries.slice(0, MOST_TALLIED).map(([name, count]) => `${name} (${count})`);
    if (entries.length > MOST_TALLIED) listed.push(`${entries.length - MOST_TALLIED} more`);
    return entries.length === 0 ? [] : [`${heading}: ${listed.join(', ')}.`];
  }
}

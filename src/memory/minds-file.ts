import { checkChoice, checkList, checkName, checkNumber, checkObject, checkWhole, refuse, show } from './checks.ts';
import { mergeRecords } from './merging.ts';
import { FACT_KINDS, SOURCES, type FactKind } from './records.ts';
import type { SavedRecord } from './saving.ts';

const FORMAT = 'grudge-minds';
const VERSION = 1;
/** Sums of values that each passed the check on arguments must still be readable. */
const FINITE = Number.MAX_VALUE;

/** All the minds of one map, as plain data. */
export interface SavedMinds {
  map: string;
  facts: Readonly<Record<string, FactKind>>;
  minds: ReadonlyMap<string, readonly SavedRecord[]>;
}

interface Document {
  format: string;
  version: number;
  map: string;
  facts: Record<string, FactKind>;
  minds: { name: string; records: SavedRecord[] }[];
}

export function checkKinds(what: string, facts: Readonly<Record<string, FactKind>>): void {
  checkObject(what, facts);
  for (const [fact, kind] of Object.entries(facts)) {
    checkName(`${what}: a name`, fact);
    checkChoice(`${what}.${fact}`, kind, FACT_KINDS);
  }
}

function checkNumbers(what: string, numbers: Record<string, number>, low: number): void {
  checkObject(what, numbers);
  for (const fact in numbers) checkNumber(`${what}.${fact}`, numbers[fact], low, FINITE);
}

function checkRecord(at: string, record: SavedRecord): void {
  checkObject(at, record);
  checkName(`${at}.place`, record.place);
  checkNumber(`${at}.age`, record.age, 0, FINITE);
  checkNumber(`${at}.watched`, record.watched, 0, FINITE);
  checkWhole(`${at}.looks`, record.looks, 1, 2 ** 32 - 1);
  checkChoice(`${at}.source`, record.source, SOURCES);
  if (record.witness !== undefined) checkName(`${at}.witness`, record.witness);
  if (record.teller !== undefined) checkName(`${at}.teller`, record.teller);
  checkNumbers(`${at}.facts`, record.facts, -FINITE);
  if (record.lag !== undefined) checkNumbers(`${at}.lag`, record.lag, 0);
}

function readDocument(document: Document, expected: SavedMinds): SavedMinds {
  if (document?.format !== FORMAT) refuse('format', show(FORMAT), document?.format);
  const { version, map, facts } = document;
  if (version > VERSION)
    throw new Error(`they are in version ${show(version)} of the format, and this release reads ${VERSION}`);
  if (version !== VERSION) refuse('version', `${VERSION}`, version);
  if (map !== expected.map) refuse('map', show(expected.map), map);
  checkKinds('facts', facts);
  for (const [fact, kind] of Object.entries(expected.facts)) {
    if (!Object.hasOwn(facts, fact) || facts[fact] === kind) continue;
    throw new Error(`${fact} was saved as "${facts[fact]}" and is now "${kind}"; give the new kind a new name`);
  }
  checkList('minds', document.minds);
  const minds = new Map<string, SavedRecord[]>();
  document.minds.forEach((mind, index) => {
    const at = `minds[${index}]`;
    checkObject(at, mind);
    checkName(`${at}.name`, mind.name);
    if (minds.has(mind.name)) refuse(`${at}.name`, 'unique', mind.name);
    checkList(`${at}.records`, mind.records);
    mind.records.forEach((record, offset) => checkRecord(`${at}.records[${offset}]`, record));
    minds.set(mind.name, mind.records);
  });
  return { map, facts, minds };
}

/** Reads what a store holds for the map of `expected`, whose facts it must not contradict. Blank text holds no minds. */
export function parseMinds(text: string | undefined, expected: SavedMinds): SavedMinds {
  try {
    if (text !== undefined && typeof text !== 'string') refuse('what the store holds', 'text', text);
    // Trimming also drops a byte order mark.
    const json = text?.trim();
    return json ? readDocument(JSON.parse(json), expected) : { ...expected, minds: new Map() };
  } catch (cause) {
    const problem = (cause as Error).message;
    throw new Error(`The stored minds of ${show(expected.map)} cannot be read, and are left as they are: ${problem}`, {
      cause,
    });
  }
}

/** JSON with one mind a line. */
export function formatMinds({ map, facts, minds }: SavedMinds): string {
  const header = JSON.stringify({ format: FORMAT, version: VERSION, map, facts }).slice(0, -1);
  const lines = [...minds].map(([name, records]) => JSON.stringify({ name, records }));
  return `${header},"minds":[\n${lines.join(',\n')}\n]}\n`;
}

/** `stored`, with what changed between `base` and `mine`. Other writers' minds, places and facts stay. */
export function mergeMinds(base: SavedMinds, mine: SavedMinds, stored: SavedMinds): SavedMinds {
  const minds = new Map(stored.minds);
  for (const [name, records] of mine.minds) {
    minds.set(name, mergeRecords(mine.facts, base.minds.get(name) ?? [], records, minds.get(name) ?? []));
  }
  return { map: mine.map, facts: { ...stored.facts, ...mine.facts }, minds };
}

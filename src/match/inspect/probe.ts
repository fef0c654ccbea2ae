import type { NamedTable } from '../../ai/bot-memory.ts';
import { accumulates, type RecordTable } from '../../memory/records.ts';

/** A record's facts, in its table's column order. */
export type Values = ArrayLike<number>;

/** One of the bots' memory tables, and how to read it. All but its name has a default that suits any table. */
export interface ProbedStore extends NamedTable {
  readonly name: string;
  /** Records on their way to teammates. */
  readonly outbox?: RecordTable | undefined;
  /** What a record is about, such as "Armoury". */
  describePlace?(place: number): string;
  /** What a record says, such as "40 ammo". */
  describeValues?(values: Values): string;
  /** The sector under which a record's history is listed, if any. */
  sectorOf?(place: number, values: Values): number | undefined;
  /** Whether a record has changed enough to be worth a line of history. */
  isNews?(before: Values, after: Values): boolean;
  /** Whether a look has proved a belief wrong. The belief was `age` seconds old. */
  contradicts?(before: Values, after: Values, age: number): boolean;
}

export interface ProbedEvent {
  readonly text: string;
  /** The seats' entities that it concerns. */
  readonly actor: number;
  readonly subject?: number;
}

/** Reads one game for the inspector. Each part adds to what the inspector shows, and each may be left out. */
export interface Probe {
  readonly stores?: readonly ProbedStore[];
  /** Names the timeline's lane of events, such as "Kills". */
  readonly eventsLabel?: string;
  /** An event in the world's ring, if it deserves a mark on the timeline. */
  describeEvent?(slot: number): ProbedEvent | undefined;
  /** Any number that changes when a bot changes its mind; undefined while it has no goal. */
  goalOf?(bot: number): number | undefined;
  explainGoal?(bot: number): string;
  /** From 0 to 1: how much of the level a bot knows, and how many of its beliefs are true (NaN without any). */
  measure?(bot: number): { knowledge: number; accuracy: number };
  /** Makes a bot decide afresh, after its memory has been edited. */
  rethink?(bot: number): void;
}

export function describePlace(store: ProbedStore, place: number): string {
  return store.describePlace?.(place) ?? store.places.nameOf(place);
}

export function describeValues(store: ProbedStore, values: Values): string {
  if (store.describeValues) return store.describeValues(values);
  const known = Object.entries(store.table.column).filter(([, column]) => !Number.isNaN(values[column]));
  return known.map(([fact, column]) => `${fact} ${Number(values[column].toFixed(1))}`).join(', ') || 'nothing';
}

export function isNews(store: ProbedStore, before: Values, after: Values): boolean {
  if (store.isNews) return store.isNews(before, after);
  return store.table.kinds.some((kind, fact) => !accumulates(kind) && !Object.is(before[fact], after[fact]));
}

export function contradicts(store: ProbedStore, before: Values, after: Values, age: number): boolean {
  if (store.contradicts) return store.contradicts(before, after, age);
  return store.table.kinds.some((kind, fact) => kind === 'amount' && Math.abs(before[fact] - after[fact]) > 0);
}

export function valuesOf({ table }: NamedTable, record: number): Values {
  return table.values.subarray(record * table.kinds.length, (record + 1) * table.kinds.length);
}

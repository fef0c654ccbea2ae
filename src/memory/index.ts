export type { Choice, Query, Values } from './choosing.ts';
export type { Mind, Recollection } from './mind.ts';
export { openMinds, type Minds, type MindsOptions } from './minds.ts';
export { bytesStore, jsonStore, type Access, type MindStore } from './stores.ts';

// The record table under the minds, for games that keep their state in typed arrays.
export { forget } from './lapses.ts';
export { mergeRecords } from './merging.ts';
export { estimateRate, observe } from './observing.ts';
export { ageOf, clearMind, confidenceOf, createTable, endOf, findRecord, NONE, valueOf } from './records.ts';
export type { FactKind, RecordListener, RecordTable, TableOptions } from './records.ts';
export { loadMind, namingOf, saveMind, type Naming, type SavedRecord } from './saving.ts';
export { scoreTrip } from './scoring.ts';
export { createOutbox, hear, hearAll, post } from './sharing.ts';

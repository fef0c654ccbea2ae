import { seatNaming } from '../../ai/bot-memory.ts';
import { SECONDS_PER_TICK } from '../../engine/world.ts';
import { confidenceOf, recordsOf } from '../../memory/records.ts';
import { saveRecord, type SavedRecord } from '../../memory/saving.ts';
import { formatCsv, type Cell } from '../csv.ts';
import type { AnyGame } from '../match.ts';
import { isChange, type Journal } from './journal.ts';
import type { Narrator } from './narrate.ts';
import type { Probe } from './probe.ts';

const VERSION = 1;

/** Rows for a spreadsheet or a script. An empty cell is null in JSON. */
export interface Sheet {
  readonly name: 'records' | 'events';
  readonly tick: number;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

type HeldRecord = SavedRecord & { bot: string; store: string; confidence?: number };

function round(value: number): number {
  return Number(value.toFixed(3));
}

/** Without a probe, what the bots would carry to the next match. */
function listRecords(game: AnyGame, { stores }: Probe): HeldRecord[] {
  if (!stores) {
    return game
      .saveMemories()
      .flatMap(({ bot, tables }) =>
        Object.entries(tables).flatMap(([store, { records }]) => records.map((record) => ({ ...record, bot, store }))),
      );
  }
  const minds = seatNaming(game.seats);
  return game.seats.flatMap(({ entity, name: bot, human }) =>
    (human ? [] : stores).flatMap(({ name: store, table, places }) =>
      recordsOf(table, entity).map((record) => ({
        ...saveRecord(table, record, places, minds),
        bot,
        store,
        confidence: round(confidenceOf(table, record)),
      })),
    ),
  );
}

/** A row for each fact that each bot holds now. */
export function recordSheet(game: AnyGame, probe: Probe): Sheet {
  return {
    name: 'records',
    tick: game.world.tick,
    headings: ['bot', 'store', 'place', 'fact', 'value', 'age_seconds', 'confidence', 'source', 'witness', 'teller'],
    rows: listRecords(game, probe).flatMap(({ bot, store, place, facts, age, confidence = '', ...origin }) => {
      const evidence = [round(age), confidence, origin.source, origin.witness ?? '', origin.teller ?? ''];
      return Object.entries(facts).map(([fact, value]) => [bot, store, place, fact, round(value), ...evidence]);
    }),
  };
}

/** A row for each happening up to a tick. */
export function eventSheet(journal: Journal, narrator: Narrator, tick: number): Sheet {
  const happenings = journal.allBetween(0, tick).toSorted((a, b) => a.tick - b.tick);
  return {
    name: 'events',
    tick,
    headings: ['tick', 'seconds', 'kind', 'bot', 'other', 'store', 'place', 'text'],
    rows: happenings.map((happening) => {
      const store = isChange(happening) && narrator.stores[happening.store];
      return [
        happening.tick,
        round(happening.tick * SECONDS_PER_TICK),
        happening.kind,
        narrator.nameOf(happening.bot),
        narrator.nameOf(happening.other),
        ...(store ? [store.name, store.places.nameOf(happening.place)] : ['', '']),
        narrator.tell(happening),
      ];
    }),
  };
}

/** The byte order mark makes a spreadsheet read it as UTF-8. */
export function sheetToCsv({ headings, rows }: Sheet): string {
  return `\uFEFF${formatCsv(headings, rows)}`;
}

/** JSON with one row a line. */
export function sheetToJson({ name, tick, headings, rows }: Sheet): string {
  const lines = rows.map((row) =>
    JSON.stringify(Object.fromEntries(headings.map((heading, at) => [heading, row[at] === '' ? null : row[at]]))),
  );
  return `{"format":"grudge-${name}","version":${VERSION},"tick":${tick},"${name}":[\n${lines.join(',\n')}\n]}\n`;
}

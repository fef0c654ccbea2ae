import { loadBots, saveBots, type BotMemory, type LastingMemory } from '../../ai/bot-memory.ts';
import { mindComponent, type World } from '../../engine/world.ts';
import { observe } from '../../memory/observing.ts';
import { createTable, findRecord, NONE, recordsOf, valueOf, type RecordTable } from '../../memory/records.ts';
import type { Naming } from '../../memory/saving.ts';
import { O } from './board.ts';
import { formatMoves, packMoves, parseGame, recordGame, unpackMoves, type GameRecord } from './game-record.ts';
import { learnFrom, study, type Lessons } from './lessons.ts';

export const SCOPE = 'tictactoe';
export const LEARNER_NAME = 'Quill';

/** A record's place is its moves. `number` orders the games, and `mark` is the side that the learner had. */
const FACTS = { forced: 'exact', winner: 'exact', number: 'exact', mark: 'exact' } as const;
/** With this many on record, a game is kept only if it teaches something. */
const ALL_KEPT_UP_TO = 200;
/** Well above what the game has to teach: 100,000 games against a random player leave under 300 records. */
const CAPACITY = 1024;
const MIND = 0;

const GAME_NAMES: Naming = {
  nameOf: (packed) => formatMoves(unpackMoves(packed)),
  indexOf: (name) => packMoves(parseGame(name)?.moves ?? []) || NONE,
};

export interface PlayedGame extends GameRecord {
  readonly number: number;
  readonly mark: number;
}

/** The learner's records of games. The table is the state; `games` and `lessons` are read from it. */
export class Notebook {
  /** Oldest first. */
  games: readonly PlayedGame[] = [];
  lessons: Lessons = learnFrom([]);
  private readonly table: RecordTable<keyof typeof FACTS>;
  private readonly lasting: LastingMemory;

  constructor(world: World, memories: readonly BotMemory[]) {
    this.table = mindComponent(
      world,
      createTable({ facts: FACTS, minds: 1, capacity: CAPACITY, seed: world.seed, name: 'games' }),
    );
    this.lasting = {
      scope: SCOPE,
      title: 'Tic-tac-toe',
      seats: [{ entity: MIND, name: LEARNER_NAME, team: 0, human: false }],
      tables: { games: { table: this.table, places: GAME_NAMES } },
    };
    loadBots(this.lasting, memories);
    this.reread();
    world.restoreHooks.push(() => this.reread());
  }

  /** Notes a finished game in which the learner had `mark`. A repeat adds nothing. */
  write(moves: readonly number[], mark: number): void {
    const { table, games } = this;
    const { draft, column } = table;
    const record = recordGame(moves)!;
    if (table.count[MIND] === CAPACITY || findRecord(table, MIND, packMoves(moves)) !== NONE) return;
    if (games.length >= ALL_KEPT_UP_TO && !study(this.lessons, record, games.length)) return;
    draft[column.forced] = record.forced;
    draft[column.winner] = record.winner;
    draft[column.number] = (games.at(-1)?.number ?? 0) + 1;
    draft[column.mark] = mark;
    observe(table, MIND, packMoves(moves), 0);
    this.reread();
  }

  save(): BotMemory[] {
    return this.games.length === 0 ? [] : saveBots(this.lasting);
  }

  private reread(): void {
    const { table } = this;
    const read = (record: number): PlayedGame => ({
      // The moves decide the rest, so an edited file cannot teach something false.
      ...recordGame(unpackMoves(table.place[record]))!,
      number: valueOf(table, record, table.column.number) || 0,
      mark: Number(valueOf(table, record, table.column.mark) === O),
    });
    this.games = recordsOf(table, MIND)
      .map(read)
      .sort((a, b) => a.number - b.number || packMoves(a.moves) - packMoves(b.moves));
    this.lessons = learnFrom(this.games);
  }
}

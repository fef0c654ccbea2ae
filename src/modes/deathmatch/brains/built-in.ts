import { ATTENTION_SECONDS, type Faculty } from '../bots/brain.ts';
import type { StoreName } from '../bots/memories.ts';
import type { Taste } from '../bots/taste.ts';
import { TASTES } from './tastes.ts';

/** What a brain knows, before its options are applied. */
export interface Recipe {
  readonly summary: string;
  readonly faculties: readonly Faculty[];
  readonly taste: Taste;
  /** Its taste in a free-for-all, where a death feeds only one of many rivals. */
  readonly loneTaste?: Taste;
  /** The stores that hold only the last few seconds. Without the `items` faculty, `items` is one. */
  readonly fleeting: readonly StoreName[];
  readonly tells: readonly StoreName[];
  /** What it is handed of the arena: every item's place, or a round of them to walk. */
  readonly given?: 'chart' | 'route';
}

const TEAM_NEWS: readonly StoreName[] = ['rooms', 'items', 'foes', 'haunts', 'doors'];

/** The base of a brain that plans for itself: the instincts, and nothing else. */
export const INSTINCT_ONLY: Recipe = {
  summary: 'Fights, and grabs what it sees',
  faculties: [],
  taste: { ...TASTES.amnesiac, deny: 0 },
  fleeting: ['rooms'],
  tells: [],
};

export const RECIPES: Readonly<Record<string, Recipe>> = {
  memory: {
    summary: "The game's bot: remembers rooms, items, timers and opponents, and tells its team",
    faculties: ['items', 'timers', 'enemies', 'habits', 'share', 'explore', 'claims'],
    taste: TASTES.memory,
    loneTaste: TASTES.loneMemory,
    fleeting: [],
    tells: TEAM_NEWS,
  },
  amnesiac: {
    summary: `The same bot with only the last ${ATTENTION_SECONDS} seconds in mind, tuned for that`,
    faculties: ['enemies', 'share', 'explore', 'claims'],
    taste: TASTES.amnesiac,
    loneTaste: TASTES.loneAmnesiac,
    fleeting: ['rooms', 'foes'],
    tells: TEAM_NEWS,
  },
  classic: {
    summary: 'Remembers and shares totals for each room, and nothing else',
    faculties: ['share', 'explore', 'claims'],
    taste: TASTES.classic,
    fleeting: [],
    tells: ['rooms'],
  },
  sighting: {
    summary: "Remembers its last sighting of each enemy, and is given every item's place",
    faculties: ['items', 'enemies'],
    taste: TASTES.sighting,
    fleeting: ['rooms'],
    tells: [],
    given: 'chart',
  },
  danger: {
    summary: "Keeps a team table of where it gets hurt, and is given every item's place",
    faculties: ['items', 'share'],
    taste: TASTES.danger,
    fleeting: [],
    tells: ['rooms'],
    given: 'chart',
  },
  habit: {
    ...INSTINCT_ONLY,
    summary: 'A stand-in for a player who keeps one round of items, and camps at its end',
    given: 'route',
  },
};

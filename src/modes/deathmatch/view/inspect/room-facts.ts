import { valueOf } from '../../../../memory/records.ts';
import type { Minds } from '../../bots/minds.ts';

export interface ShownFact {
  readonly label: string;
  readonly unit: string;
  /** The heat map's scale reaches at least this, so that a trifle does not glow. */
  readonly leastTop: number;
  readonly decimals: number;
}

/** The facts of a room record, as the overlay shows them. */
export const SHOWN_FACTS = {
  items: { label: 'Items', unit: 'items', leastTop: 2, decimals: 0 },
  ammo: { label: 'Ammo', unit: 'rounds', leastTop: 20, decimals: 0 },
  health: { label: 'Health', unit: 'health', leastTop: 50, decimals: 0 },
  energy: { label: 'Energy', unit: 'energy', leastTop: 60, decimals: 0 },
  enemies: { label: 'Enemies', unit: 'in view', leastTop: 0.5, decimals: 1 },
  damage: { label: 'Damage', unit: 'a second', leastTop: 5, decimals: 1 },
  kills: { label: 'Kills', unit: 'kills', leastTop: 3, decimals: 0 },
  time: { label: 'Time', unit: 's there', leastTop: 10, decimals: 0 },
} satisfies Record<string, ShownFact>;
export type ShownFactKey = keyof typeof SHOWN_FACTS;

/** NaN for a fact never seen. */
export function believed({ RoomMemory }: Minds, record: number, fact: ShownFactKey): number {
  return fact === 'time' ? RoomMemory.watched[record] : valueOf(RoomMemory, record, RoomMemory.column[fact]);
}

export function formatBelief(value: number, fact: ShownFactKey): string {
  return Number.isNaN(value) ? '?' : value.toFixed(SHOWN_FACTS[fact].decimals);
}

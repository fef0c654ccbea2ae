import { seatNaming, type NamedTable } from '../../../ai/bot-memory.ts';
import type { Seat } from '../../../engine/mode.ts';
import { mindComponent, NOBODY, type World } from '../../../engine/world.ts';
import type { Terrain } from '../../../level/arena.ts';
import { cellAt, isOpen } from '../../../level/grid.ts';
import type { SectorMap } from '../../../level/sector-map.ts';
import { clamp } from '../../../math/scalar.ts';
import { createTable, NONE, type FactKind, type RecordTable, type TableOptions } from '../../../memory/records.ts';
import { namingOf, type Naming } from '../../../memory/saving.ts';
import { createOutbox } from '../../../memory/sharing.ts';

/** By sector. The record's place gives its name, and its seconds watched the time spent there. */
const ROOM_FACTS = {
  kills: 'total',
  /** Enemies in view there, on average. */
  enemies: 'rate',
  ammo: 'amount',
  energy: 'amount',
  /** Damage taken a second. */
  damage: 'rate',
  items: 'amount',
  health: 'amount',
  /** The quarters of the sector that have been looked at. */
  surveyed: 'exact',
} as const satisfies Record<string, FactKind>;

/** By the cell of an item's pad. */
const ITEM_FACTS = {
  /** An index into `ITEMS`, or NO_PAD. */
  kind: 'exact',
  /** The earliest and latest that the item should be back, in seconds after the look; both 0 if it was there. */
  backFrom: 'amount',
  backBy: 'amount',
} as const satisfies Record<string, FactKind>;

/** By enemy, and under GUNFIRE the last shot heard. */
const FOE_FACTS = {
  x: 'exact',
  y: 'exact',
  velocityX: 'exact',
  velocityY: 'exact',
  strength: 'amount',
  /** The enemy's deaths at the time, or TRAIL_COLD. The scoreboard shows when a sighting is of an earlier life. */
  life: 'exact',
} as const satisfies Record<string, FactKind>;

/** The kind of an item record whose cell proved bare. Keeping it stops teammates from retelling the mistake. */
export const NO_PAD = -1;
export const GUNFIRE = NOBODY;
export const TRAIL_COLD = -1;

export type RoomFact = keyof typeof ROOM_FACTS;

/** A memory component, with what it needs to be shared and saved. */
export interface MemoryStore extends NamedTable {
  readonly name: string;
  readonly outbox: RecordTable;
  /** Whether it is carried to the next match. */
  readonly lasting: boolean;
}

export interface Memories {
  readonly RoomMemory: RecordTable<RoomFact>;
  readonly ItemMemory: RecordTable<keyof typeof ITEM_FACTS>;
  readonly FoeMemory: RecordTable<keyof typeof FOE_FACTS>;
  readonly stores: readonly MemoryStore[];
}

/** Places that all of a match's minds may hold together; each mind's share is kept between the two bounds. */
const PLACE_BUDGET = 8192;
const FEWEST_PLACES = 48;
const MOST_PLACES = 256;
const MOST_FOES = 12;
const RECORDS_PER_MESSAGE = 3;

function cellNaming({ grid }: Terrain): Naming {
  return {
    nameOf: (cell) => `${cell % grid.width},${Math.floor(cell / grid.width)}`,
    indexOf(name) {
      const [x, y] = name.split(',').map(Number);
      return Number.isInteger(x) && Number.isInteger(y) && isOpen(grid, x, y) ? cellAt(grid, x, y) : NONE;
    },
  };
}

export function createMemories(
  world: World,
  terrain: Terrain,
  sectors: SectorMap,
  seats: readonly Seat[],
  relay: boolean,
): Memories {
  const stores: MemoryStore[] = [];
  const addStore = <Fact extends string>(
    options: Pick<TableOptions<Fact>, 'name' | 'facts' | 'capacity' | 'neighbour'>,
    places: Naming,
    lasting: boolean,
  ): RecordTable<Fact> => {
    const table = mindComponent(world, createTable({ ...options, minds: seats.length + 1, seed: world.seed, relay }));
    const outbox = mindComponent(world, createOutbox(table, RECORDS_PER_MESSAGE));
    stores.push({ name: options.name, table, outbox, places, lasting });
    return table;
  };
  const pick = (list: readonly number[], roll: number): number => list[Math.floor(roll * list.length)] ?? NONE;
  const nextSector = (sector: number, roll: number): number => pick(sectors.neighboursOf[sector], roll);
  const cellNextDoor = (cell: number, roll: number): number => {
    const sector = nextSector(terrain.sectorOf[cell], roll);
    return sector === NONE ? NONE : pick(sectors.cellsOf[sector], (roll * 1024) % 1);
  };
  const places = clamp(Math.floor(PLACE_BUDGET / seats.length), FEWEST_PLACES, MOST_PLACES);
  const sectorCount = terrain.sectorNames.length;

  return {
    RoomMemory: addStore(
      { name: 'rooms', facts: ROOM_FACTS, capacity: Math.min(places, sectorCount), neighbour: nextSector },
      namingOf(terrain.sectorNames),
      true,
    ),
    ItemMemory: addStore(
      {
        name: 'items',
        facts: ITEM_FACTS,
        capacity: clamp(2 * sectorCount, FEWEST_PLACES, places),
        neighbour: cellNextDoor,
      },
      cellNaming(terrain),
      true,
    ),
    FoeMemory: addStore(
      { name: 'foes', facts: FOE_FACTS, capacity: Math.min(MOST_FOES, seats.length) },
      seatNaming(seats),
      false,
    ),
    stores,
  };
}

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
import { doorNaming, hauntNaming } from './opponent-places.ts';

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
  /** The least and most seconds from its taking to the look; both 0 if it was there. */
  goneFrom: 'exact',
  goneBy: 'exact',
  /** The least and most that this pad's own respawn time can be, from timing it. */
  periodFrom: 'exact',
  periodBy: 'exact',
  /** How often opponents take it, for each second that it lies there. */
  thefts: 'rate',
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

/** By opponent: the grudge. The bot's own, and never told. */
const RIVAL_FACTS = { killedMe: 'total', killedByMe: 'total' } as const satisfies Record<string, FactKind>;

/** By opponent and sector: where it killed this bot. The bot's own, and never told. */
const DEATH_FACTS = { deaths: 'total', heat: 'exact' } as const satisfies Record<string, FactKind>;

/** By opponent and sector. */
const HAUNT_FACTS = {
  /** In view there, and of those, standing still. */
  seconds: 'total',
  stillSeconds: 'total',
  /** Where it last stood still. */
  campX: 'exact',
  campY: 'exact',
  /** The evidence as of the look, in which the recent counts for more than the old. */
  heat: 'exact',
} as const satisfies Record<string, FactKind>;

/** By opponent and crossing. */
const DOOR_FACTS = { passes: 'total', heat: 'exact' } as const satisfies Record<string, FactKind>;

/** The kind of an item record whose cell proved bare. Keeping it stops teammates from retelling the mistake. */
export const NO_PAD = -1;
export const GUNFIRE = NOBODY;
export const TRAIL_COLD = -1;

export type RoomFact = keyof typeof ROOM_FACTS;

export type StoreName = 'rooms' | 'items' | 'foes' | 'rivals' | 'deaths' | 'haunts' | 'doors';

/** A memory component, with what it needs to be shared and saved. */
export interface MemoryStore extends NamedTable {
  readonly name: StoreName;
  /** Absent for a store of the bot's own totals, which a teammate's must not replace. */
  readonly outbox: RecordTable | undefined;
  /** Forgetting takes this many times as long here. */
  readonly tenacity: number;
  /** Whether it is carried to the next match. */
  readonly lasting: boolean;
}

export interface Memories {
  readonly RoomMemory: RecordTable<RoomFact>;
  readonly ItemMemory: RecordTable<keyof typeof ITEM_FACTS>;
  readonly FoeMemory: RecordTable<keyof typeof FOE_FACTS>;
  readonly RivalMemory: RecordTable<keyof typeof RIVAL_FACTS>;
  readonly DeathMemory: RecordTable<keyof typeof DEATH_FACTS>;
  readonly HauntMemory: RecordTable<keyof typeof HAUNT_FACTS>;
  readonly DoorMemory: RecordTable<keyof typeof DOOR_FACTS>;
  readonly stores: readonly MemoryStore[];
}

/** Places that all of a match's minds may hold together; each mind's share is kept between the two bounds. */
const PLACE_BUDGET = 2048;
const FEWEST_PLACES = 16;
const MOST_PLACES = 256;
/** A small arena can hold many more items than sectors. */
const FEWEST_ITEMS = 48;
const MOST_FOES = 12;
const MOST_WEIGHED_SECTORS = 32;
/** The same for each store of opponents' habits. */
const HABIT_BUDGET = 1024;
const FEWEST_HABITS = 4;
const MOST_HABITS = 96;
const GRUDGE_TENACITY = 10;
const HABIT_TENACITY = 3;
const RECORDS_PER_MESSAGE = 3;

function placesPerMind(fighters: number): number {
  return clamp(Math.floor(PLACE_BUDGET / fighters), FEWEST_PLACES, MOST_PLACES);
}

/** Fewer than a bot can remember, or it would for ever be exploring what it had just had to forget. */
export function sectorsToWeigh(fighters: number): number {
  return Math.min(MOST_WEIGHED_SECTORS, placesPerMind(fighters) >> 1);
}

function cellNaming({ grid }: Terrain): Naming {
  return {
    nameOf: (cell) => `${cell % grid.width},${Math.floor(cell / grid.width)}`,
    indexOf(name) {
      const [x, y] = name.split(',').map(Number);
      return Number.isInteger(x) && Number.isInteger(y) && isOpen(grid, x, y) ? cellAt(grid, x, y) : NONE;
    },
  };
}

export function createMemories(world: World, terrain: Terrain, sectors: SectorMap, seats: readonly Seat[]): Memories {
  const stores: MemoryStore[] = [];
  const addStore = <Fact extends string>(
    options: Pick<TableOptions<Fact>, 'facts' | 'capacity' | 'neighbour'> & { name: StoreName },
    places: Naming,
    { lasting = true, personal = false, tenacity = 1 } = {},
  ): RecordTable<Fact> => {
    const table = mindComponent(world, createTable({ ...options, minds: seats.length + 1, seed: world.seed }));
    const outbox = personal ? undefined : mindComponent(world, createOutbox(table, RECORDS_PER_MESSAGE));
    stores.push({ name: options.name, table, outbox, places, lasting, tenacity });
    return table;
  };
  const pick = (list: readonly number[], roll: number): number => list[Math.floor(roll * list.length)] ?? NONE;
  const nextSector = (sector: number, roll: number): number => pick(sectors.neighboursOf[sector], roll);
  const cellNextDoor = (cell: number, roll: number): number => {
    const sector = nextSector(terrain.sectorOf[cell], roll);
    return sector === NONE ? NONE : pick(sectors.cellsOf[sector], (roll * 1024) % 1);
  };
  const places = placesPerMind(seats.length);
  const habits = clamp(Math.floor(HABIT_BUDGET / seats.length), FEWEST_HABITS, MOST_HABITS);
  // In so small a store, what a bot was told would only push out what it had seen.
  const habitTraits = { tenacity: HABIT_TENACITY, personal: habits === FEWEST_HABITS };
  const haunts = hauntNaming(seats, terrain);
  const sectorCount = terrain.sectorNames.length;

  return {
    RoomMemory: addStore(
      { name: 'rooms', facts: ROOM_FACTS, capacity: Math.min(places, sectorCount), neighbour: nextSector },
      namingOf(terrain.sectorNames),
    ),
    ItemMemory: addStore(
      {
        name: 'items',
        facts: ITEM_FACTS,
        capacity: Math.min(places, Math.max(2 * sectorCount, FEWEST_ITEMS)),
        neighbour: cellNextDoor,
      },
      cellNaming(terrain),
    ),
    FoeMemory: addStore(
      { name: 'foes', facts: FOE_FACTS, capacity: Math.min(MOST_FOES, places >> 1, seats.length) },
      seatNaming(seats),
      { lasting: false },
    ),
    RivalMemory: addStore(
      { name: 'rivals', facts: RIVAL_FACTS, capacity: Math.min(habits, seats.length) },
      seatNaming(seats),
      { personal: true, tenacity: GRUDGE_TENACITY },
    ),
    DeathMemory: addStore({ name: 'deaths', facts: DEATH_FACTS, capacity: habits }, haunts, {
      personal: true,
      tenacity: GRUDGE_TENACITY,
    }),
    HauntMemory: addStore({ name: 'haunts', facts: HAUNT_FACTS, capacity: habits }, haunts, habitTraits),
    DoorMemory: addStore(
      { name: 'doors', facts: DOOR_FACTS, capacity: habits },
      doorNaming(seats, terrain, sectors),
      habitTraits,
    ),
    stores,
  };
}

import { createStream, randomIndex, shuffle } from '../math/random.ts';
import { clamp } from '../math/scalar.ts';
import type { Arena, ItemKind, ItemSpot, Spot } from './arena.ts';
import { cellAt } from './grid.ts';
import { InputError } from './input-error.ts';
import { findReach } from './reach.ts';
import type { SectorMap } from './sector-map.ts';

/** The items of twenty rooms, ordered so that the first few alone make a game. */
const ITEM_DECK = `rifle health ammo armour heavy mega energy rifle health ammo armour
  rifle health ammo heavy mega energy rifle health ammo armour`.split(/\s+/) as ItemKind[];
const FEWEST_ITEMS = 7;
/** About an item a sector, but tiny rooms would be paved with them, and open ground left without ammo. */
const CELLS_PER_ITEM = { least: 40, most: 100 };
/** On a vast map, spawns keep to this much floor a fighter, so that fighters meet. */
const SPAWN_CELLS_PER_FIGHTER = 350;

/**
 * Readies an arena for a match. Items and spawns that cannot be reached go. If that leaves no items, some are placed,
 * and spawns likewise.
 */
export function furnish(level: Arena, sectors: SectorMap, seed: number, fighters: number): Arena {
  const { grid } = level;
  const reach = findReach(level);
  const arena = { ...level, items: level.items.filter(reach.holds), spawns: level.spawns.filter(reach.holds) };
  // A map made for one player has one start, which serves a duel but not a crowd.
  const hasSpawns = arena.spawns.length >= (fighters > 2 ? 2 : 1);
  if (arena.items.length > 0 && hasSpawns) return arena;
  const floor = reach.size;
  if (floor < 2) throw new InputError(`"${arena.title}" has no floor to play on: it needs two joined open cells`);

  const random = createStream(seed, 'furnishing');
  const cellsOf = sectors.cellsOf.map((cells) => cells.filter(reach.includes));
  const reachable = shuffle(
    [...cellsOf.keys()].filter((sector) => cellsOf[sector].length > 0),
    random,
  );
  const taken = new Set([...arena.items, ...arena.spawns].map(({ x, y }) => cellAt(grid, x, y)));
  const freeSpot = (sector: number): Spot => {
    const free = cellsOf[sector].filter((cell) => !taken.has(cell));
    const choices = free.length > 0 ? free : cellsOf[sector];
    const cell = choices[randomIndex(random, 0, choices.length)];
    taken.add(cell);
    return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
  };

  const placeItems = (): ItemSpot[] => {
    const wanted = Math.round(
      clamp(reachable.length * 1.05, floor / CELLS_PER_ITEM.most, floor / CELLS_PER_ITEM.least),
    );
    const length = Math.min(Math.max(FEWEST_ITEMS, wanted), Math.floor(floor / 2));
    return Array.from({ length }, (_, index) => ({
      kind: ITEM_DECK[index % ITEM_DECK.length],
      ...freeSpot(reachable[index % reachable.length]),
    }));
  };
  const placeSpawns = (): Spot[] => {
    const near = new Set([
      arena.spawns.length > 0 ? arena.sectorOf[cellAt(grid, arena.spawns[0].x, arena.spawns[0].y)] : reachable[0],
    ]);
    const chosen: number[] = [];
    let cells = 0;
    for (const sector of near) {
      if (cells >= Math.max(8, fighters) * SPAWN_CELLS_PER_FIGHTER) break;
      chosen.push(sector);
      cells += cellsOf[sector].length;
      for (const next of sectors.neighboursOf[sector]) if (cellsOf[next].length > 0) near.add(next);
    }
    const length = Math.min(Math.max(8, chosen.length), floor);
    return Array.from({ length }, (_, index) => freeSpot(chosen[index % chosen.length]));
  };
  return {
    ...arena,
    items: arena.items.length > 0 ? arena.items : placeItems(),
    spawns: hasSpawns ? arena.spawns : [...arena.spawns, ...placeSpawns()],
  };
}

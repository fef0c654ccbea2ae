import type { BotMemory, SavedTable } from '../../ai/bot-memory.ts';
import type { Arena } from '../../level/arena.ts';
import { cellAt, isOpen } from '../../level/grid.ts';
import { mapSectors, type Portal } from '../../level/sector-map.ts';
import { hashToHex, mixHash } from '../../math/hash.ts';
import { namingOf } from '../../memory/saving.ts';
import { deathmatch } from '../../modes/deathmatch/mode.ts';

/** The version of a drafted arena that the bots' stored memories are of. */
export interface Basis {
  readonly scope: string;
  /** Whether those memories came with the draft, and can go with it. Those of its starting point did not. */
  readonly isOwn: boolean;
  readonly sectors: readonly { readonly name: string; readonly shape: string }[];
}

export function basisOf(arena: Arena, isOwn: boolean): Basis {
  const { grid, sectorOf, sectorNames } = arena;
  const [hashes, sizes] = [new Int32Array(sectorNames.length), new Int32Array(sectorNames.length)];
  sectorOf.forEach((sector, cell) => {
    if (sector < 0) return;
    // By column and row, which outlast a change of width.
    hashes[sector] = mixHash(mixHash(hashes[sector], cell % grid.width), Math.floor(cell / grid.width));
    sizes[sector]++;
  });
  const sectors = sectorNames.map((name, sector) => ({ name, shape: `${sizes[sector]}/${hashToHex(hashes[sector])}` }));
  return { scope: deathmatch.memoryScope(arena), isOwn, sectors };
}

/** Gives a saved place as it is called after the edit, or undefined if it changed. */
type Translate = (place: string) => string | undefined;

function translators(basis: Basis, arena: Arena): Partial<Record<string, Translate>> {
  const nameByShape = new Map(basisOf(arena, false).sectors.map(({ name, shape }) => [shape, name]));
  const newNames = new Map(basis.sectors.map(({ name, shape }) => [name, nameByShape.get(shape)]));
  const unchanged = new Set(newNames.values());
  const sector: Translate = (name) => newNames.get(name);
  const cell: Translate = (place) => {
    const [x, y] = place.split(',').map(Number);
    const stands =
      isOpen(arena.grid, x, y) && unchanged.has(arena.sectorNames[arena.sectorOf[cellAt(arena.grid, x, y)]]);
    return stands ? place : undefined;
  };
  const same: Translate = (place) => place;
  const list =
    (...parts: Translate[]): Translate =>
    (place) => {
      const names = readList(place);
      const translated = parts.map((translate, index) => translate(String(names[index])));
      return translated.includes(undefined) ? undefined : JSON.stringify(translated);
    };
  const { portals, portalsOf } = mapSectors(arena);
  const sectors = namingOf(arena.sectorNames);
  // A door is placed on the side of its lower-numbered sector, so new numbers can move it by a cell or so.
  const door: Translate = (place) => {
    const renamed = list(same, sector, sector, same)(place);
    if (renamed === undefined) return undefined;
    const [opponent, from, to, spot] = JSON.parse(renamed) as string[];
    const [x, y] = spot.split(',').map(Number);
    const distanceOf = (portal: Portal): number => Math.hypot(portal.x - x, portal.y - y);
    const [nearest] = portalsOf[sectors.indexOf(from)]
      .map((index) => portals[index])
      .filter((portal) => portal.sectors.includes(sectors.indexOf(to)))
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    return nearest && JSON.stringify([opponent, from, to, `${Math.floor(nearest.x)},${Math.floor(nearest.y)}`]);
  };
  return {
    rooms: sector,
    items: cell,
    rivals: same,
    deaths: list(same, sector),
    haunts: list(same, sector),
    doors: door,
  };
}

function readList(place: string): unknown[] {
  try {
    return Array.from(JSON.parse(place));
  } catch {
    // An imported memory file can name a place anything.
    return [];
  }
}

/**
 * The memories of an edited arena: what the bots knew of each sector that covers the same cells as before, under
 * its new name. Where they already have a record of the edited arena (`known`), that one stays.
 */
export function carryMemories(
  from: Basis,
  memories: readonly BotMemory[],
  arena: Arena,
  known: readonly BotMemory[],
): BotMemory[] {
  const translate = translators(from, arena);
  const scope = deathmatch.memoryScope(arena);
  return memories.map(({ bot, tables }) => {
    const already = known.find((memory) => memory.bot === bot);
    const carried = Object.entries(tables).map(([name, { facts, records }]): [string, SavedTable] => {
      const kept = already?.tables[name]?.records ?? [];
      const taken = new Set(kept.map(({ place }) => place));
      const moved = records.flatMap((record) => {
        const place = translate[name]?.(record.place);
        return place === undefined || taken.has(place) ? [] : [{ ...record, place }];
      });
      return [name, { facts, records: [...kept, ...moved] }];
    });
    return {
      scope,
      title: already?.title ?? arena.title,
      bot,
      tables: { ...already?.tables, ...Object.fromEntries(carried) },
    };
  });
}

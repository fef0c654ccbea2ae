import { seatNaming } from '../../../ai/bot-memory.ts';
import type { Seat } from '../../../engine/mode.ts';
import type { Terrain } from '../../../level/arena.ts';
import type { SectorMap } from '../../../level/sector-map.ts';
import { NONE } from '../../../memory/records.ts';
import { namingOf, type Naming } from '../../../memory/saving.ts';

/** A habit's place joins an opponent and a spot: a sector, or a crossing (`portal * 2 +` the side entered). */
const OPPONENT_BITS = 14;

export function habitPlace(opponent: number, spot: number): number {
  return (spot << OPPONENT_BITS) | opponent;
}

export function opponentAt(place: number): number {
  return place & ((1 << OPPONENT_BITS) - 1);
}

export function spotAt(place: number): number {
  return place >>> OPPONENT_BITS;
}

/** Spots from here on do not fit in a place, and go unrecorded. No real map has so many. */
export const MAX_SPOTS = 1 << (31 - OPPONENT_BITS);

/** The parts of a saved place's name. */
export function parseList(name: string): string[] {
  try {
    return [JSON.parse(name)].flat().map(String);
  } catch {
    return [];
  }
}

/** Names a place by a JSON list, so that no player's or sector's name can be mistaken for a separator. */
function habitNaming(
  seats: readonly Seat[],
  namesOf: (spot: number) => string[],
  spotNamed: (names: string[]) => number,
): Naming {
  const opponents = seatNaming(seats);
  return {
    nameOf: (place) => JSON.stringify([opponents.nameOf(opponentAt(place)), ...namesOf(spotAt(place))]),
    indexOf(name) {
      const [who, ...where] = parseList(name);
      const [opponent, spot] = [opponents.indexOf(who), spotNamed(where)];
      return opponent === NONE || spot === NONE || spot >= MAX_SPOTS ? NONE : habitPlace(opponent, spot);
    },
  };
}

/** `["Ada","Armoury"]` */
export function hauntNaming(seats: readonly Seat[], { sectorNames }: Terrain): Naming {
  const sectors = namingOf(sectorNames);
  return habitNaming(
    seats,
    (sector) => [sectorNames[sector]],
    ([name]) => sectors.indexOf(name),
  );
}

/** `["Ada","Hall","Armoury","12,7"]`: from Hall into Armoury, by the door at that cell. */
export function doorNaming(
  seats: readonly Seat[],
  { sectorNames }: Terrain,
  { portals, portalsOf }: SectorMap,
): Naming {
  const sectors = namingOf(sectorNames);
  const namesOf = (crossing: number): string[] => {
    const { x, y, sectors: sides } = portals[crossing >> 1];
    const side = crossing & 1;
    return [sectorNames[sides[1 - side]], sectorNames[sides[side]], `${Math.floor(x)},${Math.floor(y)}`];
  };
  return habitNaming(seats, namesOf, (names) => {
    const crossings = portalsOf[sectors.indexOf(names[1])]?.flatMap((portal) => [portal * 2, portal * 2 + 1]);
    return crossings?.find((crossing) => namesOf(crossing).every((name, at) => name === names[at])) ?? NONE;
  });
}

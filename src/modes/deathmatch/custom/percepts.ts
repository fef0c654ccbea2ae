import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import type { Seat } from '../../../engine/mode.ts';
import { ITEM_KINDS } from '../../../level/arena.ts';
import { cellAt, centreX, centreY, isOpen, type Grid } from '../../../level/grid.ts';
import type { Minds } from '../bots/minds.ts';
import { secondsTo } from '../bots/offer.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';
import { MAX_PADS_SEEN, MAX_SEEN, type Sounds } from '../bots/senses.ts';
import { imagineItems, strengthOf } from '../bots/strength.ts';
import { WEAPONS } from '../tuning.ts';
import type { Percept, Point, SectorInfo } from './interface.ts';

/** A brain in plain JavaScript can pass anything, and a mistake would otherwise read as a wall. */
export function checkPoint(point: Point, call: string): void {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') throw new Error(`${call} takes one point, {x, y}`);
}

export function isFloor(grid: Grid, { x, y }: Point): boolean {
  return isOpen(grid, Math.floor(x), Math.floor(y));
}

function pointOf(grid: Grid, cell: number): Point {
  return { x: centreX(grid, cell), y: centreY(grid, cell) };
}

function listFrom<T>(first: number, length: number, read: (index: number) => T): T[] {
  return Array.from({ length }, (_, offset) => read(first + offset));
}

/** Frozen, because all of a match's bots are handed the same list. */
export function describeSectors({ terrain, sectors }: Minds): readonly SectorInfo[] {
  return Object.freeze(
    terrain.sectorNames.map((name, sector) =>
      Object.freeze({
        name,
        ...pointOf(terrain.grid, sectors.centreOf[sector]),
        neighbours: Object.freeze([...sectors.neighboursOf[sector]]),
      }),
    ),
  );
}

export function matesOf({ Radio }: Minds, bot: number): number[] {
  return listFrom(bot * MAX_MATES, MAX_MATES, (slot) => Radio.mates[slot]).filter((mate) => mate !== NOBODY);
}

/** A copy of a bot's senses as plain data. Nothing in it leads back to the match. */
export function describeLook(
  minds: Minds,
  seats: readonly Seat[],
  bot: number,
  messages: Percept['messages'],
): Percept {
  const { clock, terrain, paths, travel, Senses, Radio } = minds;
  const { grid } = terrain;
  const { gear } = Senses;
  const nameOf = (fighter: number): string => seats[fighter - 1]?.name;
  const weaponName = (weapon: number): string => WEAPONS[weapon].name.toLowerCase();
  const [x, y] = [Senses.x[bot], Senses.y[bot]];
  const placeOf = (sounds: Sounds): Point | undefined => {
    const point = { x: sounds.x[bot], y: sounds.y[bot] };
    return sounds.heard[bot] === 1 && isFloor(grid, point) ? point : undefined;
  };
  let surveyedTick = -1;
  return {
    seconds: clock.tick * SECONDS_PER_TICK,
    alive: Senses.alive[bot] === 1,
    x,
    y,
    sector: Senses.sector[bot],
    health: gear.health[bot],
    armour: gear.armour[bot],
    ammo: gear.ammo[bot],
    energy: gear.energy[bot],
    weapon: weaponName(gear.weapon[bot]),
    strength: strengthOf(gear, bot),
    damage: Senses.newDamage[bot],
    killedBy: nameOf(Senses.killedBy[bot]),
    killed: nameOf(Senses.killed[bot]),
    enemies: listFrom(bot * MAX_SEEN, Senses.seenCount[bot], (seen) => ({
      name: nameOf(Senses.seenWho[seen]),
      x: Senses.seenX[seen],
      y: Senses.seenY[seen],
      velocity: { x: Senses.seenVelocityX[seen], y: Senses.seenVelocityY[seen] },
      toughness: Senses.seenToughness[seen],
      weapon: weaponName(Senses.seenWeapon[seen]),
    })),
    pads: listFrom(bot * MAX_PADS_SEEN, Senses.padCount[bot], (pad) => ({
      kind: ITEM_KINDS[Senses.padKind[pad]],
      ...pointOf(grid, Senses.padCell[pad]),
      stocked: Senses.padStocked[pad] === 1,
      taken: Senses.padTaken[pad] === 1,
    })),
    shot: placeOf(Senses.shot),
    pickup: placeOf(Senses.pickup),
    mates: matesOf(minds, bot)
      .filter((mate) => reported(Radio, mate, REPORT.alive) === 1)
      .map((mate) => ({
        name: nameOf(mate),
        ...pointOf(grid, reported(Radio, mate, REPORT.cell)),
        strength: reported(Radio, mate, REPORT.strength),
      })),
    messages,
    secondsTo(point) {
      checkPoint(point, 'secondsTo');
      const cell = cellAt(grid, point.x, point.y);
      if (!isFloor(grid, point) || !paths.connects(cellAt(grid, x, y), cell)) return Infinity;
      if (surveyedTick !== clock.tick) travel.startFrom(Senses, bot);
      surveyedTick = clock.tick;
      return secondsTo(minds, cell);
    },
    gainFrom(kind) {
      if (!ITEM_KINDS.includes(kind)) throw new Error(`no item "${kind}"; the kinds are ${ITEM_KINDS.join(', ')}`);
      imagineItems(minds, bot);
      return minds.outlook.ownGains[ITEM_KINDS.indexOf(kind)] || 0;
    },
  };
}

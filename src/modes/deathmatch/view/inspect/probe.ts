import { NO_GOAL } from '../../../../ai/goals.ts';
import { cellAt, isOpen } from '../../../../level/grid.ts';
import type { Probe, ProbedStore, Values } from '../../../../match/inspect/probe.ts';
import { countOf } from '../../../../math/wording.ts';
import { GUNFIRE, NO_PAD, TRAIL_COLD } from '../../bots/memories.ts';
import { opponentAt, spotAt } from '../../bots/opponent-places.ts';
import { KILL } from '../../events.ts';
import { explainGoal, nameOf } from '../../explain.ts';
import type { Deathmatch } from '../../mode.ts';
import { ITEMS, WEAPONS } from '../../tuning.ts';
import { measurer } from './truth.ts';

type Reading = Omit<ProbedStore, 'name' | 'table' | 'places'>;

const SUPPLIES = ['items', 'ammo', 'health', 'energy'] as const;

function readRooms({ minds: { RoomMemory } }: Deathmatch): Reading {
  const { column } = RoomMemory;
  return {
    sectorOf: (sector) => sector,
    isNews: (before, after) => SUPPLIES.some((fact) => !Object.is(before[column[fact]], after[column[fact]])),
    describeValues(values) {
      const found = SUPPLIES.filter((fact) => values[column[fact]] > 0).map((fact) => {
        const amount = values[column[fact]];
        return fact === 'items' ? countOf(Number(amount.toFixed(1)), 'item') : `${Math.round(amount)} ${fact}`;
      });
      return found.join(', ') || (Number.isNaN(values[column.items]) ? 'not looked over' : 'no items');
    },
  };
}

function readItems({ minds: { terrain, ItemMemory } }: Deathmatch): Reading {
  const { kind, backFrom, backBy } = ItemMemory.column;
  return {
    sectorOf: (cell) => terrain.sectorOf[cell],
    describePlace: (cell) => terrain.sectorNames[terrain.sectorOf[cell]],
    describeValues(values) {
      const item = ITEMS[values[kind]];
      if (values[kind] === NO_PAD || !item) return 'bare floor';
      if (values[backBy] === 0) return `${item.label} there`;
      if (values[backBy] < 1) return `${item.label} gone, due back`;
      return `${item.label} gone, back in ${Math.round(values[backFrom])} to ${Math.round(values[backBy])} s`;
    },
    isNews: (before, after) => before[kind] !== after[kind] || (before[backBy] === 0) !== (after[backBy] === 0),
    contradicts: (before, after, age) =>
      before[kind] !== after[kind] || (after[backBy] === 0 ? age < before[backFrom] : age >= before[backBy]),
  };
}

function readFoes(game: Deathmatch): Reading {
  const { terrain, FoeMemory } = game.minds;
  const { x, y, life, strength } = FoeMemory.column;
  const sectorIn = (values: Values): number | undefined =>
    isOpen(terrain.grid, Math.floor(values[x]), Math.floor(values[y]))
      ? terrain.sectorOf[cellAt(terrain.grid, values[x], values[y])]
      : undefined;
  return {
    sectorOf: (_foe, values) => sectorIn(values),
    describePlace: (foe) => (foe === GUNFIRE ? 'Shots' : nameOf(game, foe)),
    describeValues(values) {
      const where = `in ${terrain.sectorNames[sectorIn(values) ?? -1] ?? 'no known place'}`;
      if (values[life] === TRAIL_COLD) return `no longer ${where}`;
      return Number.isNaN(values[strength]) ? where : `${where}, strength ${values[strength].toFixed(1)}`;
    },
    isNews: (before, after) => before[life] !== after[life] || sectorIn(before) !== sectorIn(after),
    contradicts: (before, after) => after[life] === TRAIL_COLD && before[life] !== TRAIL_COLD,
  };
}

/** "Hall → Armoury" */
export function describeCrossing({ minds: { terrain, sectors } }: Deathmatch, crossing: number): string {
  const sides = sectors.portals[crossing >> 1].sectors;
  return `${terrain.sectorNames[sides[1 - (crossing & 1)]]} → ${terrain.sectorNames[sides[crossing & 1]]}`;
}

function readHabits(game: Deathmatch): Record<string, Reading> {
  const { terrain, sectors, RivalMemory, DeathMemory, HauntMemory, DoorMemory } = game.minds;
  const inSector = {
    sectorOf: spotAt,
    describePlace: (place: number) => `${nameOf(game, opponentAt(place))} in ${terrain.sectorNames[spotAt(place)]}`,
  };
  const { killedMe, killedByMe } = RivalMemory.column;
  return {
    rivals: {
      describeValues: (values) =>
        `${countOf(values[killedMe], 'death')} to them, ${countOf(values[killedByMe], 'kill')}`,
      isNews: () => true,
    },
    deaths: {
      ...inSector,
      describeValues: (values) => `${countOf(values[DeathMemory.column.deaths], 'death')} to them`,
    },
    haunts: {
      ...inSector,
      describeValues: (values) => `watched for ${(values[HauntMemory.column.seconds] || 0).toFixed(1)} s in all`,
      isNews: () => false,
    },
    doors: {
      sectorOf: (place) => sectors.portals[spotAt(place) >> 1].sectors[spotAt(place) & 1],
      describePlace: (place) => `${nameOf(game, opponentAt(place))} going ${describeCrossing(game, spotAt(place))}`,
      describeValues: (values) => countOf(values[DoorMemory.column.passes], 'time'),
    },
  };
}

export function probeDeathmatch(game: Deathmatch): Probe {
  const { minds, world, state } = game;
  const { Goal } = minds;
  const readings: Record<string, Reading | undefined> = {
    rooms: readRooms(game),
    items: readItems(game),
    foes: readFoes(game),
    ...readHabits(game),
  };
  return {
    stores: minds.stores.map((store) => ({ ...store, ...readings[store.name] })),
    eventsLabel: 'Kills',
    describeEvent(slot) {
      const { type, actor, subject, value, x, y } = world.events;
      if (type[slot] !== KILL) return undefined;
      const sector = state.arena.sectorNames[state.arena.sectorOf[cellAt(state.arena.grid, x[slot], y[slot])]];
      const deed = `${nameOf(game, actor[slot])} killed ${nameOf(game, subject[slot])}`;
      return {
        actor: actor[slot],
        subject: subject[slot],
        text: `${deed} in ${sector} (${WEAPONS[value[slot]].name})`,
      };
    },
    goalOf: (bot) => (Goal.kind[bot] === NO_GOAL ? undefined : Goal.subject[bot] * 256 + Goal.kind[bot]),
    explainGoal: (bot) => explainGoal(game, bot),
    measure: measurer(game),
    rethink: (bot) => void (Goal.reviewTick[bot] = 0),
  };
}

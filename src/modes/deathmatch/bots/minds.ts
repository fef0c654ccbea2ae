import { addComponents } from 'bitecs';
import { createGoals, type GoalOption, type Goals } from '../../../ai/goals.ts';
import { PathFinder } from '../../../ai/path-finder.ts';
import { createRota, joinRotas, type Rota } from '../../../ai/rota.ts';
import { createRoutes, type Routes } from '../../../ai/routes.ts';
import { Viewpoint } from '../../../ai/sight.ts';
import { placeLandmarks } from '../../../ai/survey.ts';
import { Travel } from '../../../ai/travel.ts';
import { createCommands, type Commands } from '../../../engine/commands.ts';
import { createStreams, entitiesWith, mindComponent, SECONDS_PER_TICK, type World } from '../../../engine/world.ts';
import type { Terrain } from '../../../level/arena.ts';
import type { SectorMap } from '../../../level/sector-map.ts';
import type { RandomStreams } from '../../../math/random.ts';
import { power } from '../../../math/scalar.ts';
import { createGear, type Gear } from '../gear.ts';
import { withPersonality } from '../personalities.ts';
import type { FighterSeat } from '../roster.ts';
import { EYESIGHT, type Skill } from '../tuning.ts';
import type { Brain } from './brain.ts';
import {
  createCombat,
  createErrands,
  createFootwork,
  createVisits,
  type Combat,
  type Errands,
  type Footwork,
  type Visits,
} from './components.ts';
import { createMemories, sectorsToWeigh, type Memories } from './memories.ts';
import { Outlook } from './outlook.ts';
import { createRadio, type Radio } from './radio.ts';
import { createSenses, type Senses } from './senses.ts';
import { createTips, type Tips } from './tips.ts';

export const LOOK_TICKS = 6;
export const LOOK_SECONDS = LOOK_TICKS * SECONDS_PER_TICK;
/** How often a bot notes where opponents linger, and drops what it keeps only briefly. */
export const SAMPLE_TICKS = 30;
/** A message is heard this long after it is posted, and the next is posted then. */
export const RADIO_TICKS = 30;
/** The same on the crowded channels of a large team. */
const LOCAL_RADIO_TICKS = 60;
export const FORGET_TICKS = 180;

/** What the bots' systems may touch: the walls, and their own senses, memories and plans. Never the true world. */
export interface Minds extends Memories {
  readonly clock: { readonly tick: number };
  readonly terrain: Terrain;
  readonly sectors: SectorMap;
  readonly landmarks: Int32Array;
  readonly skill: Skill;
  /** By entity. */
  readonly brainOf: readonly Brain[];

  readonly bots: Int32Array;
  readonly looking: Rota;
  readonly sampling: Rota;
  readonly talking: Rota;
  readonly forgetting: Rota;

  readonly Senses: Senses;
  readonly Visit: Visits;
  readonly Radio: Radio;
  readonly Goal: Goals;
  readonly Route: Routes;
  readonly Combat: Combat;
  readonly Footwork: Footwork;
  readonly Tip: Tips;
  readonly Errand: Errands;
  readonly Intent: Commands;
  readonly random: RandomStreams;

  // Working space, used by one bot at a time.
  readonly view: Viewpoint;
  readonly paths: PathFinder;
  readonly travel: Travel;
  readonly option: GoalOption;
  readonly imaginedGear: Gear;
  readonly gainByItem: Float64Array;
  readonly outlook: Outlook;
}

export function createMinds(
  world: World,
  { grid, sectorOf, sectorNames }: Terrain,
  sectors: SectorMap,
  seats: readonly FighterSeat[],
  brainOfSide: readonly Brain[],
  skill: Skill,
): Minds {
  // A copy of the three fields, so that an arena's items cannot be reached through it.
  const terrain = { grid, sectorOf, sectorNames };
  const size = seats.length + 1;
  const Radio = mindComponent(world, createRadio(seats));
  const memories = createMemories(world, terrain, sectors, seats);
  const components = {
    Senses: mindComponent(world, createSenses(size)),
    Visit: mindComponent(world, createVisits(size)),
    Goal: mindComponent(world, createGoals(size)),
    Route: mindComponent(world, createRoutes(size)),
    Combat: mindComponent(world, createCombat(size)),
    Footwork: mindComponent(world, createFootwork(size)),
    Tip: mindComponent(world, createTips(size)),
    Errand: mindComponent(world, createErrands(size)),
    Intent: mindComponent(world, createCommands(size)),
    Radio,
  };
  for (const part of ['gear', 'shot', 'pickup'] as const) mindComponent(world, components.Senses[part]);

  const brainOf = [
    brainOfSide[0],
    ...seats.map(({ side, personality }) => withPersonality(brainOfSide[side], personality, skill)),
  ];
  const tables = memories.stores.map(({ table }) => table);
  for (const { entity, human } of seats) {
    if (human) continue;
    addComponents(world.ecs, entity, [...Object.values(components), ...tables]);
    const keptPerMinute = 1 - (brainOf[entity].forgetPerMinute ?? skill.forgetPerMinute);
    for (const { table, tenacity } of memories.stores) {
      table.forgetPerMinute[entity] = 1 - power(keptPerMinute, 1 / tenacity);
      table.misrememberChance[entity] = brainOf[entity].misrememberChance ?? skill.misrememberChance;
    }
  }
  const bots = entitiesWith(world, [components.Senses, memories.RoomMemory, components.Goal, components.Route]);
  const onRadio = (isLocal: number): Int32Array => bots.filter((bot) => Radio.isLocal[bot] === isLocal);

  return {
    clock: world,
    terrain,
    sectors,
    landmarks: placeLandmarks(terrain, sectors),
    skill,
    brainOf,
    bots,
    looking: createRota(bots, LOOK_TICKS),
    sampling: createRota(bots, SAMPLE_TICKS),
    talking: joinRotas(createRota(onRadio(0), RADIO_TICKS), createRota(onRadio(1), LOCAL_RADIO_TICKS)),
    forgetting: createRota(bots, FORGET_TICKS),
    ...memories,
    ...components,
    ...mindComponent(world, { random: createStreams(world, 'bots', size) }),
    view: new Viewpoint(grid, EYESIGHT),
    paths: new PathFinder(grid),
    travel: new Travel(terrain, sectors, sectorsToWeigh(seats.length)),
    option: { kind: 0, subject: 0, cell: 0, gain: NaN, chance: NaN, danger: NaN, travelSeconds: NaN, waitSeconds: NaN },
    imaginedGear: createGear(1),
    gainByItem: new Float64Array(8),
    outlook: new Outlook(sectorsToWeigh(seats.length), memories.FoeMemory.capacity, sectors),
  };
}

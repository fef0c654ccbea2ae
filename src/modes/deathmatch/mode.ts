import { loadBots, saveBots, type BotMemory, type LastingMemory } from '../../ai/bot-memory.ts';
import { schedule, type Game, type Mode, type Setup } from '../../engine/mode.ts';
import { createWorld, TICKS_PER_SECOND } from '../../engine/world.ts';
import { arenaScope, type Arena } from '../../level/arena.ts';
import { furnish } from '../../level/furnish.ts';
import { expectLevel, type Level } from '../../level/level.ts';
import { mapSectors } from '../../level/sector-map.ts';
import { ageMemories, forgetRecords } from './bots/ageing.ts';
import { aim } from './bots/aim.ts';
import { attend } from './bots/attend.ts';
import type { Brain } from './bots/brain.ts';
import { decide } from './bots/decide.ts';
import { createMinds, type Minds } from './bots/minds.ts';
import { createPerception, perceive } from './bots/perceive.ts';
import { rememberFoes } from './bots/remember-foes.ts';
import { rememberItems } from './bots/remember-items.ts';
import { rememberOpponents } from './bots/remember-opponents.ts';
import { logSectorVisits } from './bots/remember-rooms.ts';
import { share } from './bots/share.ts';
import { steer } from './bots/steer.ts';
import { tuneRadios } from './bots/tune-radio.ts';
import { guestBrain, parseBrain } from './brains/parse-brain.ts';
import { callOut } from './comms/call-outs.ts';
import { closeTips, hearPings } from './comms/pings.ts';
import { remark } from './comms/remarks.ts';
import { createComms, type Comms } from './comms/state.ts';
import { netplay } from './online/netplay.ts';
import { dealSeats, type FighterSeat } from './roster.ts';
import { layTrail, MAX_LAG_TICKS } from './rules/lag.ts';
import { collide, measureStalls, move } from './rules/movement.ts';
import { pickUp } from './rules/pickups.ts';
import { damage, fire } from './rules/shooting.ts';
import { respawn } from './rules/spawning.ts';
import { createRules, type Rules } from './rules/state.ts';
import { withScores } from './score-ledger.ts';
import { deathmatchSettings, type DeathmatchSettings } from './settings.ts';
import { SKILLS } from './tuning.ts';

/** A deathmatch under way: `state` is the true world, and `minds` all that the bots know of it. */
export interface Deathmatch extends Game<BotMemory> {
  readonly settings: DeathmatchSettings;
  readonly seats: readonly FighterSeat[];
  readonly lastTick: number;
  readonly state: Rules;
  readonly minds: Minds;
  /** Absent where no person can be listening. */
  readonly comms: Comms | undefined;
}

function memoryScope(level: Level | undefined): string {
  return arenaScope('deathmatch', expectLevel(level, 'arena'));
}

/** Gives a brain that is not built in, or undefined for a name that is not its own. */
export type GuestBrains = (spec: string, arena: Arena) => Brain | undefined;

export function createDeathmatch(
  { seed, level, settings, memories }: Setup<DeathmatchSettings, BotMemory>,
  guestBrains?: GuestBrains,
): Deathmatch {
  const bare = expectLevel(level, 'arena');
  const dealt = dealSeats(settings);
  const sectors = mapSectors(bare);
  const arena = furnish(bare, sectors, settings.layoutSeed ?? seed, dealt.length);
  const brains = settings.sides.map(
    ({ brain, guest }) =>
      guestBrains?.(brain, arena) ?? (guest ? guestBrain(arena) : parseBrain(brain, arena, settings.freeForAll)),
  );
  const world = createWorld(seed, 1024 + 4 * dealt.length);
  const state = createRules(
    world,
    arena,
    dealt.map(({ team }) => team),
    settings.online ? MAX_LAG_TICKS + 1 : 0,
  );
  const seats = dealt.map((seat, index) => ({ ...seat, entity: state.fighters[index] }));
  const minds = createMinds(world, arena, sectors, seats, brains, SKILLS[settings.difficulty]);
  const comms = settings.online || seats.some(({ human }) => human) ? createComms(state, minds, seats) : undefined;
  const lasting: LastingMemory = {
    scope: memoryScope(arena),
    title: arena.title,
    seats,
    tables: Object.fromEntries(minds.stores.filter((store) => store.lasting).map((store) => [store.name, store])),
  };
  // A brain with no lasting memory must not wipe what is stored under its seat's callsign.
  const keepers = new Set(seats.filter(({ side }) => brains[side].lasting).map(({ name }) => name));
  // Nor is a person's stand-in kept under their name.
  for (const person of settings.people ?? []) if (person !== null) keepers.delete(person);
  const isKept = ({ bot }: BotMemory): boolean => keepers.has(bot);
  loadBots(lasting, memories.filter(isKept));
  respawn(state);
  world.restoreHooks.push(() => ageMemories(minds));

  const lastTick = Math.max(1, Math.round(settings.minutes * 60 * TICKS_PER_SECOND));
  const reachesLimit = (kills: number): boolean => kills >= settings.fragLimit;
  const game: Deathmatch = {
    world,
    settings,
    seats,
    lastTick,
    state,
    minds,
    comms,
    Command: state.Command,
    Intent: minds.Intent,
    rules: schedule(state, {
      move,
      collide,
      ...(settings.online && { layTrail }),
      fire,
      damage,
      pickUp,
      respawn,
      measureStalls,
    }),
    bots: [
      ...schedule(createPerception(state, minds), { perceive, tuneRadios }),
      ...schedule(minds, { ageMemories, logSectorVisits, rememberItems, rememberOpponents, rememberFoes }),
      ...schedule(minds, { forgetRecords, share }),
      ...(comms ? schedule(comms, { hearPings, closeTips, callOut, remark }) : []),
      ...schedule(minds, { attend, decide, steer, aim }),
    ],
    isOver: () => world.tick >= lastTick || (settings.fragLimit > 0 && state.teamKills.some(reachesLimit)),
    saveMemories: () => withScores(game, memories, saveBots(lasting).filter(isKept)),
  };
  return game;
}

/** The arena shooter, for `new Match`. Its level is an arena. */
export const deathmatch: Mode<DeathmatchSettings, BotMemory, Deathmatch> = {
  name: 'deathmatch',
  rulesVersion: 1,
  settings: deathmatchSettings,
  memoryScope,
  create: (setup) => createDeathmatch(setup),
  netplay,
};

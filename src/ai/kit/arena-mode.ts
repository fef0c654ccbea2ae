import * as z from 'zod/mini';
import { schedule, type Game, type Mode } from '../../engine/mode.ts';
import { createWorld, TICKS_PER_SECOND } from '../../engine/world.ts';
import { arenaScope } from '../../level/arena.ts';
import { furnish } from '../../level/furnish.ts';
import { expectLevel, type Level } from '../../level/level.ts';
import { mapSectors } from '../../level/sector-map.ts';
import { namingOf } from '../../memory/saving.ts';
import { loadBots, saveBots, type BotMemory, type LastingMemory } from '../bot-memory.ts';
import { Crew, type CrewOptions } from './crew.ts';
import { createFloor, move, type Floor } from './floor.ts';
import { age, perceive, plan, setClock, share, steer } from './systems.ts';

const NAMES = 'Alder Birch Cedar Dock Elm Fern Gorse Hazel Iris Juniper Kelp Larch Moss Nettle Oak Pine'.split(' ');
export const MAX_TEAM_SIZE = NAMES.length / 2;
/** A bare map is always furnished alike, so that what the bots learn of it still holds next time. */
const LAYOUT_SEED = 1;

/** The settings of every `arenaMode`. */
export interface ArenaSettings {
  /** Players in each team, from 1 to 8; 3 by default. */
  size: number;
  /** 3 by default. */
  minutes: number;
  /** Whether a person has the first seat of team 0. */
  human: boolean;
  /** The share of unrefreshed records that a bot loses in a minute; 0.05 by default. */
  forget: number;
}

const settings: z.ZodMiniType<ArenaSettings> = z.strictObject({
  size: z._default(z.int().check(z.minimum(1), z.maximum(MAX_TEAM_SIZE)), 3),
  minutes: z._default(z.number().check(z.positive(), z.maximum(600)), 3),
  human: z._default(z.boolean(), false),
  forget: z._default(z.number().check(z.minimum(0), z.maximum(1)), 0.05),
});

/** What `arenaMode` needs to know of a game. */
export interface ArenaModeDefinition<State extends Floor, Fact extends string, Goal extends string> extends CrewOptions<
  Fact,
  Goal
> {
  /** Names the mode in links, replays and stored memories. */
  readonly name: string;
  /** Raise it whenever the same commands would give another result, so that old replays are refused. */
  readonly rulesVersion: number;
  /** How many bodies there are besides the players. */
  readonly props: number;
  /** Adds the mode's own components, and puts the bodies in place. */
  setUp(floor: Floor): State;
  /** Run in this order each tick, after the players have moved. */
  readonly rules: Record<string, (state: State) => void>;
  /** Run in this order each tick, after the bots have looked round. They `note` what is seen and `offer` goals. */
  readonly bots: Record<string, (crew: Crew<NoInfer<Fact>, NoInfer<Goal>>) => void>;
  /** Ends a match before its time is up. */
  isWon?(state: State): boolean;
}

/** A match of an `arenaMode`. */
export interface ArenaGame<State extends Floor = Floor> extends Game<BotMemory> {
  readonly state: State;
  readonly crew: Crew;
  readonly lastTick: number;
}

/** Makes a mode for two teams that walk an arena, whose bots see, remember, forget, share and find their way. */
export function arenaMode<State extends Floor, Fact extends string, Goal extends string>(
  definition: ArenaModeDefinition<State, Fact, Goal>,
): Mode<ArenaSettings, BotMemory, ArenaGame<State>> {
  const { name, rulesVersion } = definition;
  const memoryScope = (level: Level | undefined): string => arenaScope(name, expectLevel(level, 'arena'));
  return {
    name,
    rulesVersion,
    settings,
    memoryScope,
    create({ seed, level, memories, settings: { size, minutes, human, forget } }) {
      const bare = expectLevel(level, 'arena');
      const sectors = mapSectors(bare);
      const arena = furnish(bare, sectors, LAYOUT_SEED, 2 * size);
      const world = createWorld(seed);
      const players = NAMES.slice(0, 2 * size).map((bot, seat) => {
        const isPerson = human && seat === 0;
        return { name: isPerson ? 'You' : bot, team: seat % 2, human: isPerson };
      });
      const floor = createFloor(world, arena, players, definition.props);
      const state = definition.setUp(floor);
      const crew = new Crew(world, arena, sectors, floor, definition);
      const rooms = { table: crew.Memory, places: namingOf(arena.sectorNames) };
      const { seats } = floor;
      const lasting: LastingMemory = { scope: memoryScope(arena), title: arena.title, seats, tables: { rooms } };
      const lastTick = Math.ceil(minutes * 60 * TICKS_PER_SECOND);
      crew.Memory.forgetPerMinute.fill(forget);
      loadBots(lasting, memories);
      world.restoreHooks.push(() => setClock(crew));
      return {
        world,
        seats,
        state,
        crew,
        lastTick,
        Command: floor.Command,
        Intent: crew.Intent,
        rules: [...schedule(floor, { move }), ...schedule(state, definition.rules)],
        bots: [
          ...schedule({ floor, crew }, { perceive }),
          ...schedule(crew, { age }),
          ...schedule(crew, definition.bots),
          ...schedule(crew, { share, plan, steer }),
        ],
        isOver: () => world.tick >= lastTick || (definition.isWon?.(state) ?? false),
        saveMemories: () => saveBots(lasting),
      };
    },
  };
}

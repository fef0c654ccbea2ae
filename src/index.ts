// Running matches
export { Match, type AnyGame, type AnyMode, type MatchOptions } from './match/match.ts';
export { MODES } from './match/modes.ts';
export { formatMemoryFile, readMemoryFile } from './match/memory-file.ts';
export { formatReplayFile, readReplayFile } from './match/replay-file.ts';
export { openReplay, recordMatch, verifyReplay, type Replay, type Verification } from './match/replay.ts';
export { InputError } from './level/input-error.ts';

// The built-in modes
export { deathmatch, type Deathmatch } from './modes/deathmatch/mode.ts';
export { summarise } from './modes/deathmatch/summary.ts';
export { pong, type Pong } from './modes/pong/mode.ts';
export { breaker, type Breaker } from './modes/breaker/mode.ts';
export { tictactoe, type Tictactoe } from './modes/tictactoe/mode.ts';

// Brains and duels
export type { CustomBrain, Percept, Self, Thinker, Wish } from './modes/deathmatch/custom/interface.ts';
export { deathmatchWith, type CustomBrains } from './modes/deathmatch/custom/with-brains.ts';
export { defineDuel, planBouts, type Bout, type Duel, type DuelOptions } from './lab/duel.ts';
export { playBout, type BoutResult } from './lab/bout.ts';
export { scoreDuel, type DuelScore } from './lab/score.ts';

// Levels
export { expectLevel, type Level } from './level/level.ts';
export { fingerprintTerrain, type Arena, type Spot, type Terrain } from './level/arena.ts';
export { builtInLevel, listBuiltInLevels } from './level/built-in.ts';
export { importLevel, readLevel, type ImportOptions } from './level/read-level.ts';
export type { Imported } from './level/formats/imported.ts';
export { formatLevel } from './level/formats/native.ts';
export { parseScenarios, type Scenario } from './level/formats/scenarios.ts';
export { WallQuestion } from './level/formats/wall-question.ts';
export { cellAt, centreX, centreY, isOpen, type Grid } from './level/grid.ts';
export { canSee } from './level/rays.ts';
export { mapSectors, type SectorMap } from './level/sector-map.ts';

// A mode on an arena, from the kit
export { arenaMode, type ArenaGame, type ArenaModeDefinition, type ArenaSettings } from './ai/kit/arena-mode.ts';
export type { Crew, CrewOptions } from './ai/kit/crew.ts';
export { announce, gapBetween, placeAt, WALKER, type Floor } from './ai/kit/floor.ts';
export { NONE } from './memory/records.ts';

// Any other mode
export { schedule, type Game, type Mode, type Seat, type Setup, type System } from './engine/mode.ts';
export {
  createStreams,
  createWorld,
  entitiesWith,
  mindComponent,
  rulesComponent,
  spawnEntity,
} from './engine/world.ts';
export { NOBODY, restoreSnapshot, SECONDS_PER_TICK, takeSnapshot, TICKS_PER_SECOND } from './engine/world.ts';
export type { Snapshot, World } from './engine/world.ts';
export {
  createCommands,
  FULL_MOVE,
  idleCommand,
  writeCommand,
  type Command,
  type Commands,
} from './engine/commands.ts';
export { emit, eventAt, followEvents, type EventRing, type GameEvent } from './engine/events.ts';
export { createVectors, walk, type Vectors } from './engine/motion.ts';
export { loadBots, saveBots, type BotMemory, type LastingMemory } from './ai/bot-memory.ts';
export { PathFinder } from './ai/path-finder.ts';
export { createRoutes, followRoute, planRoute, type Routes } from './ai/routes.ts';

// Arithmetic that gives the same bits everywhere
export { angleOf, cosine, degrees, FULL_TURN, sine } from './math/angle.ts';
export { random, randomIndex } from './math/random.ts';
export { lengthOf } from './math/scalar.ts';

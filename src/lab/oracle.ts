import { dueOn } from '../ai/rota.ts';
import { SECONDS_PER_TICK } from '../engine/world.ts';
import type { Arena } from '../level/arena.ts';
import { cellAt } from '../level/grid.ts';
import { observe } from '../memory/observing.ts';
import type { Brain } from '../modes/deathmatch/bots/brain.ts';
import { apparentStrength } from '../modes/deathmatch/bots/strength.ts';
import { RECIPES, type Recipe } from '../modes/deathmatch/brains/built-in.ts';
import { brainName, makeBrain } from '../modes/deathmatch/brains/parse-brain.ts';
import type { Deathmatch } from '../modes/deathmatch/mode.ts';

export const ORACLE: Recipe = {
  summary: 'Cheats: senses every item and enemy through walls. The ceiling',
  faculties: ['items', 'timers', 'enemies', 'claims'],
  // Nothing is left to find out.
  taste: { ...RECIPES.memory.taste, curiosity: 0, loot: 0 },
  fleeting: ['rooms'],
  tells: [],
};

export function oracleBrain(spec: string, arena: Arena): Brain | undefined {
  if (brainName(spec) !== 'oracle') return undefined;
  return { ...makeBrain(spec, ORACLE, arena), forgetPerMinute: 0, misrememberChance: 0 };
}

/** Adds the one system that goes round `perceive`: it writes the truth into each oracle's records before it decides. */
export function withOracles(game: Deathmatch): Deathmatch {
  if (!game.minds.brainOf.some(({ name }) => name === 'oracle')) return game;
  const before = game.bots.findIndex(({ name }) => name === 'decide');
  return { ...game, bots: game.bots.toSpliced(before, 0, { name: 'reveal', run: () => reveal(game) }) };
}

function reveal(game: Deathmatch): void {
  const { clock, looking, brainOf, Goal } = game.minds;
  for (const bot of dueOn(looking, clock.tick)) {
    if (brainOf[bot].name !== 'oracle' || clock.tick < Goal.reviewTick[bot]) continue;
    if (brainOf[bot].uses.items) revealItems(game, bot);
    if (brainOf[bot].uses.enemies) revealEnemies(game, bot);
  }
}

/** Gathers from as far around as yields no more than a store can hold. */
function gatherNearest(buckets: Deathmatch['state']['bodies'], x: number, y: number, most: number): number {
  let cells = 1024;
  while (buckets.gather(x, y, cells) > most && cells > 1) cells *= 0.75;
  return buckets.gather(x, y, cells);
}

function revealItems({ world, state, minds: { ItemMemory } }: Deathmatch, bot: number): void {
  const { arena, Position, Pad, padsNearby } = state;
  const { draft, column } = ItemMemory;
  const count = gatherNearest(padsNearby, Position.x[bot], Position.y[bot], ItemMemory.capacity);
  for (const pad of padsNearby.found.subarray(0, count)) {
    draft[column.kind] = Pad.kind[pad];
    draft[column.backFrom] = draft[column.backBy] = Math.max(0, Pad.readyTick[pad] - world.tick) * SECONDS_PER_TICK;
    observe(ItemMemory, bot, cellAt(arena.grid, Position.x[pad], Position.y[pad]), 0);
  }
}

function revealEnemies({ state, minds: { FoeMemory } }: Deathmatch, bot: number): void {
  const { Position, Velocity, Fighter, Gear, bodies } = state;
  const { draft, column } = FoeMemory;
  const count = gatherNearest(bodies, Position.x[bot], Position.y[bot], 2 * FoeMemory.capacity);
  for (const other of bodies.found.subarray(0, count)) {
    if (Fighter.team[other] === Fighter.team[bot] || Fighter.alive[other] === 0) continue;
    draft[column.x] = Position.x[other];
    draft[column.y] = Position.y[other];
    draft[column.velocityX] = Velocity.x[other];
    draft[column.velocityY] = Velocity.y[other];
    draft[column.strength] = apparentStrength(Gear.health[other] + Gear.armour[other], Gear.weapon[other]);
    draft[column.life] = Fighter.deaths[other];
    observe(FoeMemory, bot, other, 0);
  }
}

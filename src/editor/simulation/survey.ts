import { followEvents } from '../../engine/events.ts';
import type { Arena } from '../../level/arena.ts';
import { cellAt } from '../../level/grid.ts';
import { Match } from '../../match/match.ts';
import { KILL, SPAWN } from '../../modes/deathmatch/events.ts';
import { deathmatch } from '../../modes/deathmatch/mode.ts';
import type { SpawnRecord } from './fairness.ts';

/** What bot matches on an arena came to so far. */
export interface Survey {
  matches: number;
  /** By cell: how many fell there. */
  readonly kills: Float32Array;
  /** By cell: how often someone walked into it. */
  readonly traffic: Float32Array;
  readonly spawns: SpawnRecord[];
}

/** A bare arena is furnished as the page furnishes it for play. */
const SETTINGS = { sides: [{ size: 4 }, { size: 4 }], minutes: 3, layoutSeed: 1 };

export function emptySurvey({ grid }: Arena): Survey {
  return {
    matches: 0,
    kills: new Float32Array(grid.open.length),
    traffic: new Float32Array(grid.open.length),
    spawns: [],
  };
}

/** Plays one more match between bots who start with no memories, and adds it to the survey. */
export function surveyMatch(arena: Arena, survey: Survey): void {
  const match = new Match(deathmatch, { level: arena, seed: ++survey.matches, settings: SETTINGS });
  const { world, fighters, Position, Fighter, arena: furnished } = match.game.state;
  const cellOf = (fighter: number): number => cellAt(arena.grid, Position.x[fighter], Position.y[fighter]);
  const spawnAt = new Map(
    furnished.spawns.map(({ x, y }, index) => [
      cellAt(arena.grid, x, y),
      (survey.spawns[index] ??= { x, y, lives: 0, kills: 0, deaths: 0, squaredScores: 0 }),
    ]),
  );

  const lives = new Map<number, { spawn: SpawnRecord; kills: number; deaths: number }>();
  const closeLife = (fighter: number): void => {
    const life = lives.get(fighter);
    if (!life) return;
    const { spawn, kills, deaths } = life;
    spawn.lives++;
    spawn.kills += kills;
    spawn.deaths += deaths;
    spawn.squaredScores += (kills - deaths) ** 2;
  };
  const openLife = (fighter: number): void => {
    closeLife(fighter);
    lives.set(fighter, { spawn: spawnAt.get(cellOf(fighter))!, kills: 0, deaths: 0 });
  };
  const { type, actor, subject, x, y } = world.events;
  const tally = (slot: number): void => {
    if (type[slot] === SPAWN) openLife(actor[slot]);
    if (type[slot] !== KILL) return;
    survey.kills[cellAt(arena.grid, x[slot], y[slot])]++;
    lives.get(actor[slot])!.kills++;
    lives.get(subject[slot])!.deaths++;
  };

  const readEvents = followEvents(world.events);
  const lastCells = fighters.map(cellOf);
  fighters.forEach(openLife);
  while (!match.game.isOver()) {
    match.step();
    readEvents(tally);
    for (let index = 0; index < fighters.length; index++) {
      const cell = cellOf(fighters[index]);
      if (cell !== lastCells[index] && Fighter.alive[fighters[index]] === 1) survey.traffic[cell]++;
      lastCells[index] = cell;
    }
  }
  fighters.forEach(closeLife);
}

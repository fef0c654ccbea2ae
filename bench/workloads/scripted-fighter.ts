import { FULL_MOVE, idleCommand, type Command } from '../../src/engine/commands.ts';
import { canSee } from '../../src/level/rays.ts';
import { angleOf } from '../../src/math/angle.ts';
import { createStream, random, randomIndex } from '../../src/math/random.ts';
import type { Deathmatch } from '../../src/modes/deathmatch/mode.ts';
import { FIRE, SPRINT } from '../../src/modes/deathmatch/tuning.ts';

/** Gives the commands of someone who changes keys about twice a second, and is always turning. */
export function wanderer(seed: number): () => Command {
  const rolls = createStream(seed, 'wanderer');
  const command = idleCommand();
  return () => {
    if (random(rolls) < 1 / 30) {
      command.moveX = (randomIndex(rolls, 0, 3) - 1) * FULL_MOVE;
      command.moveY = (randomIndex(rolls, 0, 3) - 1) * FULL_MOVE;
      command.buttons = [0, 0, SPRINT, FIRE][randomIndex(rolls, 0, 4)];
    }
    command.aim = (command.aim + 300) & 0xffff;
    return command;
  };
}

/** Aims exactly at the nearest enemy that a game shows in the open and within `cells`; undefined if there is none. */
export function aimAtEnemy({ state }: Deathmatch, fighter: number, cells: number): number | undefined {
  const { arena, fighters, Position, Fighter } = state;
  const [x, y] = [Position.x[fighter], Position.y[fighter]];
  const away = (other: number): number => Math.hypot(Position.x[other] - x, Position.y[other] - y);
  const target = [...fighters]
    .filter((other) => Fighter.alive[other] === 1 && Fighter.team[other] !== Fighter.team[fighter])
    .filter((other) => away(other) < cells && canSee(arena.grid, x, y, Position.x[other], Position.y[other]))
    .toSorted((a, b) => away(a) - away(b))
    .at(0);
  return target && angleOf(Position.x[target] - x, Position.y[target] - y) & 0xffff;
}

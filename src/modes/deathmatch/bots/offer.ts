import { rankOption } from '../../../ai/goals.ts';
import { cellAt } from '../../../level/grid.ts';
import { BODY } from '../tuning.ts';
import { FIGHT } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { warnedDanger } from './tips.ts';

/** How long the deciding bot would take to walk to a cell. */
export function secondsTo({ travel }: Minds, cell: number): number {
  return travel.cellsTo(cell) / BODY.cellsPerSecond;
}

/** Puts an option before the deciding bot. Gain and danger are on the scale of `Taste`. Unreachable cells are ignored. */
export function offer(
  minds: Minds,
  bot: number,
  kind: number,
  subject: number,
  cell: number,
  gain: number,
  chance: number,
  danger: number,
  waitSeconds: number,
): void {
  const { clock, terrain, paths, option, Senses, Goal, Tip } = minds;
  if (!paths.connects(cellAt(terrain.grid, Senses.x[bot], Senses.y[bot]), cell)) return;
  option.kind = kind;
  option.subject = subject;
  option.cell = cell;
  option.gain = gain;
  option.chance = chance;
  // A bot that is already under fire there does not stop fighting back.
  option.danger = kind === FIGHT ? danger : danger + warnedDanger(Tip, terrain, clock.tick, bot, cell);
  option.travelSeconds = secondsTo(minds, cell);
  option.waitSeconds = waitSeconds;
  rankOption(Goal, bot, option);
}

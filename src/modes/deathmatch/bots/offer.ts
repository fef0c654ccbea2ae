import { rankOption, type GoalOption } from '../../../ai/goals.ts';
import { BODY } from '../tuning.ts';
import { FIGHT } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { isWarnedOff, WARNED_DANGER } from './tips.ts';

/** How long the deciding bot would take to walk to a cell. */
export function secondsTo({ travel }: Minds, cell: number): number {
  return travel.cellsTo(cell) * (1 / BODY.cellsPerSecond);
}

/**
 * Starts the deciding bot's next option: certain, safe, and worth nothing. Fill in its terms, on the scale of `Taste`,
 * and then `offer` it. They are fields rather than arguments because a fraction passed to a call is boxed on the heap.
 */
export function consider(minds: Minds, kind: number, subject: number, cell: number): GoalOption {
  const { option } = minds;
  option.kind = kind;
  option.subject = subject;
  option.cell = cell;
  option.chance = 1;
  option.gain = option.danger = option.waitSeconds = 0;
  option.travelSeconds = secondsTo(minds, cell);
  return option;
}

/** Puts the option being considered before the bot, unless its cell cannot be reached. */
export function offer({ clock, terrain, paths, travel, option, Goal, Tip }: Minds, bot: number): void {
  if (!paths.connects(travel.startCell, option.cell)) return;
  // A bot that is already under fire there does not stop fighting back.
  if (option.kind !== FIGHT && isWarnedOff(Tip, terrain, clock.tick, bot, option.cell)) option.danger += WARNED_DANGER;
  rankOption(Goal, bot, option);
}

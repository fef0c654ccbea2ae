import { scoreTrip } from '../memory/scoring.ts';

/** The best options that a bot keeps from each decision, for whoever asks why. */
const KEPT_OPTIONS = 6;
/** The present goal scores this much more, so that a bot does not dither between near equals. */
export const LOYALTY = 1.3;
export const NO_GOAL = 0;

/** Something a bot could do. A mode numbers its own kinds from 1. */
export interface GoalOption {
  kind: number;
  /** What it is about: a sector, an item's cell or an entity, as the kind says. */
  subject: number;
  cell: number;
  gain: number;
  /** That the gain is there on arrival. */
  chance: number;
  danger: number;
  travelSeconds: number;
  waitSeconds: number;
}

const TERMS = ['score', 'gain', 'chance', 'danger', 'travelSeconds', 'waitSeconds', 'kind', 'subject', 'cell'] as const;
const WIDTH = TERMS.length;

/** What each bot is doing, and the ranked options behind it. */
export interface Goals {
  readonly kind: Uint8Array;
  readonly subject: Int32Array;
  readonly cell: Int32Array;
  /** The tick from which the bot will think again. */
  readonly reviewTick: Int32Array;
  readonly optionCount: Uint8Array;
  readonly options: Float64Array;
  /** Told of every option that is scored, also those that are not kept. */
  listener: ((option: GoalOption, score: number) => void) | undefined;
}

export function createGoals(size: number): Goals {
  return {
    kind: new Uint8Array(size),
    subject: new Int32Array(size),
    cell: new Int32Array(size),
    reviewTick: new Int32Array(size),
    optionCount: new Uint8Array(size),
    options: new Float64Array(size * KEPT_OPTIONS * WIDTH),
    listener: undefined,
  };
}

export function clearGoal(Goal: Goals, bot: number): void {
  Goal.kind[bot] = NO_GOAL;
  Goal.optionCount[bot] = Goal.reviewTick[bot] = 0;
}

function scoreOption(Goal: Goals, bot: number, option: GoalOption): number {
  const score = scoreTrip(option.gain, option.chance, option.danger, option.travelSeconds + option.waitSeconds);
  const isPresentGoal = option.kind === Goal.kind[bot] && option.subject === Goal.subject[bot];
  return isPresentGoal && score > 0 ? score * LOYALTY : score;
}

/** False if an option would be dropped unseen as it stands, so that what else counts against it need not be worked out. */
export function couldRank(Goal: Goals, bot: number, option: GoalOption): boolean {
  if (Goal.optionCount[bot] < KEPT_OPTIONS || Goal.listener !== undefined) return true;
  return scoreOption(Goal, bot, option) > Goal.options[((bot + 1) * KEPT_OPTIONS - 1) * WIDTH];
}

/** Scores an option and keeps it, in rank order, if it is among the best. */
export function rankOption(Goal: Goals, bot: number, option: GoalOption): void {
  const { options } = Goal;
  const score = scoreOption(Goal, bot, option);
  Goal.listener?.(option, score);
  const first = bot * KEPT_OPTIONS * WIDTH;
  let count = Goal.optionCount[bot];
  if (count < KEPT_OPTIONS) Goal.optionCount[bot] = ++count;
  else if (score <= options[first + (count - 1) * WIDTH]) return;
  let at = first + (count - 1) * WIDTH;
  for (; at > first && options[at - WIDTH] < score; at -= WIDTH) {
    for (let term = 0; term < WIDTH; term++) options[at + term] = options[at - WIDTH + term];
  }
  options[at] = score;
  options[at + 1] = option.gain;
  options[at + 2] = option.chance;
  options[at + 3] = option.danger;
  options[at + 4] = option.travelSeconds;
  options[at + 5] = option.waitSeconds;
  options[at + 6] = option.kind;
  options[at + 7] = option.subject;
  options[at + 8] = option.cell;
}

/** Makes the best ranked option the goal. */
export function adoptBest(Goal: Goals, bot: number): void {
  const best = bot * KEPT_OPTIONS * WIDTH;
  Goal.kind[bot] = Goal.optionCount[bot] === 0 ? NO_GOAL : Goal.options[best + 6];
  Goal.subject[bot] = Goal.options[best + 7];
  Goal.cell[bot] = Goal.options[best + 8];
}

export interface ScoredOption extends GoalOption {
  score: number;
}

/** The options of a bot's last decision, best first. */
export function listOptions(Goal: Goals, bot: number): ScoredOption[] {
  return Array.from({ length: Goal.optionCount[bot] }, (_, rank) => {
    const at = (bot * KEPT_OPTIONS + rank) * WIDTH;
    const terms = Object.fromEntries(TERMS.map((term, index) => [term, Goal.options[at + index]]));
    return terms as Record<(typeof TERMS)[number], number>;
  });
}

/** The score of the option that the bot chose; 0 without one. */
export function bestScore(Goal: Goals, bot: number): number {
  return Goal.optionCount[bot] === 0 ? 0 : Goal.options[bot * KEPT_OPTIONS * WIDTH];
}

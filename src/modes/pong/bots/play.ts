import { PROBE } from '../../../ai/ball-forecast.ts';
import { FULL_MOVE } from '../../../engine/commands.ts';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { random, randomSpread } from '../../../math/random.ts';
import { clamp } from '../../../math/scalar.ts';
import { NONE } from '../../../memory/records.ts';
import { PADDLE, type Model } from '../tuning.ts';
import type { Bot, Minds } from './minds.ts';
import { chooseShot, predictArrival } from './predict.ts';

/** A ball further off than this is judged no worse. */
const FARTHEST_SECONDS = 1.5;
/** The share of the way to its mark that a paddle covers each tick: it eases in, and never overshoots. */
const EASING = 0.3;
const DRIFT_EASING = 0.05;
/** A follower is never quite level with the ball, or two of them would pass a flat ball to and fro for ever. */
const FOLLOW_ERROR_CELLS = 0.7;
const WELL_READ_ERROR = 0.1;
/** However long a lapse was to last, a ball this close ends it, so that even then a miss is a late lunge. */
const STARTLE_TICKS = 9;

function isApproaching({ sight: { ball, Velocity, Paddle } }: Minds, paddle: number): boolean {
  return Velocity.x[ball] * Paddle.faceX[paddle] < 0;
}

/** Each ball that turns toward a bot is misjudged in a way of its own. */
function noticeBall(minds: Minds, { paddle, skill }: Bot): void {
  const { Pending, Attention } = minds;
  if (Pending.isComing[paddle] === 0) {
    const size = random(minds.random, paddle) < skill.misreadShare ? 1 : WELL_READ_ERROR;
    Attention.bias[paddle] = size * randomSpread(minds.random, paddle);
  }
  Pending.isComing[paddle] = Number(isApproaching(minds, paddle));
}

/** Works out into `Pending` where the ball will arrive, misjudging it by up to `doubt` times the bot's error. */
function look(minds: Minds, bot: Bot, doubt: number): void {
  const { Pending, Attention, forecast, sight } = minds;
  const { paddle, skill } = bot;
  noticeBall(minds, bot);
  Pending.lane[paddle] = NONE;
  Pending.arrivalY[paddle] = Pending.standY[paddle] = sight.Position.y[sight.ball];
  if (Pending.isComing[paddle] === 0 || !predictArrival(minds, paddle)) return;
  // One bias for the whole flight, shrinking as the ball nears, makes a wrong guess close in rather than jump about.
  const seconds = Math.min(FARTHEST_SECONDS, forecast.ticks * SECONDS_PER_TICK);
  const error = doubt * Attention.bias[paddle] * (skill.errorCells + skill.errorCellsPerSecond * seconds);
  Pending.arrivalY[paddle] = Pending.standY[paddle] = forecast.Position.y[PROBE];
  if (skill.aims) chooseShot(minds, bot);
  Pending.arrivalY[paddle] += error;
  Pending.standY[paddle] += error;
}

function believe({ Pending, Belief }: Minds, paddle: number): void {
  Belief.isComing[paddle] = Pending.isComing[paddle];
  Belief.arrivalY[paddle] = Pending.arrivalY[paddle];
  Belief.standY[paddle] = Pending.standY[paddle];
  Belief.lane[paddle] = Pending.lane[paddle];
}

/** Looks, acts on that look only after a delay, and then looks again. */
function guess(minds: Minds, bot: Bot): void {
  const { lookIn } = minds.Attention;
  if (lookIn[bot.paddle]-- > 0) return;
  lookIn[bot.paddle] = bot.skill.delayTicks - 1;
  believe(minds, bot.paddle);
  look(minds, bot, 1);
}

/** Chases the ball's height, predicting nothing. */
function follow(minds: Minds, bot: Bot): void {
  const { paddle, skill } = bot;
  const { Pending, Attention, sight } = minds;
  const { ball, Position, Velocity } = sight;
  noticeBall(minds, bot);
  Pending.arrivalY[paddle] = Position.y[ball] + Attention.bias[paddle] * (skill.errorCells + FOLLOW_ERROR_CELLS);
  // The lead makes up for the easing, which would otherwise leave even a fast paddle trailing.
  Pending.standY[paddle] = Pending.arrivalY[paddle] + Velocity.y[ball] / EASING;
  believe(minds, paddle);
}

/** Reads the ball rightly, but now and then stops attending. */
function lapse(minds: Minds, bot: Bot): void {
  const { lookIn, lapseLeft } = minds.Attention;
  const { paddle, skill } = bot;
  const { ball, Position, Velocity } = minds.sight;
  const isClose = Math.abs(Position.x[ball] - Position.x[paddle]) < STARTLE_TICKS * Math.abs(Velocity.x[ball]);
  if (isClose || !isApproaching(minds, paddle)) lapseLeft[paddle] = 0;
  else if (lapseLeft[paddle] > 0) lapseLeft[paddle]--;
  else if (random(minds.random, paddle) < skill.lapsesPerSecond / TICKS_PER_SECOND) {
    lapseLeft[paddle] = Math.round(skill.lapseTicks * (1 + random(minds.random, paddle)));
  }
  if (lookIn[paddle]-- > 0) return;
  lookIn[paddle] = skill.delayTicks - 1;
  look(minds, bot, 0.7);
  believe(minds, paddle);
}

const MODELS: Readonly<Record<Model, (minds: Minds, bot: Bot) => void>> = { guess, follow, lapse };

export function watchBall(minds: Minds): void {
  for (const bot of minds.bots) MODELS[bot.model](minds, bot);
}

/** Heads for the believed arrival while the ball approaches, and drifts to the centre while it leaves. */
export function steer({ bots, sight, Belief, Attention, Intent }: Minds): void {
  for (const { paddle, skill, model } of bots) {
    const y = sight.Position.y[paddle];
    const wanted = Belief.isComing[paddle]
      ? (Belief.standY[paddle] - y) * EASING
      : (sight.height / 2 - y) * DRIFT_EASING;
    const followPace = (skill.followShare * sight.physics.speed * SECONDS_PER_TICK) / PADDLE.cellsPerTick;
    const pace = Attention.lapseLeft[paddle] > 0 ? 0 : model === 'follow' ? Math.min(1, followPace) : skill.pace;
    Intent.moveY[paddle] = Math.trunc(clamp(wanted / PADDLE.cellsPerTick, -pace, pace) * FULL_MOVE);
  }
}

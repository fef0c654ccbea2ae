import { launchBall, placeBall } from '../../../engine/balls/flight.ts';
import { bulgeAt } from '../../../engine/balls/paddle.ts';
import { emit } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { Drop, isBreakable } from '../../../level/bricks.ts';
import { random, randomIndex, randomSpread } from '../../../math/random.ts';
import { CLEARED, COUNT } from '../events.ts';
import { DROPS, INTERLUDE_TICKS, LAUNCH, POINTS, SERVE_TICKS } from '../tuning.ts';
import { ballSpeed } from './balls.ts';
import { angleOffPaddle } from './bounce.ts';
import { layOut, setBrick } from './field.ts';
import { isInPlay, isWon, type Rules } from './state.ts';

/** How far from straight up a serve can go, as a part of the paddle's face. */
const SERVE_SPREAD = 0.5;

function holdBall({ court, balls, paddle }: Rules): void {
  const { Position, Paddle, paddleBow, paddleRim, ballRadius } = court;
  const gap = bulgeAt(Paddle.halfLength[paddle], paddleBow, 0) + paddleRim + ballRadius + 0.1;
  placeBall(court, balls[0], Position.x[paddle], Position.y[paddle] - gap);
}

function clearPlay({ Run, Falling, paddle }: Rules): void {
  Falling.kind.fill(Drop.none);
  Run.balls[paddle] = Run.wide[paddle] = Run.slow[paddle] = Run.fire[paddle] = 0;
}

function prepareServe(rules: Rules): void {
  rules.Run.serveIn[rules.paddle] = SERVE_TICKS;
  rules.Run.balls[rules.paddle] = 1;
  holdBall(rules);
}

export function startStage(rules: Rules, index: number): void {
  const { field, Run, Slot, paddle, dropRandom } = rules;
  const stage = rules.set.stages[index];
  const roll = (): number =>
    random(dropRandom) < DROPS.share ? DROPS.bag[randomIndex(dropRandom, 0, DROPS.bag.length)] : Drop.none;
  layOut(field, stage, stage.bricks).forEach((brick, slot) => setBrick(field, slot, brick));
  Slot.drop.set(stage.drops.some(Boolean) ? layOut(field, stage, stage.drops) : Slot.drop.map(roll));
  Slot.fuse.fill(0);
  Run.stage[paddle] = index;
  Run.bricksLeft[paddle] = field.bricks.filter(isBreakable).length;
  Run.bricksBroken[paddle] = Run.fusesLit[paddle] = Run.ticksSinceDamage[paddle] = Run.isWrecking[paddle] = 0;
  prepareServe(rules);
}

/** Keeps the ball on the paddle until the player launches it or the count runs out. */
export function serve(rules: Rules): void {
  const { world, court, balls, Command, Run, paddle, bounceRandom } = rules;
  if (Run.serveIn[paddle] === 0) return;
  holdBall(rules);
  const left = Command.buttons[paddle] & LAUNCH ? 0 : Run.serveIn[paddle] - 1;
  const ball = balls[0];
  Run.serveIn[paddle] = left;
  if (left % TICKS_PER_SECOND !== 0) return;
  emit(world.events, COUNT, paddle, ball, left / TICKS_PER_SECOND, court.Position.x[ball], court.Position.y[ball]);
  if (left === 0)
    launchBall(court, ball, angleOffPaddle(SERVE_SPREAD * randomSpread(bounceRandom, 0)), ballSpeed(rules));
}

/** Ends a stage with its last brick, and a life with its last ball. */
export function judge(rules: Rules): void {
  const { world, Run, paddle } = rules;
  if (Run.nextStageIn[paddle] > 0 && !isWon(rules) && --Run.nextStageIn[paddle] === 0) {
    startStage(rules, Run.stage[paddle] + 1);
  }
  if (!isInPlay(rules)) return;
  if (Run.bricksLeft[paddle] === 0) {
    clearPlay(rules);
    Run.stagesCleared[paddle]++;
    Run.nextStageIn[paddle] = INTERLUDE_TICKS;
    Run.score[paddle] += POINTS.stage + (isWon(rules) ? POINTS.spareLife * Run.lives[paddle] : 0);
    emit(world.events, CLEARED, paddle, paddle, Run.stage[paddle], 0, 0);
  } else if (Run.balls[paddle] === 0 && Run.lives[paddle] > 0) {
    clearPlay(rules);
    Run.livesLost[paddle]++;
    if (--Run.lives[paddle] > 0) prepareServe(rules);
  }
}

export function creditPlayer({ Run, paddle }: Rules): void {
  if (Run.wasPiloted[paddle] === 1) return;
  Run.ownScore[paddle] = Run.score[paddle];
  Run.ownStage[paddle] = Run.stage[paddle];
}

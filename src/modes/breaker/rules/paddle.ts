import { drivePaddle } from '../../../engine/balls/paddle.ts';
import { emit } from '../../../engine/events.ts';
import { Drop } from '../../../level/bricks.ts';
import { clamp } from '../../../math/scalar.ts';
import { CATCH } from '../events.ts';
import { DROPS, LIVES, PADDLE, PILOTED, POINTS } from '../tuning.ts';
import { splitBalls } from './balls.ts';
import { reachOf } from './bounce.ts';
import { isInPlay, type Rules } from './state.ts';

/** A paddle waits to grow while a ball is this close above or below it, so that it never grows round one. */
const GROWING_ROOM_CELLS = 1;

function isBallLevel({ court: { Position }, balls, Run, paddle }: Rules): boolean {
  for (let index = 0; index < Run.balls[paddle]; index++) {
    if (Math.abs(Position.y[balls[index]] - Position.y[paddle]) < GROWING_ROOM_CELLS) return true;
  }
  return false;
}

export function movePaddle(rules: Rules): void {
  const { court, Command, Run, paddle, balls } = rules;
  const { Paddle, Position, walls } = court;
  Run.isPiloted[paddle] = Number((Command.buttons[paddle] & PILOTED) !== 0);
  Run.wasPiloted[paddle] |= Run.isPiloted[paddle];
  const lacking = (Run.wide[paddle] > 0 ? PADDLE.wideHalfCells : PADDLE.halfCells) - Paddle.halfLength[paddle];
  if (lacking !== 0 && !isBallLevel(rules)) {
    Paddle.halfLength[paddle] += clamp(lacking, -PADDLE.growthPerTick, PADDLE.growthPerTick);
    Position.x[paddle] = clamp(Position.x[paddle], reachOf(court, paddle), walls.width - reachOf(court, paddle));
  }
  drivePaddle(court, Command, paddle, PADDLE.cellsPerTick, balls, isInPlay(rules) ? Run.balls[paddle] : 0);
}

function grant(rules: Rules, kind: number): void {
  const { Run, paddle } = rules;
  Run.score[paddle] += kind === Drop.points ? POINTS.pointsDrop : POINTS.drop;
  if (kind === Drop.wide) Run.wide[paddle] = DROPS.wideTicks;
  else if (kind === Drop.slow) Run.slow[paddle] = DROPS.slowTicks;
  else if (kind === Drop.fire) Run.fire[paddle] = DROPS.fireTicks;
  else if (kind === Drop.life) Run.lives[paddle] = Math.min(LIVES.most, Run.lives[paddle] + 1);
  else if (kind === Drop.multiball) splitBalls(rules);
}

export function catchDrops(rules: Rules): void {
  const { world, court, drops, Falling, Run, paddle } = rules;
  const { x, y } = court.Position;
  if (Run.wide[paddle] > 0) Run.wide[paddle]--;
  if (Run.slow[paddle] > 0) Run.slow[paddle]--;
  if (Run.fire[paddle] > 0) Run.fire[paddle]--;
  for (const drop of drops) {
    const kind = Falling.kind[drop];
    if (kind === Drop.none) continue;
    y[drop] += DROPS.cellsPerTick;
    const isLevel = Math.abs(y[drop] - y[paddle]) < DROPS.halfCells;
    if (isLevel && Math.abs(x[drop] - x[paddle]) < reachOf(court, paddle) + DROPS.halfCells) {
      Falling.kind[drop] = Drop.none;
      emit(world.events, CATCH, paddle, drop, kind, x[drop], y[drop]);
      grant(rules, kind);
    } else if (y[drop] > court.walls.height) Falling.kind[drop] = Drop.none;
  }
}

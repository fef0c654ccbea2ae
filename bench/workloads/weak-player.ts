import { PROBE } from '../../src/ai/ball-forecast.ts';
import { FULL_MOVE } from '../../src/engine/commands.ts';
import type { Match } from '../../src/match/match.ts';
import { createStream, randomSpread } from '../../src/math/random.ts';
import { clamp } from '../../src/math/scalar.ts';
import { predictArrival } from '../../src/modes/pong/bots/predict.ts';
import type { Pong } from '../../src/modes/pong/mode.ts';
import { PADDLE } from '../../src/modes/pong/tuning.ts';

export type WeakSide = 'top' | 'bottom' | 'none';

/** How far off the player can be. The weak side is the outer two fifths of the goal. */
const ERROR_CELLS = { usual: 2.2, weak: 5 };

/** Plays a Pong match to its end, with a script at the left paddle that misjudges balls to one side. */
export function playWithWeakSide(match: Match<Pong>, weakSide: WeakSide): void {
  const { minds, Command, state, seats } = match.game;
  const { Position, Velocity } = state.court;
  const { height } = state.board;
  const paddle = seats[0].entity;
  const stream = createStream(match.setup.seed, 'script');
  let [heading, bias, mark] = [0, 0, height / 2];
  while (!match.game.isOver()) {
    const vx = Velocity.x[state.ball];
    if (vx !== heading) {
      if (heading >= 0) bias = randomSpread(stream, 0);
      heading = vx;
      const isComing = vx < 0 && predictArrival(minds, paddle);
      const y = minds.forecast.Position.y[PROBE];
      const isWeak = weakSide === 'top' ? y < 0.4 * height : weakSide === 'bottom' && y > 0.6 * height;
      mark = isComing ? y + bias * (isWeak ? ERROR_CELLS.weak : ERROR_CELLS.usual) : height / 2;
    }
    Command.moveY[paddle] = clamp((mark - Position.y[paddle]) / PADDLE.cellsPerTick, -1, 1) * FULL_MOVE;
    match.step();
  }
}

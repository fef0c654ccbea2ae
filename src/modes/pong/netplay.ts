import type { Column, Netplay, Replication } from '../../engine/netplay.ts';
import { clamp } from '../../math/scalar.ts';
import { INNER_WALL, OUTER_WALL, PADDLE_HIT } from './events.ts';
import type { Pong } from './mode.ts';
import { movePaddles, playBall } from './rules/rally.ts';
import { serve } from './rules/serving.ts';
import { otherPaddle } from './rules/state.ts';
import type { PongSettings } from './settings.ts';

// A player's paddle is drawn in the present and the opponent's in the past. The ball must meet each where it is
// drawn, so it moves from the one time to the other as it crosses the board.

/** The share of the board, from the opponent's paddle, over which the ball passes from the past to the present. */
const CROSSING_SHARE = 0.6;
/** A serve's angle cannot be predicted, so the ball drops back to the past for it, over this long each way. */
const SERVE_TICKS = 30;
/** Fine enough that a predicted ball keeps to the true one's path. */
const STEPS = 2 ** 16;

function replicate({ state }: Pong): Replication {
  const { court, board, ball, Command, Rally, Tally, bounceRandom } = state;
  const { Position, Velocity, Paddle, Ahead, paddles } = court;
  const whole = (...arrays: Column['values'][]): Column[] => arrays.map((values) => ({ values }));
  const fine = (...arrays: Column['values'][]): Column[] => arrays.map((values) => ({ values, steps: STEPS }));
  const place = fine(Position.x, Position.y).map((column): Column => ({ ...column, motion: 'position' }));
  const fromOpponent = (viewer: number, x: number): number =>
    (Position.x[otherPaddle(court, viewer)] - x) * Paddle.faceX[viewer];

  return {
    groups: [
      { entities: paddles, columns: [...fine(Paddle.halfLength), ...whole(Tally.points, Tally.returns)] },
      {
        entities: paddles,
        columns: [...place, ...fine(Velocity.y)],
        isPredictedBy: (viewer, paddle) => paddle === viewer,
      },
      {
        entities: [ball],
        columns: [
          ...place,
          ...fine(Velocity.x, Velocity.y, Rally.spin, Rally.turn),
          ...whole(Rally.serveIn, Rally.server, Rally.hits, Rally.ticks, Rally.longestTicks),
          ...whole(Rally.ticksUntouched, Rally.steepBounces, Rally.lastHitter),
        ],
        isPredictedBy: () => true,
        lead(viewer) {
          const crossed = fromOpponent(viewer, Position.x[ball]) / (CROSSING_SHARE * board.width);
          return clamp(Math.min(crossed, (Rally.serveIn[ball] || Rally.ticks[ball]) / SERVE_TICKS), 0, 1);
        },
      },
    ],
    predict(viewer) {
      // A page is not told the random streams. So a serve waits for the server, and each guess at a bounce is alike.
      if (Rally.serveIn[ball] === 1) Rally.serveIn[ball]++;
      bounceRandom.fill(0);
      Ahead.known[ball] = 0;
      Command.moveY[otherPaddle(court, viewer)] = Command.buttons[otherPaddle(court, viewer)] = 0;
      movePaddles(state);
      serve(state);
      const isOpponentsToPlay =
        fromOpponent(viewer, Position.x[ball]) < 1 && Velocity.x[ball] * Paddle.faceX[viewer] > 0;
      if (!isOpponentsToPlay) playBall(state);
    },
    foresees: (viewer, { type, x }) =>
      [OUTER_WALL, INNER_WALL, PADDLE_HIT].includes(type) && fromOpponent(viewer, x) > board.width / 2,
    coast: (command) => void (command.moveY = command.buttons = 0),
  };
}

export const netplay: Netplay<PongSettings, Pong> = {
  maxPlayers: 2,
  spectatorDelaySeconds: 0,
  quickLevel: 'court',
  admit({ left, right, ...rules }) {
    const [leftBot, rightBot] = [left, right].map(({ level, model, remembers }) => ({ level, model, remembers }));
    return { ...rules, left: leftBot, right: rightBot };
  },
  introduce: ({ left, right, ...rules }, [leftPerson, rightPerson]) => ({
    ...rules,
    left: { ...left, ...(leftPerson && { person: leftPerson }) },
    right: { ...right, ...(rightPerson && { person: rightPerson }) },
  }),
  replicate,
};

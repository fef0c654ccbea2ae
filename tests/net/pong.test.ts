import { expect, test } from 'vitest';
import { playLaggedPong } from '../../bench/workloads/lagged-pong.ts';
import { SimulatedServer } from '../../bench/workloads/simulated-link.ts';
import { builtInLevel } from '../../src/index.ts';
import { pong } from '../../src/modes/pong/mode.ts';

const LAGGY = { roundTripMs: 100, jitterMs: 30 };

test('at 100 ms with jitter, the returns that a page shows are the ones that count', () => {
  const { paddle, ball, hitsShown, hitsJudged } = playLaggedPong(LAGGY, 90);
  expect(hitsJudged).toBeGreaterThan(15);
  expect(Math.abs(hitsShown - hitsJudged)).toBeLessThanOrEqual(1);
  expect(paddle.p99Cells).toBeLessThan(0.01);
  expect(ball.share).toBeLessThan(0.02);
});

test("the ball is drawn turning at the opponent's paddle, not behind it or short of it", () => {
  const server = new SimulatedServer(pong, { level: builtInLevel('court'), settings: { right: { level: 'expert' } } });
  const page = server.connect(0, LAGGY);
  const { match } = page.mirror;
  const { court, ball, Rally } = match.game.state;
  const gaps = [];
  page.play = (step) => {
    const wasLeaving = court.Velocity.x[ball] > 0;
    match.game.Command.moveY[1] = Math.sign(court.Position.y[ball] - court.Position.y[1]) * 127;
    step();
    const [dx, dy] = [court.Position.x, court.Position.y].map((axis) => axis[2] - axis[ball]);
    if (wasLeaving && court.Velocity.x[ball] < 0 && Rally.serveIn[ball] === 0)
      gaps.push([dx, Math.abs(dy) - court.Paddle.halfLength[2]]);
  };
  server.run(2400);
  expect(gaps.length).toBeGreaterThan(4);
  expect(gaps.filter(([before, beside]) => before < 0 || before > 2.5 || beside > 1.5)).toEqual([]);
});

import { FULL_MOVE, idleCommand, writeCommand } from '../../src/engine/commands.ts';
import { eventAt, followEvents } from '../../src/engine/events.ts';
import { TICKS_PER_SECOND } from '../../src/engine/world.ts';
import { builtInLevel } from '../../src/level/built-in.ts';
import { PADDLE_HIT } from '../../src/modes/pong/events.ts';
import type { Pong } from '../../src/modes/pong/mode.ts';
import { onlineMode } from '../../src/net/protocol.ts';
import { summariseCorrections, type Corrections } from './lagged-play.ts';
import { SimulatedServer, type Delay } from './simulated-link.ts';

export interface LaggedPong {
  paddle: Corrections;
  ball: Corrections;
  points: number;
  /** Hits by the players' own paddles, as their pages showed them and as the server judged them. */
  hitsShown: number;
  hitsJudged: number;
}

/** Two scripted people on Posts, each holding a key toward the ball as their page shows it. */
export function playLaggedPong(delay: Delay, seconds: number, physics: string = 'true'): LaggedPong {
  const server = new SimulatedServer(onlineMode('pong'), {
    level: builtInLevel('posts'),
    settings: { physics, points: 99 },
  });
  const corrections = { paddle: [] as number[], ball: [] as number[] };
  const hits = { hitsShown: 0, hitsJudged: 0 };
  const countHits = ({ world: { events } }: Pong, key: keyof typeof hits, paddle?: number): (() => void) => {
    const read = followEvents(events);
    return () =>
      read((slot) => {
        const { type, actor } = eventAt(events, slot);
        if (type === PADDLE_HIT && actor === (paddle ?? actor)) hits[key]++;
      });
  };
  for (const seat of [0, 1]) {
    const page = server.connect(seat, delay);
    const { mirror } = page;
    const game = mirror.match.game as Pong;
    const { court, ball } = game.state;
    const count = countHits(game, 'hitsShown', mirror.viewer);
    page.play = (step) => {
      const gap = court.Position.y[ball] - court.Position.y[mirror.viewer];
      const moveY = Math.abs(gap) < 1 ? 0 : Math.sign(gap) * FULL_MOVE;
      writeCommand(game.Command, mirror.viewer, { ...idleCommand(), moveY });
      step();
      count();
      corrections.paddle.push(mirror.correctionOf(mirror.viewer));
      corrections.ball.push(mirror.correctionOf(ball));
    };
  }
  const truth = server.match.game as Pong;
  server.run(seconds * TICKS_PER_SECOND, countHits(truth, 'hitsJudged'));
  return {
    paddle: summariseCorrections(corrections.paddle),
    ball: summariseCorrections(corrections.ball),
    points: truth.state.Tally.points.reduce((sum, points) => sum + points),
    ...hits,
  };
}

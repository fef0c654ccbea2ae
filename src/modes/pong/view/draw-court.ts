import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { BALL_HEIGHT, drawBall, drawCall, drawPaddle } from '../../../render/court/pieces.ts';
import { drawRail, RAIL_COLOUR } from '../../../render/court/scenery.ts';
import { BACKGROUND, WHITE } from '../../../render/palette.ts';
import { SERVE, SPIN } from '../tuning.ts';
import { colourOf, type Scene } from './scene.ts';

const FLASH_TICKS = 10;
const SPIN_COLOUR = 0xffe9a8;

export function drawCourt({ game, stage: { shapes }, scenery, shown, hitTick }: Scene): void {
  const { court, board } = game.state;
  const { width, height } = board;
  scenery.drawEdges(shapes);
  drawRail(shapes, 0, 0, width, 0);
  drawRail(shapes, width, height, 0, height);
  for (let y = 0.25; y < height; y++) shapes.beam.line(width / 2, y, width / 2, y + 0.5, 0.02, 0.12, RAIL_COLOUR, 0.3);
  court.paddles.forEach((paddle, side) => {
    const colour = colourOf(game, paddle);
    const flash = Math.max(0, 1 - (game.world.tick - hitTick[paddle]) / FLASH_TICKS);
    shapes.beam.line(side * width, 0, side * width, height, 0.02, 0.12, colour, 0.7);
    drawPaddle(shapes, court, shown, paddle, colour, flash);
  });
}

/** A stripe across the ball turns with it, and sparks circle it, the brighter the more it spins. */
function drawSpin({ game, stage: { shapes }, shown }: Scene, blend: number): void {
  const { ball, Rally, court } = game.state;
  const spin = Rally.spin[ball];
  const radians = 2 * Math.PI * (Rally.turn[ball] - (1 - blend) * spin * SPIN.turnsPerTick);
  const [x, y] = [shown.x[ball], shown.y[ball]];
  const size = 2 * court.ballRadius;
  shapes.ball.add(x, y, BALL_HEIGHT, radians, size * 1.06, size * 0.36, size * 1.1, BACKGROUND);
  const around = (angle: number): [number, number] => [x + Math.cos(angle) * 0.6, y + Math.sin(angle) * 0.6];
  for (const arm of [radians, radians + Math.PI]) {
    for (let piece = 0; piece < 5; piece++) {
      const [from, to] = [arm - piece * spin * 0.45, arm - (piece + 1) * spin * 0.45];
      shapes.beam.line(...around(from), ...around(to), BALL_HEIGHT, 0.13, SPIN_COLOUR, 1 - piece / 5);
    }
  }
}

export function drawPlay(scene: Scene, blend: number): void {
  const { game, stage, shown, trail } = scene;
  const { court, ball, Rally } = game.state;
  const colour = colourOf(game, Rally.lastHitter[ball]);
  trail.draw(stage.shapes, shown.x[ball], shown.y[ball], 2 * court.ballRadius, colour);
  drawBall(stage.shapes, court, shown.x[ball], shown.y[ball], colour);
  if (game.settings.spin !== 'static') drawSpin(scene, blend);
}

function keyHints({ players, controls }: Scene): string[] {
  const [left, right] = [controls.namesOf('leftUp', 'leftDown'), controls.namesOf('rightUp', 'rightDown')];
  const keys = players.length === 2 ? right : `${left}, ${right}`;
  const last = { keys: `${keys} or the mouse`, pad: right, touch: 'Drag up and down' }[controls.device];
  return players.length === 2 ? [left, last] : players.map(() => last);
}

/** The countdown and the keys before the first serve, and the score before each later one. */
export function drawCalls(scene: Scene): void {
  const { game, stage, players } = scene;
  const { board, court, ball, Rally, Tally } = game.state;
  const ticks = Rally.serveIn[ball];
  if (ticks === 0) return;
  const middleOf = (paddle: number): number => board.width * (court.Paddle.faceX[paddle] > 0 ? 0.25 : 0.75);
  const [x, y] = [board.width / 2, board.height * 0.3];
  const small = { pixels: Math.max(13, stage.camera.pixelsPerCell * 0.6), colour: WHITE };
  if (game.world.tick < SERVE.firstTicks) {
    const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
    drawCall(stage, String(seconds), x, y, WHITE, seconds - ticks / TICKS_PER_SECOND);
    keyHints(scene).forEach((hint, index) =>
      stage.labels.text(hint, middleOf(players[index]), board.height * 0.93, 1, small),
    );
    return;
  }
  for (const paddle of court.paddles) {
    const points = Tally.points[paddle];
    drawCall(stage, String(points), middleOf(paddle), y, colourOf(game, paddle), 1 - ticks / SERVE.laterTicks);
    if (points === game.settings.points - 1) stage.labels.text('Match point', middleOf(paddle), y + 3.2, 1, small);
  }
}

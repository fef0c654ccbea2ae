import { writeCommand } from '../../../engine/commands.ts';
import { followEvents } from '../../../engine/events.ts';
import { PaddleControl } from '../../../input/paddle-control.ts';
import type { Point } from '../../../render/camera.ts';
import { BALL_HEIGHT, celebrate } from '../../../render/court/pieces.ts';
import type { Devices, GameView } from '../../../render/mode-view.ts';
import type { Pong } from '../mode.ts';
import { drawCalls, drawCourt, drawPlay } from './draw-court.ts';
import { showEvent } from './happenings.ts';
import { describeHud, describeStandings } from './hud.ts';
import { PongMinds } from './minds-view.ts';
import { colourOf, createScene } from './scene.ts';

export function mountPong(game: Pong, devices: Devices, players: readonly number[]): GameView {
  const scene = createScene(game, devices, players);
  const { stage, controls, shown, trail } = scene;
  const { world, board, court, ball, Rally, Tally } = game.state;
  const minds = new PongMinds(scene);
  const readEvents = followEvents(world.events);
  const shareOfTrack = (pointer: Point): number => stage.camera.toFloor(pointer, BALL_HEIGHT).y / board.height;
  // The mouse goes to a lone player, or to the one on the right.
  const hands = players.map(
    (paddle) => new PaddleControl(controls, 'moveY', paddle === players.at(-1) ? shareOfTrack : undefined),
  );

  return {
    minds,
    beforeTick() {
      shown.beforeTick();
      trail.add(court.Position.x[ball], court.Position.y[ball]);
      const keys = [controls.axis('leftUp', 'leftDown'), controls.axis('rightUp', 'rightDown')];
      players.forEach((paddle, index) => {
        const pressed = players.length === 1 ? Math.sign(keys[0] + keys[1]) : keys[index];
        writeCommand(game.Command, paddle, hands[index].read(pressed));
      });
    },
    afterTick() {
      readEvents((slot) => showEvent(scene, slot));
      if (Rally.serveIn[ball] > 0) trail.clear();
    },
    afterSeek() {
      shown.beforeTick();
      trail.clear();
      scene.hitTick.fill(-Infinity);
    },
    draw(blend, seconds) {
      shown.update(blend);
      stage.camera.fit(board.width, board.height + 1, seconds);
      drawCourt(scene);
      if (minds.focus) minds.draw(minds.focus);
      if (game.isOver()) {
        const winner = court.paddles.find((paddle) => Tally.points[paddle] === game.settings.points)!;
        if (!minds.focus) celebrate(stage, court, colourOf(game, winner), seconds);
        return;
      }
      drawPlay(scene, blend);
      drawCalls(scene);
    },
    hud: () => describeHud(game),
    standings: () => describeStandings(game, players),
  };
}

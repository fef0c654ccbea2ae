import { copyCommand, writeCommand } from '../../../engine/commands.ts';
import { followEvents } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { PaddleControl } from '../../../input/paddle-control.ts';
import { BALL_HEIGHT, celebrate } from '../../../render/court/pieces.ts';
import type { Devices, GameView } from '../../../render/mode-view.ts';
import type { Breaker } from '../mode.ts';
import { LAUNCH } from '../tuning.ts';
import { drawCalls, drawField, drawPlay } from './draw-field.ts';
import { showEvent } from './happenings.ts';
import { HighScores } from './high-scores.ts';
import { describeHud, describeStandings } from './hud.ts';
import { BreakerMinds } from './minds-view.ts';
import { createScene, PLAYER_COLOUR } from './scene.ts';

export function mountBreaker(game: Breaker, devices: Devices, players: readonly number[]): GameView {
  const scene = createScene(game, devices, players.length > 0);
  const { stage, controls, shown, trails, isPlayed } = scene;
  const { world, court, balls, Run, paddle } = game.state;
  const { width, height } = court.walls;
  const minds = new BreakerMinds(scene);
  const highScores = new HighScores(game, devices.shelf, isPlayed && !devices.isRehearsal);
  const hand = new PaddleControl(controls, 'moveX', (pointer) => stage.camera.toFloor(pointer, BALL_HEIGHT).x / width);
  const readEvents = followEvents(world.events);

  const command = (): void => {
    const own = hand.read(controls.axis('left', 'right'));
    if (controls.wasPressed('launch')) own.buttons |= LAUNCH;
    const handsOver = (Run.isPiloted[paddle] === 1) !== controls.wasPressed('autopilot');
    if (handsOver) copyCommand(game.Intent, game.Command, paddle);
    else writeCommand(game.Command, paddle, own);
  };

  return {
    minds,
    beforeTick() {
      shown.beforeTick();
      for (const ball of balls.subarray(0, Run.balls[paddle])) {
        if (Run.serveIn[paddle] === 0) trails[ball].add(court.Position.x[ball], court.Position.y[ball]);
      }
      if (isPlayed) command();
    },
    afterTick() {
      readEvents((slot) => showEvent(scene, slot));
      if (world.tick % TICKS_PER_SECOND === 0 || game.isOver()) highScores.save();
    },
    afterSeek() {
      shown.beforeTick();
      for (const trail of trails) trail.clear();
      scene.brickHitTick.fill(-Infinity);
      scene.paddleHitTick = scene.lifeLostTick = -Infinity;
    },
    draw(blend, seconds) {
      shown.update(blend);
      stage.camera.fit(width + 2, height + 0.5, seconds);
      drawField(scene, minds.focus && ((slot) => minds.tintOf(slot)));
      drawPlay(scene);
      if (Run.nextStageIn[paddle] > 0) celebrate(stage, court, PLAYER_COLOUR, seconds);
      if (game.isOver()) return;
      if (minds.focus) minds.draw();
      drawCalls(scene);
    },
    hud: () => describeHud(scene, highScores),
    standings: () => describeStandings(scene, highScores),
  };
}

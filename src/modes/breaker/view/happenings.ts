import type { Recipe } from '../../../audio/speaker.ts';
import { Brick } from '../../../level/bricks.ts';
import { COUNT_SOUNDS, LOST_SOUND, WON_SOUND } from '../../../audio/calls.ts';
import { RAIL_COLOUR } from '../../../render/court/scenery.ts';
import { brickColour, DROP_LOOKS } from '../../../render/level-colours.ts';
import { WHITE } from '../../../render/palette.ts';
import { BALL_LOST, BLAST, BOUNCE, BRICK_BROKEN, BRICK_HIT, CATCH, CLEARED, COUNT, PADDLE_HIT } from '../events.ts';
import { colourOfBrick, DANGER_COLOUR, PLAYER_COLOUR, type Scene } from './scene.ts';

const SOUNDS = {
  bounce: [0.5, 0, 226, 0, 0.01, 0.05, 1, 0.6],
  paddle: [0.9, 0, 330, 0, 0.03, 0.09, 1, 0.4],
  hit: [0.6, 0, 440, 0, 0.01, 0.06, 2, 1.2],
  blast: [1.3, 0.05, 80, 0, 0.06, 0.35, 4, 1.6, -1, 0, 0, 0, 0, 1.2, 0, 0.3],
  catch: [0.7, 0, 620, 0, 0.07, 0.18, 1, 1.4, 0, 0, 310, 0.05, 0.1],
  dropped: [0.4, 0, 180, 0, 0.02, 0.12, 1, 1, -3],
} satisfies Record<string, Recipe>;
/** A pentatonic scale, one note a row, that climbs toward the ceiling. */
const BREAKS: readonly Recipe[] = [1568, 1319, 1175, 1047, 880, 784, 659, 587, 523].map((hertz) => [
  0.6,
  0,
  hertz,
  0,
  0.02,
  0.14,
  1,
  1.6,
]);

export function showEvent(scene: Scene, slot: number): void {
  const { game, speaker, trails } = scene;
  const { effects, labels } = scene.stage;
  const { events, tick } = game.world;
  const [type, actor, subject, value] = [events.type, events.actor, events.subject, events.value].map((of) => of[slot]);
  const [x, y] = [events.x[slot], events.y[slot]];
  const play = (sound: Recipe): void => speaker.play(sound, 1, x / game.state.field.walls.width - 0.5);

  if (type === BOUNCE || type === PADDLE_HIT || type === BRICK_HIT) trails[actor].add(x, y);
  if (type === BOUNCE) {
    play(SOUNDS.bounce);
    effects.burst(x, y, RAIL_COLOUR, 4, 4, 0.09);
  } else if (type === PADDLE_HIT) {
    play(SOUNDS.paddle);
    scene.paddleHitTick = tick;
    effects.ripple(x, y, PLAYER_COLOUR, 2.2, 0.22);
  } else if (type === BRICK_HIT) {
    play(SOUNDS.hit);
    scene.brickHitTick[subject] = tick;
    effects.burst(x, y, colourOfBrick(scene, subject, value), 6, 5, 0.12);
  } else if (type === BRICK_BROKEN) {
    const colour = colourOfBrick(scene, subject, value);
    play(value === Brick.unbreakable ? SOUNDS.blast : BREAKS[Math.floor(y) % BREAKS.length]);
    for (const side of [-0.5, 0.5]) effects.burst(x + side, y, colour, 8, 7, 0.22);
    effects.flash(x, y, colour, 5, 0.25);
  } else if (type === BLAST) {
    play(SOUNDS.blast);
    effects.flash(x, y, brickColour(Brick.explosive, 0), 12, 0.35);
    effects.ripple(x, y, WHITE, 5, 0.3);
  } else if (type === CATCH) {
    const { label, colour } = DROP_LOOKS[value];
    play(SOUNDS.catch);
    effects.ripple(x, y, colour, 5, 0.35);
    effects.start(1, (left, age) =>
      labels.text(label, x, y - 1 - (effects.isCalm ? 0 : 2 * age), 1, { pixels: 20, colour, opacity: left }),
    );
  } else if (type === BALL_LOST) {
    play(value === 1 ? LOST_SOUND : SOUNDS.dropped);
    trails[actor].clear();
    effects.burst(x, y, DANGER_COLOUR, value === 1 ? 50 : 8, value === 1 ? 13 : 5, 0.18);
    if (value === 1) scene.lifeLostTick = tick;
  } else if (type === CLEARED) {
    speaker.play(WON_SOUND);
    for (const trail of trails) trail.clear();
  } else if (type === COUNT) {
    speaker.play(COUNT_SOUNDS[Number(value === 0)]);
  }
}

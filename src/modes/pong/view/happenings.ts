import type { SoundSlot } from '../../../audio/sound-slots.ts';
import type { Recipe } from '../../../audio/speaker.ts';
import { drawCall } from '../../../render/court/pieces.ts';
import { RAIL_COLOUR } from '../../../render/court/scenery.ts';
import { WHITE } from '../../../render/palette.ts';
import { COUNT, INNER_WALL, LET, NUDGE, OUTER_WALL, PADDLE_HIT, POINT } from '../events.ts';
import { colourOf, type Scene } from './scene.ts';
import { SOUND_SLOTS } from './sounds.ts';

const SOUNDS = {
  count: [0.5, 0, 440, 0, 0.05, 0.1],
  serve: [0.6, 0, 880, 0, 0.06, 0.15],
  won: [0.8, 0, 523, 0, 0.14, 0.25, 1, 1.2, 0, 0, 261, 0.08],
  lost: [1, 0, 150, 0, 0.1, 0.35, 2, 1.5, -1.5, 0, 0, 0, 0, 0.4],
} satisfies Record<string, Recipe>;
const NUDGE_COLOUR = 0xffd84d;

/** Gives one event its effect and its sound. With two players or none, the left paddle counts as one's own. */
export function showEvent({ game, players, stage, speaker, trail, hitTick, ownSounds }: Scene, slot: number): void {
  const { effects } = stage;
  const { events, tick } = game.world;
  const { board, court } = game.state;
  const [type, actor, x, y] = [events.type[slot], events.actor[slot], events.x[slot], events.y[slot]];
  const isOwn = actor === (players[0] ?? court.paddles[0]);
  const colour = colourOf(game, actor);
  const play = (sound: SoundSlot): void => speaker.play(ownSounds.get(sound) ?? sound.recipe, 1, x / board.width - 0.5);

  if (type === OUTER_WALL || type === INNER_WALL) {
    play(type === OUTER_WALL ? SOUND_SLOTS.outerWall : SOUND_SLOTS.innerWall);
    trail.add(x, y);
    effects.burst(x, y, RAIL_COLOUR, 6, 4, 0.09);
    effects.flash(x, y, RAIL_COLOUR, 4, 0.2);
  } else if (type === PADDLE_HIT) {
    play(isOwn ? SOUND_SLOTS.ownPaddle : SOUND_SLOTS.otherPaddle);
    trail.add(x, y);
    hitTick[actor] = tick;
    effects.burst(x, y, colour, 12, 6, 0.11);
    effects.ripple(x, y, colour, 2.4, 0.25);
  } else if (type === POINT) {
    speaker.play(isOwn || players.length !== 1 ? SOUNDS.won : SOUNDS.lost);
    effects.burst(x, y, colour, 60, 14, 0.2);
    effects.flash(x, y, colour, 20, 0.6);
    effects.ripple(x, y, WHITE, 9, 0.5);
  } else if (type === COUNT) {
    speaker.play(events.value[slot] === 0 ? SOUNDS.serve : SOUNDS.count);
    effects.ripple(x, y, colour, 2.5, 0.4);
  } else if (type === NUDGE) {
    effects.ripple(x, y, NUDGE_COLOUR, 2.5, 0.4);
  } else if (type === LET) {
    effects.burst(x, y, WHITE, 16, 6);
    effects.start(1.1, (left) => drawCall(stage, 'Let: no point', board.width / 2, board.height / 2, WHITE, 1 - left));
  }
}

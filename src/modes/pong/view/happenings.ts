import { COUNT_SOUNDS, LOST_SOUND, WON_SOUND } from '../../../audio/calls.ts';
import type { SoundSlot } from '../../../audio/sound-slots.ts';
import { drawCall } from '../../../render/court/pieces.ts';
import { RAIL_COLOUR } from '../../../render/court/scenery.ts';
import { WHITE } from '../../../render/palette.ts';
import { COUNT, INNER_WALL, LET, NUDGE, OUTER_WALL, PADDLE_HIT, POINT } from '../events.ts';
import { colourOf, type Scene } from './scene.ts';
import { SOUND_SLOTS } from './sounds.ts';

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
    speaker.play(isOwn || players.length !== 1 ? WON_SOUND : LOST_SOUND);
    effects.burst(x, y, colour, 60, 14, 0.2);
    effects.flash(x, y, colour, 20, 0.6);
    effects.ripple(x, y, WHITE, 9, 0.5);
  } else if (type === COUNT) {
    speaker.play(COUNT_SOUNDS[Number(events.value[slot] === 0)]);
    effects.ripple(x, y, colour, 2.5, 0.4);
  } else if (type === NUDGE) {
    effects.ripple(x, y, NUDGE_COLOUR, 2.5, 0.4);
  } else if (type === LET) {
    effects.burst(x, y, WHITE, 16, 6);
    effects.start(1.1, (left) => drawCall(stage, 'Let: no point', board.width / 2, board.height / 2, WHITE, 1 - left));
  }
}

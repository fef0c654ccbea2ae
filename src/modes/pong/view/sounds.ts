import type { SoundSlot } from '../../../audio/sound-slots.ts';

export const SOUND_SLOTS = {
  outerWall: { key: 'sound/pong/outer-wall', label: 'Outer wall', recipe: [0.8, 0, 226, 0, 0.02, 0.06, 1, 0.6] },
  innerWall: { key: 'sound/pong/inner-wall', label: 'Inner wall', recipe: [0.7, 0, 880, 0, 0.01, 0.12, 0, 1.5] },
  ownPaddle: { key: 'sound/pong/own-paddle', label: 'Own paddle', recipe: [1, 0, 494, 0, 0.03, 0.09, 1, 0.4] },
  otherPaddle: {
    key: 'sound/pong/other-paddle',
    label: "Opponent's paddle",
    recipe: [1, 0, 370, 0, 0.03, 0.09, 1, 0.4],
  },
} satisfies Record<string, SoundSlot>;

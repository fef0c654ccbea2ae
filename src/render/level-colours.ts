import type { ItemKind } from '../level/arena.ts';
import { Brick, Drop } from '../level/bricks.ts';

export const ITEM_COLOUR_BY_KIND: Record<ItemKind, number> = {
  health: 0x5ee6a0,
  ammo: 0xf2c14e,
  energy: 0x4de3e0,
  armour: 0x8fb4ff,
  mega: 0xa8ff6e,
  rifle: 0xff6f8e,
  heavy: 0xd08cff,
};

export const ITEM_LETTERS: Record<ItemKind, string> = {
  health: '+',
  ammo: 'a',
  energy: 'E',
  armour: 'A',
  mega: 'M',
  rifle: 'R',
  heavy: 'H',
};

/** In the order of `BrickColour`. */
const PAINTS = [0, 0xff5d6c, 0xff9a3d, 0xffd84d, 0x5ee68a, 0x4de3e0, 0x5b9dff, 0xb98cff, 0xe9eefb];
const BY_HITS = [0, 0x5b9dff, 0x4de3e0, 0x5ee68a, 0xc5e063, 0xffd84d, 0xff9a3d, 0xff5d6c, 0xff6fae, 0xb98cff];
const UNBREAKABLE = 0x59627d;
const EXPLOSIVE = 0xff7a2f;

export function brickColour(brick: number, colour: number): number {
  if (brick === Brick.unbreakable) return UNBREAKABLE;
  return PAINTS[colour] || (brick === Brick.explosive ? EXPLOSIVE : BY_HITS[brick]);
}

export const DROP_LOOKS: Readonly<Record<number, { letter: string; label: string; colour: number }>> = {
  [Drop.wide]: { letter: 'W', label: 'Wide', colour: 0x5b9dff },
  [Drop.multiball]: { letter: 'M', label: 'Multiball', colour: 0xb98cff },
  [Drop.slow]: { letter: 'S', label: 'Slow', colour: 0x4de3e0 },
  [Drop.fire]: { letter: 'F', label: 'Fire', colour: 0xff7a2f },
  [Drop.life]: { letter: '♥', label: 'Extra life', colour: 0xff6fae },
  [Drop.points]: { letter: '★', label: 'Bonus', colour: 0xffd84d },
};

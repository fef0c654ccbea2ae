import { dueOn } from '../../../ai/rota.ts';
import { NOBODY } from '../../../engine/world.ts';
import type { Perception } from './perceive.ts';
import { MAX_MATES } from './radio.ts';

const LOCAL_RADIO = { rangeCells: 24, mates: 3 };

/** Puts each bot of a large team on a channel with the teammates nearest to it, whose news is the news it can use. */
export function tuneRadios({ rules: { world, Position, Fighter, bodies }, minds }: Perception): void {
  const { mates, isLocal } = minds.Radio;
  const { found } = bodies;
  for (const bot of dueOn(minds.talking, world.tick)) {
    if (isLocal[bot] === 0) continue;
    const near = bodies.gatherAround(bot, LOCAL_RADIO.rangeCells);
    let left = 0;
    for (let index = 0; index < near; index++) {
      const other = found[index];
      if (other !== bot && isLocal[other] === 1 && Fighter.team[other] === Fighter.team[bot]) found[left++] = other;
    }
    for (let slot = bot * MAX_MATES; slot < bot * MAX_MATES + LOCAL_RADIO.mates; slot++) {
      let nearest = 0;
      for (let index = 0, least = Infinity; index < left; index++) {
        const dx = Position.x[found[index]] - Position.x[bot];
        const dy = Position.y[found[index]] - Position.y[bot];
        if (dx * dx + dy * dy >= least) continue;
        least = dx * dx + dy * dy;
        nearest = index;
      }
      mates[slot] = left > 0 ? found[nearest] : NOBODY;
      if (left > 0) found[nearest] = found[--left];
    }
  }
}

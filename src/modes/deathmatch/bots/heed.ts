import { PING_KINDS } from '../buttons.ts';
import { HEED } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { consider, offer } from './offer.ts';

/** Times the worth to the bot of the item that it wants most: a teammate's call comes before most errands. */
const CALL_WORTH = 1.5;
/** In units of strength, for a bot that wants no item. */
const LEAST_WORTH = 2;
const BELIEF = 0.8;

/** Offers to go where a teammate has pinged enemies or supplies, once no enemy is at hand. */
export function proposeHeeding(minds: Minds, bot: number): void {
  const { clock, Combat, Tip, gainByItem } = minds;
  if (clock.tick >= Tip.untilTick[bot] || PING_KINDS[Tip.kind[bot]] === 'danger' || Combat.inView[bot] === 1) return;
  const option = consider(minds, HEED, Tip.teller[bot], Tip.cell[bot]);
  option.gain = Math.max(LEAST_WORTH, CALL_WORTH * Math.max(...gainByItem));
  option.chance = BELIEF;
  offer(minds, bot);
}

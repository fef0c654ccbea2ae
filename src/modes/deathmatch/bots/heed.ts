import { PING_KINDS } from '../buttons.ts';
import { HEED } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { offer } from './offer.ts';

/** In units of strength. A teammate's call comes before most errands, and after a fight at hand. */
const CALL_WORTH = 2;
/** Times the worth to the bot of the item that it wants most, since the ping does not say what is there. */
const SUPPLIES_WORTH = 1.5;
const BELIEF = 0.8;

/** Offers to go where a teammate has pinged enemies or supplies. */
export function proposeHeeding(minds: Minds, bot: number): void {
  const { clock, Tip, gainByItem } = minds;
  const kind = PING_KINDS[Tip.kind[bot]];
  if (clock.tick >= Tip.untilTick[bot] || kind === 'danger') return;
  const gain = kind === 'enemies' ? CALL_WORTH : SUPPLIES_WORTH * Math.max(...gainByItem);
  offer(minds, bot, HEED, Tip.teller[bot], Tip.cell[bot], gain, BELIEF, 0, 0);
}

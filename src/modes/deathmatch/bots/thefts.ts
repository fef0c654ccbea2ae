import { centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { estimateRate } from '../../../memory/observing.ts';
import { ageOf, valueOf } from '../../../memory/records.ts';
import type { Minds } from './minds.ts';

/** An item that vanishes this near has gone to the bot itself. */
const AT_HAND_CELLS = 1.6;
/** A theft needs some time behind it, or it would carry no weight. */
const LEAST_SECONDS = 1;

/** How often the bot expects opponents to take a remembered item, for each second that it lies there. */
export function theftRate({ brainOf, ItemMemory }: Minds, bot: number, record: number): number {
  const { doubt, prejudice } = brainOf[bot].taste;
  return estimateRate(ItemMemory, record, ItemMemory.column.thefts, 1 / doubt, prejudice);
}

/** Whether a pad in view has its item, or has just lost it with no enemy to blame. */
export function isLeftAlone({ terrain: { grid }, Senses }: Minds, bot: number, pad: number): boolean {
  if (Senses.padTaken[pad] === 0) return Senses.padStocked[pad] === 1;
  const cell = Senses.padCell[pad];
  const cells = lengthOf(centreX(grid, cell) - Senses.x[bot], centreY(grid, cell) - Senses.y[bot]);
  return cells < AT_HAND_CELLS || Senses.seenCount[bot] === 0;
}

/** Drafts whether an item that the record says should be there has been stolen. Returns the seconds of evidence. */
export function draftThefts(ItemMemory: Minds['ItemMemory'], record: number, isStolen: boolean): number {
  const { draft, column } = ItemMemory;
  const overdue = ageOf(ItemMemory, record) - valueOf(ItemMemory, record, column.backBy);
  if (overdue <= 0) return 0;
  const period = draft[column.periodBy];
  draft[column.thefts] = +isStolen;
  // After a whole period it may have gone and come back, so the look only samples how often the pad is stocked.
  if (overdue >= period) return isStolen ? LEAST_SECONDS : period;
  return isStolen ? Math.max(LEAST_SECONDS, overdue / 2) : overdue;
}

import { dueOn } from '../../../ai/rota.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { clamp } from '../../../math/scalar.ts';
import { observe } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, HEARD, NONE, valueOf } from '../../../memory/records.ts';
import { HEARING, ITEMS, RESPAWN_VARIATION } from '../tuning.ts';
import { isClaimed } from './claims.ts';
import { FETCH } from './goal-kinds.ts';
import { NO_PAD } from './memories.ts';
import { LOOK_SECONDS, type Minds } from './minds.ts';
import { findPadSeen, MAX_PADS_SEEN } from './senses.ts';
import { draftThefts, isLeftAlone } from './thefts.ts';

/** A look that only confirms a record renews it this often. */
const REFRESH_SECONDS = 1;

/** Notes the pads in view and in earshot, and strikes out remembered ones that the eyes say are not there. */
export function rememberItems(minds: Minds): void {
  const { clock, looking, Senses, Goal } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    if (Senses.alive[bot] === 0) continue;
    for (let pad = bot * MAX_PADS_SEEN, end = pad + Senses.padCount[bot]; pad < end; pad++) notePad(minds, bot, pad);
    if (Senses.pickup.heard[bot] === 1) noteHeardPickup(minds, bot);
    // With a full list, a pad can be in view and yet not listed.
    if (clock.tick >= Goal.reviewTick[bot] && Senses.padCount[bot] < MAX_PADS_SEEN) strikeOutPhantoms(minds, bot);
  }
}

function notePad(minds: Minds, bot: number, pad: number): void {
  const { brainOf, Senses, ItemMemory, Goal } = minds;
  const { draft, column } = ItemMemory;
  const kind = Senses.padKind[pad];
  const stocked = Senses.padStocked[pad] === 1;
  const taken = Senses.padTaken[pad] === 1;
  const found = findRecord(ItemMemory, bot, Senses.padCell[pad]);
  const record = found !== NONE && valueOf(ItemMemory, found, column.kind) === kind ? found : NONE;
  const isNews = taken || record === NONE || stocked !== (valueOf(ItemMemory, record, column.backBy) === 0);
  if (!isNews && ageOf(ItemMemory, record) < REFRESH_SECONDS) return;

  draft[column.kind] = kind;
  draftPeriod(ItemMemory, record, kind, stocked || taken);
  if (stocked) draft[column.backFrom] = draft[column.backBy] = draft[column.goneFrom] = draft[column.goneBy] = 0;
  else draftReturn(ItemMemory, taken ? NONE : record, taken ? LOOK_SECONDS : ItemMemory.now);
  const mindsThefts = record !== NONE && brainOf[bot].uses.habits;
  observe(
    ItemMemory,
    bot,
    Senses.padCell[pad],
    mindsThefts ? draftThefts(ItemMemory, record, !isLeftAlone(minds, bot, pad)) : 0,
  );
  // Other news can wait for the next review.
  if (isNews && (stocked || Goal.cell[bot] === Senses.padCell[pad])) Goal.reviewTick[bot] = 0;
}

/** The record of the item that a sound most likely came from, or NONE. */
function recordNearPickup({ terrain: { grid }, Senses: { pickup }, ItemMemory }: Minds, bot: number): number {
  let nearest = NONE;
  let least = 2 * HEARING.errorCells * HEARING.errorCells;
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const dx = centreX(grid, ItemMemory.place[record]) - pickup.x[bot];
    const dy = centreY(grid, ItemMemory.place[record]) - pickup.y[bot];
    if (dx * dx + dy * dy >= least || !ITEMS[valueOf(ItemMemory, record, ItemMemory.column.kind)]) continue;
    least = dx * dx + dy * dy;
    nearest = record;
  }
  return nearest;
}

/** The sound says only roughly where, so it starts a timer only for a bot that remembers an item there. */
function noteHeardPickup(minds: Minds, bot: number): void {
  const { brainOf, ItemMemory, Goal } = minds;
  const record = recordNearPickup(minds, bot);
  if (record === NONE) return;
  const cell = ItemMemory.place[record];
  draftPeriod(ItemMemory, record, valueOf(ItemMemory, record, ItemMemory.column.kind) | 0, true);
  draftReturn(ItemMemory, NONE, LOOK_SECONDS);
  const isStolen = !isClaimed(minds, bot, FETCH, cell);
  observe(ItemMemory, bot, cell, brainOf[bot].uses.habits ? draftThefts(ItemMemory, record, isStolen) : 0, HEARD);
  if (Goal.cell[bot] === cell) Goal.reviewTick[bot] = 0;
}

/** Narrows a pad's respawn time from its kind's whole range, each time that an item seen gone is seen back. */
function draftPeriod(ItemMemory: Minds['ItemMemory'], record: number, kind: number, stocked: boolean): void {
  const { draft, column } = ItemMemory;
  let from = ITEMS[kind].respawnSeconds * (1 - RESPAWN_VARIATION);
  let by = ITEMS[kind].respawnSeconds * (1 + RESPAWN_VARIATION);
  if (record !== NONE) {
    from = valueOf(ItemMemory, record, column.periodFrom) || from;
    by = valueOf(ItemMemory, record, column.periodBy) || by;
    const longest = valueOf(ItemMemory, record, column.goneBy) + ageOf(ItemMemory, record);
    // Any later, and it could have come and gone unseen in between.
    if (stocked && valueOf(ItemMemory, record, column.goneBy) > 0 && longest < 2 * from) {
      by = clamp(longest, from, by);
      from = clamp(valueOf(ItemMemory, record, column.goneFrom), from, by);
    }
  }
  draft[column.periodFrom] = from;
  draft[column.periodBy] = by;
}

/**
 * When the item of an empty pad was taken, and so when it should be back. It is known to have been there
 * `stockedAgo` seconds before: every pad is when a match begins.
 */
function draftReturn(ItemMemory: Minds['ItemMemory'], record: number, stockedAgo: number): void {
  const { draft, column } = ItemMemory;
  const periodFrom = draft[column.periodFrom];
  const periodBy = draft[column.periodBy];
  let goneFrom = 0;
  let goneBy = stockedAgo;
  if (record !== NONE && ageOf(ItemMemory, record) < goneBy) {
    const age = ageOf(ItemMemory, record);
    const wasGone = valueOf(ItemMemory, record, column.goneBy) > 0;
    goneFrom = wasGone ? valueOf(ItemMemory, record, column.goneFrom) + age : 0;
    goneBy = wasGone ? valueOf(ItemMemory, record, column.goneBy) + age : age;
    // Overdue, so it has been back and someone else has had it.
    if (goneFrom >= periodBy) {
      goneFrom = 0;
      goneBy -= periodFrom;
    }
  }
  draft[column.goneFrom] = goneFrom;
  draft[column.goneBy] = clamp(goneBy, SECONDS_PER_TICK, 2 * periodBy);
  draft[column.backFrom] = Math.max(0, periodFrom - goneBy);
  draft[column.backBy] = periodBy - goneFrom;
}

function strikeOutPhantoms({ view, Senses, ItemMemory }: Minds, bot: number): void {
  const { draft, column } = ItemMemory;
  view.placeAt(Senses, bot, Senses.facing[bot]);
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const cell = ItemMemory.place[record];
    if (valueOf(ItemMemory, record, column.kind) === NO_PAD) continue;
    if (!view.seesCell(cell) || findPadSeen(Senses, bot, cell) >= 0) continue;
    draft[column.kind] = NO_PAD;
    observe(ItemMemory, bot, cell, 0);
  }
}

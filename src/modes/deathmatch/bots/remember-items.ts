import { dueOn } from '../../../ai/rota.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { observe } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { ITEMS, RESPAWN_VARIATION } from '../tuning.ts';
import { NO_PAD, UNTIMED } from './memories.ts';
import type { Minds } from './minds.ts';
import { findPadSeen, MAX_PADS_SEEN } from './senses.ts';

/** A look that only confirms a record renews it this often. */
const REFRESH_SECONDS = 1;
/** A change between two looks this close together was seen to happen. */
const WITNESS_SECONDS = 1.25 * REFRESH_SECONDS;

/** Notes the pads in view, and strikes out remembered ones that the eyes say are not there. */
export function rememberItems(minds: Minds): void {
  const { clock, looking, Senses, Goal } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    if (Senses.alive[bot] === 0) continue;
    for (let pad = bot * MAX_PADS_SEEN, end = pad + Senses.padCount[bot]; pad < end; pad++) notePad(minds, bot, pad);
    // With a full list, a pad can be in view and yet not listed.
    if (clock.tick >= Goal.reviewTick[bot] && Senses.padCount[bot] < MAX_PADS_SEEN) strikeOutPhantoms(minds, bot);
  }
}

function notePad({ Senses, ItemMemory, Goal }: Minds, bot: number, pad: number): void {
  const { draft, column } = ItemMemory;
  const kind = Senses.padKind[pad];
  const stocked = Senses.padStocked[pad] === 1;
  const found = findRecord(ItemMemory, bot, Senses.padCell[pad]);
  const record = found !== NONE && valueOf(ItemMemory, found, column.kind) === kind ? found : NONE;
  const isNews = record === NONE || stocked !== (valueOf(ItemMemory, record, column.backBy) === 0);
  if (!isNews && ageOf(ItemMemory, record) < REFRESH_SECONDS) return;

  draft[column.kind] = kind;
  draftPeriod(ItemMemory, record, kind, stocked);
  draft[column.backFrom] = draft[column.backBy] = 0;
  draft[column.goneFor] = UNTIMED;
  if (!stocked) draftReturn(ItemMemory, record);
  observe(ItemMemory, bot, Senses.padCell[pad], 0);
  if (isNews) Goal.reviewTick[bot] = 0;
}

/** Narrows a pad's respawn time from its kind's whole range, each time that an item seen to go is seen back. */
function draftPeriod(ItemMemory: Minds['ItemMemory'], record: number, kind: number, stocked: boolean): void {
  const { draft, column } = ItemMemory;
  let from = ITEMS[kind].respawnSeconds * (1 - RESPAWN_VARIATION);
  let by = ITEMS[kind].respawnSeconds * (1 + RESPAWN_VARIATION);
  if (record !== NONE) {
    from = valueOf(ItemMemory, record, column.periodFrom) || from;
    by = valueOf(ItemMemory, record, column.periodBy) || by;
    const goneFor = valueOf(ItemMemory, record, column.goneFor);
    const age = ageOf(ItemMemory, record);
    if (stocked && goneFor >= 0) {
      by = Math.min(by, goneFor + age + REFRESH_SECONDS / 2);
      if (age < WITNESS_SECONDS) from = Math.max(from, goneFor - REFRESH_SECONDS / 2);
    }
  }
  draft[column.periodFrom] = Math.min(from, by);
  draft[column.periodBy] = by;
}

/** When the item of an empty pad should be back. */
function draftReturn(ItemMemory: Minds['ItemMemory'], record: number): void {
  const { draft, column } = ItemMemory;
  const age = record === NONE ? Infinity : ageOf(ItemMemory, record);
  const backFrom = record === NONE ? 0 : valueOf(ItemMemory, record, column.backFrom);
  const backBy = record === NONE ? 0 : valueOf(ItemMemory, record, column.backBy);
  if (backBy > age) {
    const goneFor = valueOf(ItemMemory, record, column.goneFor);
    draft[column.backFrom] = Math.max(0, backFrom - age);
    draft[column.backBy] = backBy - age;
    if (goneFor >= 0) draft[column.goneFor] = goneFor + age;
    return;
  }
  // It was taken at some time since it was last seen or due.
  draft[column.backFrom] = Math.max(0, draft[column.periodFrom] - Math.max(0, age - backFrom));
  draft[column.backBy] = draft[column.periodBy];
  if (backBy === 0 && age < WITNESS_SECONDS) draft[column.goneFor] = age / 2;
}

function strikeOutPhantoms({ terrain: { grid }, view, Senses, ItemMemory }: Minds, bot: number): void {
  const { draft, column } = ItemMemory;
  view.place(Senses.x[bot], Senses.y[bot], Senses.facing[bot]);
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const cell = ItemMemory.place[record];
    if (valueOf(ItemMemory, record, column.kind) === NO_PAD) continue;
    if (!view.sees(centreX(grid, cell), centreY(grid, cell)) || findPadSeen(Senses, bot, cell) >= 0) continue;
    draft[column.kind] = NO_PAD;
    observe(ItemMemory, bot, cell, 0);
  }
}

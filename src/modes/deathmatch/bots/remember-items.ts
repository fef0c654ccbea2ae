import { dueOn } from '../../../ai/rota.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { observe } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { ITEMS, RESPAWN_VARIATION } from '../tuning.ts';
import { NO_PAD } from './memories.ts';
import type { Minds } from './minds.ts';
import { findPadSeen, MAX_PADS_SEEN } from './senses.ts';

/** A look that only confirms a record renews it this often. */
const REFRESH_SECONDS = 2;

/** Notes the pads in view, and strikes out remembered ones that the eyes say are not there. */
export function rememberItems(minds: Minds): void {
  const { clock, looking, brainOf, Senses, Goal } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    if (Senses.alive[bot] === 0 || !brainOf[bot].uses.items) continue;
    for (let pad = bot * MAX_PADS_SEEN, end = pad + Senses.padCount[bot]; pad < end; pad++) notePad(minds, bot, pad);
    // With a full list, a pad can be in view and yet not listed.
    if (clock.tick >= Goal.reviewTick[bot] && Senses.padCount[bot] < MAX_PADS_SEEN) strikeOutPhantoms(minds, bot);
  }
}

function notePad({ Senses, ItemMemory, Goal }: Minds, bot: number, pad: number): void {
  const { draft, column } = ItemMemory;
  const kind = Senses.padKind[pad];
  const stocked = Senses.padStocked[pad] === 1;
  const record = findRecord(ItemMemory, bot, Senses.padCell[pad]);
  const known = record !== NONE && valueOf(ItemMemory, record, column.kind) === kind;
  const age = known ? ageOf(ItemMemory, record) : Infinity;
  const backFrom = known ? valueOf(ItemMemory, record, column.backFrom) : 0;
  const backBy = known ? valueOf(ItemMemory, record, column.backBy) : 0;
  const isNews = !known || stocked !== (backBy === 0);
  if (!isNews && age < REFRESH_SECONDS) return;

  const { respawnSeconds } = ITEMS[kind];
  draft[column.kind] = kind;
  if (stocked) {
    draft[column.backFrom] = draft[column.backBy] = 0;
  } else if (backBy > age) {
    draft[column.backFrom] = Math.max(0, backFrom - age);
    draft[column.backBy] = backBy - age;
  } else {
    // It was taken at some time since it was last seen or due.
    draft[column.backFrom] = Math.max(0, respawnSeconds * (1 - RESPAWN_VARIATION) - (age - backFrom));
    draft[column.backBy] = respawnSeconds * (1 + RESPAWN_VARIATION);
  }
  observe(ItemMemory, bot, Senses.padCell[pad], 0);
  if (isNews) Goal.reviewTick[bot] = 0;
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

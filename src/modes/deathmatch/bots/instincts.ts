import { QUARTERS } from '../../../ai/survey.ts';
import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { shareLeft } from './claims.ts';
import { FETCH, FIGHT, INVESTIGATE, RETREAT, SEARCH, WANDER } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { offer, secondsTo } from './offer.ts';
import { projectCell } from './remember-foes.ts';
import { MAX_PADS_SEEN, MAX_SEEN } from './senses.ts';
import { apparentStrength, chanceToWin, strengthOf } from './strength.ts';

/** The same for every brain, on the scale of `Taste`. */
const WORTH = { kill: 2, death: 0.5, escape: 0.9, wander: 0.004 } as const;
/** Assumed of a fighter whose gear the bot cannot see. */
export const USUAL_STRENGTH = 1.1;
const THERE_SECONDS = 0.3;

/** The options that need no memory, which every brain has. */
export function proposeInstincts(minds: Minds, bot: number): void {
  const { clock, terrain, Senses, Combat, gainByItem } = minds;
  const strength = strengthOf(Senses.gear, bot);
  if (Combat.inView[bot] === 1) {
    proposeFightOrFlight(minds, bot, strength * minds.brainOf[bot].nerve);
  } else if (Combat.target[bot] !== NOBODY) {
    const unseen = (clock.tick - Combat.seenTick[bot]) * SECONDS_PER_TICK;
    const cell = projectCell(
      terrain.grid,
      Combat.x[bot],
      Combat.y[bot],
      Combat.velocityX[bot],
      Combat.velocityY[bot],
      unseen + 0.5,
    );
    const win = chanceToWin(strength, Combat.strength[bot]);
    offer(
      minds,
      bot,
      SEARCH,
      Combat.target[bot],
      cell,
      minds.brainOf[bot].taste.chase,
      win,
      WORTH.death * (1 - win),
      0,
    );
  }
  if (clock.tick < Combat.noiseUntilTick[bot] && secondsTo(minds, Combat.noiseCell[bot]) > THERE_SECONDS) {
    offer(
      minds,
      bot,
      INVESTIGATE,
      0,
      Combat.noiseCell[bot],
      minds.brainOf[bot].taste.noise,
      chanceToWin(strength, USUAL_STRENGTH),
      0,
      0,
    );
  }
  for (let pad = bot * MAX_PADS_SEEN, end = pad + Senses.padCount[bot]; pad < end; pad++) {
    const gain = gainByItem[Senses.padKind[pad]];
    const cell = Senses.padCell[pad];
    if (Senses.padStocked[pad] === 0 || gain <= 0) continue;
    offer(minds, bot, FETCH, cell, cell, gain, shareLeft(minds, bot, FETCH, cell, gain, secondsTo(minds, cell)), 0, 0);
  }
  proposeWander(minds, bot);
}

function proposeFightOrFlight(minds: Minds, bot: number, strength: number): void {
  const { terrain, sectors, Senses, Combat } = minds;
  const { grid } = terrain;
  let against = 0;
  for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) {
    against += apparentStrength(Senses.seenToughness[seen], Senses.seenWeapon[seen]);
  }
  const win = chanceToWin(strength + Senses.alliesSeen[bot] * USUAL_STRENGTH, against);
  const here = cellAt(grid, Senses.x[bot], Senses.y[bot]);
  offer(minds, bot, FIGHT, Combat.target[bot], here, WORTH.kill, win, WORTH.death * (1 - win), 0);

  // The way out is the neighbouring sector that the bot can reach furthest ahead of its enemy.
  let refuge = -1;
  let bestLead = 0;
  for (const sector of sectors.neighboursOf[Senses.sector[bot]]) {
    const cell = sectors.centreOf[sector];
    const enemyCells = lengthOf(centreX(grid, cell) - Combat.x[bot], centreY(grid, cell) - Combat.y[bot]);
    const lead = enemyCells - minds.travel.cellsTo(cell);
    if (lead <= bestLead) continue;
    bestLead = lead;
    refuge = cell;
  }
  if (refuge >= 0) offer(minds, bot, RETREAT, Combat.target[bot], refuge, WORTH.escape, 1 - win, WORTH.death * win, 0);
}

/** Keeps a bot moving when nothing else calls, even where the whole arena is one sector. */
function proposeWander(minds: Minds, bot: number): void {
  const { landmarks, Senses, Goal } = minds;
  if (Goal.kind[bot] === WANDER && secondsTo(minds, Goal.cell[bot]) > THERE_SECONDS) {
    offer(minds, bot, WANDER, Goal.cell[bot], Goal.cell[bot], WORTH.wander, 1, 0, 0);
    return;
  }
  const cell = landmarks[Senses.sector[bot] * QUARTERS + ((minds.clock.tick >> 5) % QUARTERS)];
  offer(minds, bot, WANDER, cell, cell, WORTH.wander, 1, 0, 0);
}

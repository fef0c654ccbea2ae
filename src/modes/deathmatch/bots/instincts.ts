import { QUARTERS } from '../../../ai/survey.ts';
import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { deferToClaims } from './claims.ts';
import { FETCH, FIGHT, INVESTIGATE, RETREAT, SEARCH, WANDER } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { consider, offer, secondsTo } from './offer.ts';
import { projectCell } from './remember-foes.ts';
import { MAX_PADS_SEEN, MAX_SEEN } from './senses.ts';
import { apparentStrength, chanceToWin, USUAL_STRENGTH } from './strength.ts';

/** The same for every brain, on the scale of `Taste`. */
const WORTH = { death: 0.5, wander: 0.004 } as const;
const THERE_SECONDS = 0.3;

/** The options that need no memory, which every brain has. */
export function proposeInstincts(minds: Minds, bot: number): void {
  const { clock, Combat } = minds;
  if (Combat.inView[bot] === 1) proposeFightOrFlight(minds, bot);
  else if (Combat.target[bot] !== NOBODY) proposeSearch(minds, bot);
  if (clock.tick < Combat.noiseUntilTick[bot]) proposeInvestigating(minds, bot);
  proposeGrabbing(minds, bot);
  proposeWander(minds, bot);
}

function proposeFightOrFlight(minds: Minds, bot: number): void {
  const { brainOf, travel, outlook, Senses, Combat } = minds;
  const { taste } = brainOf[bot];
  let against = 0;
  for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) {
    against += apparentStrength(Senses.seenToughness[seen], Senses.seenWeapon[seen]);
  }
  const believed = outlook.ownStrength * taste.nerve;
  const win = chanceToWin(believed + Senses.alliesSeen[bot] * USUAL_STRENGTH, against);
  const fight = consider(minds, FIGHT, Combat.target[bot], travel.startCell);
  fight.gain = taste.zeal;
  fight.chance = win;
  fight.danger = WORTH.death * (1 - win);
  offer(minds, bot);

  const refuge = findRefuge(minds, bot);
  if (refuge < 0) return;
  const flight = consider(minds, RETREAT, Combat.target[bot], refuge);
  flight.gain = taste.flight;
  flight.chance = 1 - win;
  flight.danger = WORTH.death * win;
  offer(minds, bot);
}

/** The middle of the neighbouring sector that the bot can reach furthest ahead of its enemy, or -1. */
function findRefuge({ terrain: { grid }, sectors, travel, Senses, Combat }: Minds, bot: number): number {
  let refuge = -1;
  let bestLead = 0;
  for (const sector of sectors.neighboursOf[Senses.sector[bot]]) {
    const cell = sectors.centreOf[sector];
    const enemyCells = lengthOf(centreX(grid, cell) - Combat.x[bot], centreY(grid, cell) - Combat.y[bot]);
    const lead = enemyCells - travel.cellsTo(cell);
    if (lead <= bestLead) continue;
    bestLead = lead;
    refuge = cell;
  }
  return refuge;
}

function proposeSearch(minds: Minds, bot: number): void {
  const { clock, terrain, brainOf, outlook, Combat } = minds;
  const { x, y, velocityX, velocityY } = Combat;
  const unseen = (clock.tick - Combat.seenTick[bot]) * SECONDS_PER_TICK;
  const cell = projectCell(terrain.grid, x[bot], y[bot], velocityX[bot], velocityY[bot], unseen + 0.5);
  const option = consider(minds, SEARCH, Combat.target[bot], cell);
  option.gain = brainOf[bot].taste.chase;
  option.chance = chanceToWin(outlook.ownStrength, Combat.strength[bot]);
  option.danger = WORTH.death * (1 - option.chance);
  offer(minds, bot);
}

function proposeInvestigating(minds: Minds, bot: number): void {
  const option = consider(minds, INVESTIGATE, 0, minds.Combat.noiseCell[bot]);
  option.gain = minds.brainOf[bot].taste.noise;
  option.chance = chanceToWin(minds.outlook.ownStrength, USUAL_STRENGTH);
  if (option.travelSeconds > THERE_SECONDS) offer(minds, bot);
}

function proposeGrabbing(minds: Minds, bot: number): void {
  const { Senses, gainByItem } = minds;
  for (let pad = bot * MAX_PADS_SEEN, end = pad + Senses.padCount[bot]; pad < end; pad++) {
    const gain = gainByItem[Senses.padKind[pad]];
    if (Senses.padStocked[pad] === 0 || gain <= 0) continue;
    consider(minds, FETCH, Senses.padCell[pad], Senses.padCell[pad]).gain = gain;
    deferToClaims(minds, bot);
    offer(minds, bot);
  }
}

/** Keeps a bot moving when nothing else calls, even where the whole arena is one sector. */
function proposeWander(minds: Minds, bot: number): void {
  const { clock, landmarks, Senses, Goal } = minds;
  const goesOn = Goal.kind[bot] === WANDER && secondsTo(minds, Goal.cell[bot]) > THERE_SECONDS;
  const cell = goesOn ? Goal.cell[bot] : landmarks[Senses.sector[bot] * QUARTERS + ((clock.tick >> 5) % QUARTERS)];
  consider(minds, WANDER, cell, cell).gain = WORTH.wander;
  offer(minds, bot);
}

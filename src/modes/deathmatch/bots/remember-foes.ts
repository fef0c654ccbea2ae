import { dueOn } from '../../../ai/rota.ts';
import { cellAt, centreX, centreY, isOpen, type Grid } from '../../../level/grid.ts';
import { castRay } from '../../../level/rays.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { observe } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, HEARD, NONE, valueOf } from '../../../memory/records.ts';
import { HUNT } from './goal-kinds.ts';
import { GUNFIRE, TRAIL_COLD } from './memories.ts';
import type { Minds } from './minds.ts';
import { findSeen, MAX_SEEN } from './senses.ts';
import { apparentStrength } from './strength.ts';

/** An enemy is expected to keep its heading for no longer than this. */
const HEADING_SECONDS = 1.5;
const ARRIVED_CELLS = 3;
/** A trail is followed, and feared, for this many times `Taste.trail`. */
export const TRAIL_SPANS = 3;

/** The cell to which a fighter's heading should have led it after `seconds`, short of any wall. */
export function projectCell(
  grid: Grid,
  x: number,
  y: number,
  velocityX: number,
  velocityY: number,
  seconds: number,
): number {
  const speed = lengthOf(velocityX, velocityY);
  if (speed === 0) return cellAt(grid, x, y);
  const range = speed * Math.min(seconds, HEADING_SECONDS);
  const cells = Math.max(0, castRay(grid, x, y, velocityX / speed, velocityY / speed, range) - 0.3);
  return cellAt(grid, x + (velocityX / speed) * cells, y + (velocityY / speed) * cells);
}

/** Where a foe record says to look, or NONE if the trail is cold, the enemy has died since, or the spot is no floor. */
export function expectedCell({ terrain: { grid }, Senses, FoeMemory }: Minds, record: number): number {
  const { column } = FoeMemory;
  const x = valueOf(FoeMemory, record, column.x);
  const y = valueOf(FoeMemory, record, column.y);
  const isSameLife = valueOf(FoeMemory, record, column.life) === Senses.deathsOf[FoeMemory.place[record]];
  if (!isSameLife || !isOpen(grid, Math.floor(x), Math.floor(y))) return NONE;
  const velocityX = valueOf(FoeMemory, record, column.velocityX);
  return projectCell(grid, x, y, velocityX, valueOf(FoeMemory, record, column.velocityY), ageOf(FoeMemory, record));
}

/** Works out, into `outlook.foeCell`, where the deciding bot expects each enemy whose trail it still minds. */
export function placeFoes(minds: Minds, bot: number): void {
  const { brainOf, outlook, FoeMemory } = minds;
  const { trail, vigil } = brainOf[bot].taste;
  const first = bot * FoeMemory.capacity;
  for (let record = first, end = endOf(FoeMemory, bot); record < end; record++) {
    const age = ageOf(FoeMemory, record);
    outlook.foeCell[record - first] = age < vigil || age < TRAIL_SPANS * trail ? expectedCell(minds, record) : NONE;
  }
}

/** Notes where enemies are and which way they go, where shots come from, and which trails have gone cold. */
export function rememberFoes(minds: Minds): void {
  const { clock, looking, terrain, brainOf, Senses, FoeMemory, Goal } = minds;
  const { draft, column } = FoeMemory;
  for (const bot of dueOn(looking, clock.tick)) {
    if (Senses.alive[bot] === 0 || !brainOf[bot].uses.enemies) continue;
    for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) {
      draft[column.x] = Senses.seenX[seen];
      draft[column.y] = Senses.seenY[seen];
      draft[column.velocityX] = Senses.seenVelocityX[seen];
      draft[column.velocityY] = Senses.seenVelocityY[seen];
      draft[column.strength] = apparentStrength(Senses.seenToughness[seen], Senses.seenWeapon[seen]);
      draft[column.life] = Senses.deathsOf[Senses.seenWho[seen]];
      observe(FoeMemory, bot, Senses.seenWho[seen], 0);
    }
    if (
      Senses.shot.heard[bot] === 1 &&
      isOpen(terrain.grid, Math.floor(Senses.shot.x[bot]), Math.floor(Senses.shot.y[bot]))
    ) {
      draft[column.x] = Senses.shot.x[bot];
      draft[column.y] = Senses.shot.y[bot];
      draft[column.velocityX] = draft[column.velocityY] = draft[column.life] = 0;
      observe(FoeMemory, bot, GUNFIRE, 0, HEARD);
    }
    if (Goal.kind[bot] === HUNT) checkTrail(minds, bot);
  }
}

function checkTrail({ terrain: { grid }, Senses, FoeMemory, Goal }: Minds, bot: number): void {
  const foe = Goal.subject[bot];
  const away = lengthOf(centreX(grid, Goal.cell[bot]) - Senses.x[bot], centreY(grid, Goal.cell[bot]) - Senses.y[bot]);
  if (away > ARRIVED_CELLS || findSeen(Senses, bot, foe) >= 0 || findRecord(FoeMemory, bot, foe) === NONE) return;
  FoeMemory.draft[FoeMemory.column.life] = TRAIL_COLD;
  observe(FoeMemory, bot, foe, 0);
  Goal.reviewTick[bot] = 0;
}

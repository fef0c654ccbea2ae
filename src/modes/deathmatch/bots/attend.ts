import { dueOn } from '../../../ai/rota.ts';
import { hasRoute } from '../../../ai/routes.ts';
import { ALL_QUARTERS, unseenLandmark } from '../../../ai/survey.ts';
import { NOBODY, SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt, centreX, centreY, isOpen } from '../../../level/grid.ts';
import { canSee } from '../../../level/rays.ts';
import { angleOf, degrees, sine } from '../../../math/angle.ts';
import { randomSpread } from '../../../math/random.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { NONE } from '../../../memory/records.ts';
import type { Minds } from './minds.ts';
import { surveyedQuarters } from './remember-rooms.ts';
import { MAX_SEEN } from './senses.ts';
import { apparentStrength } from './strength.ts';

const SEARCH_TICKS = 3 * TICKS_PER_SECOND;
const NOISE_TICKS = 3 * TICKS_PER_SECOND;
const STARTLE_TICKS = 1.2 * TICKS_PER_SECOND;
/** A target that shows itself again this soon needs no new reaction, and is watched for until then. */
const EXPECTANT_TICKS = 0.8 * TICKS_PER_SECOND;
const SWEEP = { angle: degrees(30), anglePerTick: degrees(2.5) };
/** The present target counts as this much nearer, so that aim does not flit between enemies. */
const TARGET_LOYALTY = 0.5;

/** Picks each bot's target, and where it looks when it has none. */
export function attend(minds: Minds): void {
  const { clock, looking, Senses, Combat } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    if (Senses.alive[bot] === 0) {
      Combat.target[bot] = NOBODY;
      Combat.watchCell[bot] = NONE;
      Combat.inView[bot] = Combat.noiseUntilTick[bot] = Combat.startledUntilTick[bot] = 0;
      continue;
    }
    trackTarget(minds, bot);
    heedAlarms(minds, bot);
    if (Combat.inView[bot] === 0 && clock.tick >= Combat.startledUntilTick[bot])
      Combat.gaze[bot] = idleGaze(minds, bot);
  }
}

function trackTarget({ clock, skill, Senses, Combat, Goal, random }: Minds, bot: number): void {
  const previous = Combat.target[bot];
  let best = -1;
  let nearest = Infinity;
  for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) {
    const cells = lengthOf(Senses.seenX[seen] - Senses.x[bot], Senses.seenY[seen] - Senses.y[bot]);
    const weighted = Senses.seenWho[seen] === previous ? cells * TARGET_LOYALTY : cells;
    if (weighted >= nearest) continue;
    nearest = weighted;
    best = seen;
  }
  const inView = best >= 0 ? 1 : 0;
  if (inView !== Combat.inView[bot]) Goal.reviewTick[bot] = 0;
  Combat.inView[bot] = inView;
  const unseenTicks = clock.tick - Combat.seenTick[bot];
  if (best < 0) {
    if (unseenTicks > SEARCH_TICKS || Senses.deathsOf[previous] !== Combat.targetDeaths[bot])
      Combat.target[bot] = NOBODY;
    return;
  }

  const target = Senses.seenWho[best];
  if (target !== previous || unseenTicks > EXPECTANT_TICKS) {
    Combat.readyTick[bot] = clock.tick + Math.round(skill.reactionSeconds / SECONDS_PER_TICK);
  }
  Combat.target[bot] = target;
  Combat.targetDeaths[bot] = Senses.deathsOf[target];
  Combat.seenTick[bot] = clock.tick;
  Combat.x[bot] = Senses.seenX[best];
  Combat.y[bot] = Senses.seenY[best];
  Combat.velocityX[bot] = Senses.seenVelocityX[best];
  Combat.velocityY[bot] = Senses.seenVelocityY[best];
  Combat.strength[bot] = apparentStrength(Senses.seenToughness[best], Senses.seenWeapon[best]);
  Combat.aimError[bot] = Math.round(randomSpread(random, bot) * skill.aimErrorAngle);
}

function heedAlarms({ clock, terrain: { grid }, Senses, Combat }: Minds, bot: number): void {
  if (Senses.newDamage[bot] > 0) {
    Combat.gaze[bot] = Senses.damageBearing[bot];
    Combat.startledUntilTick[bot] = clock.tick + STARTLE_TICKS;
  }
  const x = Senses.shot.x[bot];
  const y = Senses.shot.y[bot];
  if (Senses.shot.heard[bot] === 0 || !isOpen(grid, Math.floor(x), Math.floor(y))) return;
  Combat.noiseCell[bot] = cellAt(grid, x, y);
  Combat.noiseUntilTick[bot] = clock.tick + NOISE_TICKS;
  if (clock.tick < Combat.startledUntilTick[bot] || !canSee(grid, Senses.x[bot], Senses.y[bot], x, y)) return;
  Combat.gaze[bot] = angleOf(x - Senses.x[bot], y - Senses.y[bot]);
  Combat.startledUntilTick[bot] = clock.tick + STARTLE_TICKS / 2;
}

function idleGaze(minds: Minds, bot: number): number {
  const { clock, terrain, landmarks, Senses, Combat, Route } = minds;
  const { grid } = terrain;
  const x = Senses.x[bot];
  const y = Senses.y[bot];
  if (Combat.target[bot] !== NOBODY && clock.tick - Combat.seenTick[bot] < EXPECTANT_TICKS) {
    return angleOf(Combat.x[bot] - x, Combat.y[bot] - y);
  }
  const watched = Combat.watchCell[bot];
  if (watched !== NONE && Combat.isAlert[bot] === 1) return bearingOf(minds, bot, watched);
  const surveyed = surveyedQuarters(minds, bot, Senses.sector[bot]);
  if (surveyed !== ALL_QUARTERS) {
    const cell = unseenLandmark(landmarks, Senses.sector[bot], surveyed);
    if (canSee(grid, x, y, centreX(grid, cell), centreY(grid, cell))) return bearingOf(minds, bot, cell);
  }
  if (watched !== NONE) return bearingOf(minds, bot, watched);
  if (!hasRoute(Route, bot)) return Senses.facing[bot] + SWEEP.angle;
  const sweep = Math.round(SWEEP.angle * sine((clock.tick + 40 * bot) * SWEEP.anglePerTick));
  return bearingOf(minds, bot, Route.waypoints[Route.next[bot]]) + sweep;
}

function bearingOf({ terrain: { grid }, Senses }: Minds, bot: number, cell: number): number {
  return angleOf(centreX(grid, cell) - Senses.x[bot], centreY(grid, cell) - Senses.y[bot]);
}

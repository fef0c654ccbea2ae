import { dueOn } from '../../../ai/rota.ts';
import { createStreams, mindComponent, NOBODY } from '../../../engine/world.ts';
import { cellAt } from '../../../level/grid.ts';
import type { RandomStreams } from '../../../math/random.ts';
import { copyGear } from '../gear.ts';
import type { Rules } from '../rules/state.ts';
import { carrySounds, createEarshot, noticeSounds, type Earshot } from './hearing.ts';
import { LOOK_TICKS, type Minds } from './minds.ts';
import { MAX_PADS_SEEN, MAX_SEEN } from './senses.ts';
import { runSteps, type BotStep } from './steps.ts';

/** The one door between the true world and the bots. */
export interface Perception {
  readonly rules: Rules;
  readonly minds: Minds;
  /** Each bot's running totals at its last look. */
  readonly counted: { readonly kills: Int32Array; readonly deaths: Int32Array; readonly damage: Int32Array };
  readonly shots: Earshot;
  readonly pickups: Earshot;
  readonly hearingError: RandomStreams;
}

export function createPerception(rules: Rules, minds: Minds): Perception {
  const { world } = rules;
  const size = minds.Senses.alive.length;
  const totals = { kills: new Int32Array(size), deaths: new Int32Array(size), damage: new Int32Array(size) };
  return {
    rules,
    minds,
    counted: mindComponent(world, totals),
    shots: mindComponent(world, createEarshot(size)),
    pickups: mindComponent(world, createEarshot(size)),
    ...mindComponent(world, { hearingError: createStreams(world, 'hearing', size) }),
  };
}

const LOOK_WHILE_DEAD: readonly BotStep<Perception>[] = [feelOwnState, noticeSounds];
const LOOK: readonly BotStep<Perception>[] = [...LOOK_WHILE_DEAD, openEyes, noticeFighters, noticePads];

export function perceive(perception: Perception): void {
  const { world, Position, Fighter } = perception.rules;
  const { bots, looking, Senses } = perception.minds;
  for (let index = 0; index < bots.length; index++) {
    const bot = bots[index];
    Senses.alive[bot] = Fighter.alive[bot];
    Senses.x[bot] = Position.x[bot];
    Senses.y[bot] = Position.y[bot];
    Senses.facing[bot] = Fighter.facing[bot];
  }
  Senses.killsOf.set(Fighter.kills);
  Senses.deathsOf.set(Fighter.deaths);
  carrySounds(perception);

  for (const bot of dueOn(looking, world.tick)) {
    runSteps(Fighter.alive[bot] === 1 ? LOOK : LOOK_WHILE_DEAD, perception, bot);
  }
}

function feelOwnState({ rules, minds: { Senses }, counted }: Perception, bot: number): void {
  const { arena, Position, Fighter, Gear, Wound } = rules;
  Senses.seenCount[bot] = Senses.alliesSeen[bot] = Senses.padCount[bot] = 0;
  copyGear(Gear, bot, Senses.gear, bot);
  Senses.sector[bot] = arena.sectorOf[cellAt(arena.grid, Position.x[bot], Position.y[bot])];
  Senses.newKills[bot] = Fighter.kills[bot] - counted.kills[bot];
  Senses.newDamage[bot] = Wound.total[bot] - counted.damage[bot];
  Senses.damageBearing[bot] = Wound.bearing[bot];
  Senses.killedBy[bot] = Fighter.deaths[bot] > counted.deaths[bot] ? Wound.attacker[bot] : NOBODY;
  Senses.killed[bot] = Senses.newKills[bot] > 0 ? Fighter.lastVictim[bot] : NOBODY;
  counted.kills[bot] = Fighter.kills[bot];
  counted.deaths[bot] = Fighter.deaths[bot];
  counted.damage[bot] = Wound.total[bot];
}

function openEyes({ minds: { view, Senses } }: Perception, bot: number): void {
  view.placeAt(Senses, bot, Senses.facing[bot]);
}

function noticeFighters({ rules, minds: { Senses, view } }: Perception, bot: number): void {
  const { Position, Velocity, Fighter, Gear, bodies } = rules;
  let nearestAlly = Infinity;
  for (let found = view.gather(bodies) - 1; found >= 0; found--) {
    const other = bodies.found[found];
    if (other === bot || Fighter.alive[other] === 0) continue;
    const x = Position.x[other];
    const y = Position.y[other];
    if (Fighter.team[other] === Fighter.team[bot]) {
      const squared = (x - view.x) * (x - view.x) + (y - view.y) * (y - view.y);
      Senses.alliesSeen[bot] = Math.min(MAX_SEEN, Senses.alliesSeen[bot] + 1);
      if (squared >= nearestAlly) continue;
      nearestAlly = squared;
      Senses.allyX[bot] = x;
      Senses.allyY[bot] = y;
    } else if (Senses.seenCount[bot] < MAX_SEEN) {
      const seen = bot * MAX_SEEN + Senses.seenCount[bot]++;
      Senses.seenWho[seen] = other;
      Senses.seenX[seen] = x;
      Senses.seenY[seen] = y;
      Senses.seenVelocityX[seen] = Velocity.x[other];
      Senses.seenVelocityY[seen] = Velocity.y[other];
      Senses.seenToughness[seen] = Gear.health[other] + Gear.armour[other];
      Senses.seenWeapon[seen] = Gear.weapon[other];
    }
  }
}

function noticePads({ rules, minds: { Senses, view } }: Perception, bot: number): void {
  const { world, arena, Position, Pad, padsNearby } = rules;
  const inView = Math.min(MAX_PADS_SEEN, view.gather(padsNearby));
  for (let found = 0; found < inView; found++) {
    const pad = padsNearby.found[found];
    const seen = bot * MAX_PADS_SEEN + Senses.padCount[bot]++;
    Senses.padCell[seen] = cellAt(arena.grid, Position.x[pad], Position.y[pad]);
    Senses.padKind[seen] = Pad.kind[pad];
    Senses.padStocked[seen] = world.tick >= Pad.readyTick[pad] ? 1 : 0;
    const sinceTaken = world.tick - (Pad.readyTick[pad] - Pad.respawnTicks[pad]);
    Senses.padTaken[seen] = sinceTaken > 0 && sinceTaken <= LOOK_TICKS ? 1 : 0;
  }
}

import { expect, test } from 'vitest';
import { builtInLevel } from '../../../src/index.ts';
import { cellAt } from '../../../src/level/grid.ts';
import { canSee } from '../../../src/level/rays.ts';
import { degrees, RADIANS_PER_UNIT, turnBetween } from '../../../src/math/angle.ts';
import { EYESIGHT, FIRE, HEAVY, SKILLS } from '../../../src/modes/deathmatch/tuning.ts';
import { playTicks, startMatch } from '../../support/deathmatch.ts';

const citadel = builtInLevel('citadel');
const commandsOf = ({ game: { Intent } }) => JSON.stringify(Object.values(Intent).map((channel) => [...channel]));

/** From the true state and the stated senses alone, so that a leak in the bots' own perception cannot hide. */
function someBotSees({ game }, x, y) {
  const { arena, Position, Fighter } = game.state;
  return game.seats.some(({ entity, human }) => {
    const [dx, dy] = [x - Position.x[entity], y - Position.y[entity]];
    const cells = Math.hypot(dx, dy);
    const offAxis = Math.acos(Math.cos(Math.atan2(dy, dx) - Fighter.facing[entity] * RADIANS_PER_UNIT));
    const inCone = offAxis <= (EYESIGHT.coneAngle * RADIANS_PER_UNIT) / 2 + 1e-6;
    const isNoticed = cells <= EYESIGHT.touchCells || (cells <= EYESIGHT.rangeCells && inCone);
    return (
      !human &&
      Fighter.alive[entity] === 1 &&
      isNoticed &&
      canSee(arena.grid, Position.x[entity], Position.y[entity], x, y)
    );
  });
}

/** Plays two matches side by side. Gives the tick at which a changed spot was first seen, and at which commands first differed. */
function compare(plain, changed, spots) {
  let seenTick = Infinity;
  for (let tick = 1; tick <= 7200; tick++) {
    plain.step();
    changed.step();
    if (spots.some(([x, y]) => someBotSees(plain, x, y))) seenTick = Math.min(seenTick, tick);
    if (commandsOf(plain) !== commandsOf(changed)) return { seenTick, differTick: tick };
  }
  return { seenTick, differTick: Infinity };
}

const HIDDEN_FACTS = {
  'an item is gone': (seed, item) => {
    const [plain, changed] = [0, 1].map(() => startMatch({ level: citadel, seed }));
    const { Pad, pads } = changed.game.state;
    Pad.readyTick[pads[citadel.items.indexOf(item)]] = 1e9;
    return compare(plain, changed, [[item.x + 0.5, item.y + 0.5]]);
  },
  'an item lies elsewhere': (seed, item) => {
    const moved = { ...item, x: 17, y: 8 };
    const level = { ...citadel, items: citadel.items.map((other) => (other === item ? moved : other)) };
    const spots = [item, moved].map(({ x, y }) => [x + 0.5, y + 0.5]);
    return compare(startMatch({ level: citadel, seed }), startMatch({ level, seed }), spots);
  },
  'a lurking enemy is armed and armoured': (seed, { x, y }) => {
    const sides = [{ size: 3 }, { size: 1, humans: ['Lurker'] }];
    const [plain, changed] = [0, 1].map(() => startMatch({ level: citadel, seed, sides }));
    for (const { game } of [plain, changed]) [game.state.Position.x[2], game.state.Position.y[2]] = [x + 1.5, y + 0.5];
    changed.game.state.Gear.armour[2] = 150;
    changed.game.state.Gear.weapon[2] = HEAVY;
    return compare(plain, changed, [[x + 1.5, y + 0.5]]);
  },
};

test.for(Object.keys(HIDDEN_FACTS))("bots' commands stay identical until one of them sees that %s", (fact) => {
  const heavies = citadel.items.filter(({ kind }) => kind === 'heavy');
  const runs = heavies.flatMap((item) => [1, 2].map((seed) => HIDDEN_FACTS[fact](seed, item)));
  for (const { seenTick, differTick } of runs) expect(differTick).toBeGreaterThanOrEqual(seenTick);
  // The fact must have been hidden for a while and have mattered in the end, or this would prove nothing.
  expect(runs.some(({ seenTick, differTick }) => seenTick > 180 && differTick < Infinity)).toBe(true);
});

test('a bot shot from behind learns the direction, but not who fired', () => {
  const match = startMatch({ level: citadel, sides: [{ size: 1 }, { size: 1, humans: ['Sniper'] }] });
  const { Position, Fighter, arena } = match.game.state;
  const { Senses, FoeMemory, Combat } = match.game.minds;
  Fighter.shieldedUntilTick.fill(0);
  [Position.x[1], Position.y[1], Position.x[2], Position.y[2]] = [33.5, 29.5, 26.5, 29.5];
  expect(arena.grid.open[cellAt(arena.grid, 26.5, 29.5)]).toBe(1);
  match.game.Command.buttons[2] = FIRE;
  playTicks(match, 6);
  expect(Senses.newDamage[1]).toBeGreaterThan(0);
  expect(Math.abs(turnBetween(Senses.damageBearing[1], degrees(180)))).toBeLessThan(degrees(3));
  expect(Combat.target[1]).toBe(0);
  expect(FoeMemory.place).not.toContain(2);
});

test.for(Object.keys(SKILLS))('%s bots turn no faster than their skill allows', (difficulty) => {
  const match = startMatch({ level: builtInLevel('crucible'), difficulty });
  const { Intent, state, seats } = match.game;
  let fastest = 0;
  playTicks(match, 1800, () => {
    for (const { entity } of seats)
      fastest = Math.max(fastest, Math.abs(turnBetween(state.Fighter.facing[entity], Intent.aim[entity])));
  });
  expect(fastest).toBe(degrees(SKILLS[difficulty].turnDegreesPerSecond / 60));
});

test('a bot returns from death with no target, and hunts nobody whom it has not seen in their present life', () => {
  const match = startMatch({ level: builtInLevel('crucible') });
  const { state, minds, seats } = match.game;
  const faults = [];
  playTicks(match, 3600, () => {
    for (const { entity, name } of seats) {
      const target = minds.Combat.target[entity];
      const isAboutToRespawn = (fighter) =>
        state.Fighter.alive[fighter] === 0 && state.Fighter.respawnTick[fighter] === match.tick;
      if (target !== 0 && (isAboutToRespawn(entity) || isAboutToRespawn(target)))
        faults.push(`${name} at ${match.tick}`);
    }
  });
  expect(Math.max(...state.Fighter.deaths)).toBeGreaterThan(1);
  expect(faults).toEqual([]);
});

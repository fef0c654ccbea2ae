import type { Column, ColumnGroup, Netplay, Replication } from '../../../engine/netplay.ts';
import { NOBODY } from '../../../engine/world.ts';
import { InputError } from '../../../level/input-error.ts';
import { expectLevel, type Level } from '../../../level/level.ts';
import { clamp } from '../../../math/scalar.ts';
import { LAG_MASK, LAG_SHIFT } from '../buttons.ts';
import { handOverVoice } from '../comms/state.ts';
import { SHOT } from '../events.ts';
import type { Deathmatch } from '../mode.ts';
import { MAX_LAG_TICKS } from '../rules/lag.ts';
import { fileBodies, moveFighter } from '../rules/movement.ts';
import { fireWeapon } from '../rules/shooting.ts';
import type { DeathmatchSettings } from '../settings.ts';
import { reseat } from './reseat.ts';
import { couldSee, knowsFighter, witness } from './witness.ts';

/** Setting a match up holds up every room of its process, for longer the larger these are. */
const MOST = { fighters: 32, minutes: 60, cells: 256 * 256, sectors: 1024, items: 512, spawns: 512 } as const;

function admit(settings: DeathmatchSettings, level: Level | undefined): DeathmatchSettings {
  const { grid, sectorNames, items, spawns } = expectLevel(level, 'arena');
  const asked: Record<keyof typeof MOST, number> = {
    fighters: settings.sides.reduce((sum, { size }) => sum + size, 0),
    minutes: settings.minutes,
    cells: grid.width * grid.height,
    sectors: sectorNames.length,
    items: items.length,
    spawns: spawns.length,
  };
  for (const [what, most] of Object.entries(MOST)) {
    const amount = asked[what as keyof typeof MOST];
    if (amount > most) throw new InputError(`An online match can have at most ${most} ${what}; this one has ${amount}`);
  }
  // Pages are not told the seed, so a bare map must be furnished without it.
  const sides = settings.sides.map(({ size }) => ({ brain: 'memory', size, humans: [] }));
  return { ...settings, sides, people: [], layoutSeed: 1, online: true };
}

function columnGroups({ state, lastTick }: Deathmatch): ColumnGroup[] {
  const { world, fighters, pads, Position, Velocity, Fighter, Gear, Wound, Pad, teamKills } = state;
  const whole = (...arrays: Column['values'][]): Column[] => arrays.map((values) => ({ values }));
  const isOwn = (viewer: number, fighter: number): boolean => fighter === viewer;
  const scoreboard: ColumnGroup[] = [
    { entities: [...teamKills.keys()], columns: whole(teamKills) },
    { entities: fighters, columns: whole(Fighter.kills, Fighter.deaths) },
  ];
  const figures: ColumnGroup = {
    entities: fighters,
    columns: [
      { values: Position.x, steps: 256, motion: 'position' },
      { values: Position.y, steps: 256, motion: 'position' },
      { values: Fighter.facing, steps: 1 / 64, motion: 'angle' },
      { values: Velocity.x, steps: 2 },
      { values: Velocity.y, steps: 2 },
      ...whole(Fighter.alive, Fighter.shieldedUntilTick, Gear.health, Gear.armour, Gear.weapon),
    ],
    isKnownTo: (viewer, fighter) => knowsFighter(state, viewer, fighter),
    isPredictedBy: isOwn,
    hide: (fighter) => void (Fighter.alive[fighter] = 0),
  };
  const recoil: ColumnGroup = {
    entities: fighters,
    columns: whole(Fighter.lastShotTick),
    isKnownTo: figures.isKnownTo!,
  };
  const pockets: ColumnGroup = {
    entities: fighters,
    columns: [
      { values: Gear.energy, steps: 1024 },
      // Who shot from behind is not known until the kill feed says so.
      { values: Wound.attacker, censor: (fighter) => (Fighter.alive[fighter] ? NOBODY : Wound.attacker[fighter]) },
      ...whole(Wound.bearing, Gear.ammo, Gear.weapons, Fighter.nextShotTick, Fighter.respawnTick),
    ],
    isKnownTo: isOwn,
    isPredictedBy: isOwn,
  };
  const stock: ColumnGroup = {
    entities: pads,
    // An empty pad does not show when its item will be back.
    columns: [{ values: Pad.readyTick, censor: (pad) => (world.tick >= Pad.readyTick[pad] ? 0 : 2 * lastTick) }],
    isKnownTo: (viewer, pad) => couldSee(state, viewer, Position.x[pad], Position.y[pad]),
  };
  return [...scoreboard, figures, recoil, pockets, stock];
}

function replicate(game: Deathmatch): Replication {
  const { state, comms } = game;
  return {
    groups: columnGroups(game),
    relay: (viewer, event) => witness(state, viewer, event),
    predict(viewer) {
      if (state.Fighter.alive[viewer] === 0) return;
      moveFighter(state, viewer);
      fileBodies(state);
      fireWeapon(state, viewer);
    },
    foresees: (viewer, { type, actor }) => type === SHOT && actor === viewer,
    // Standing still leaves the fighter exactly where its page predicts that the late command will find it.
    coast: (command) => void (command.moveX = command.moveY = command.buttons = 0),
    stampLag(command, ticks) {
      command.buttons = (command.buttons & ~LAG_MASK) | (clamp(ticks, 0, MAX_LAG_TICKS) << LAG_SHIFT);
    },
    handOver: (entity, toHuman) => comms && handOverVoice(comms, entity, toHuman),
  };
}

export const netplay: Netplay<DeathmatchSettings, Deathmatch> = {
  maxPlayers: 16,
  spectatorDelaySeconds: 5,
  quickLevel: 'depot',
  admit,
  introduce: (settings, people) => ({ ...settings, people: [...people] }),
  reseat,
  replicate,
};

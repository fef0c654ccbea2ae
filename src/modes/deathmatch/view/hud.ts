import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { clamp } from '../../../math/scalar.ts';
import { formatMinutes } from '../../../math/wording.ts';
import type { Hud } from '../../../render/mode-view.ts';
import { teamColour } from '../../../render/palette.ts';
import { nameOf } from '../explain.ts';
import { carries } from '../gear.ts';
import type { Deathmatch } from '../mode.ts';
import { SUPPLIES, WEAPONS } from '../tuning.ts';
import { GAUGE_COLOURS } from './draw-fighters.ts';
import { colourOf, type Scene } from './scene.ts';
import { ranking, sideName } from './standings.ts';

export interface Kill {
  readonly id: number;
  readonly tick: number;
  readonly killer: number;
  readonly victim: number;
  readonly weapon: number;
}

export const FEED_LINES = 5;
const FEED_TICKS = 7 * TICKS_PER_SECOND;
const HARM_TICKS = 30;

/** "Bolt (vengeful)", or just the name. */
function titleOf(game: Deathmatch, fighter: number): string {
  const personality = game.seats[fighter - 1]?.personality;
  return nameOf(game, fighter) + (personality ? ` (${personality})` : '');
}

function scores({ game, viewer }: Scene): Hud['scores'] {
  const { teamKills, Fighter } = game.state;
  const own = viewer === NOBODY ? ranking(game)[0] : Fighter.team[viewer];
  const teams = game.settings.freeForAll ? [own, ranking(game).find((team) => team !== own)!] : [...teamKills.keys()];
  return teams.map((team) => ({ label: sideName(game, team), value: teamKills[team], colour: teamColour(team) }));
}

export function describeHud(scene: Scene, kills: readonly Kill[]): Hud {
  const { game, viewer, hitTick } = scene;
  const { world, Fighter, Gear, Wound } = game.state;
  const secondsLeft = Math.ceil((game.lastTick - world.tick) / TICKS_PER_SECOND);
  const named = (fighter: number): { text: string; colour: number } => ({
    text: nameOf(game, fighter),
    colour: colourOf(game, fighter),
  });
  const shared = {
    clock: formatMinutes(secondsLeft),
    scores: scores(scene),
    feed: kills
      .filter(({ tick }) => tick <= world.tick && world.tick - tick < FEED_TICKS)
      .map(({ id, killer, victim, weapon }) => ({
        id,
        parts: [named(killer), { text: 'got' }, named(victim), { text: `· ${WEAPONS[weapon].name.toLowerCase()}` }],
      })),
  };
  if (viewer === NOBODY) return shared;

  const respawnSeconds = Math.max(1, Math.ceil((Fighter.respawnTick[viewer] - world.tick) / TICKS_PER_SECOND));
  const dead = { title: `${titleOf(game, Wound.attacker[viewer])} got you`, detail: `Back in ${respawnSeconds}` };
  return {
    ...shared,
    gauges: [
      { label: 'Health', value: Gear.health[viewer], max: SUPPLIES.health, colour: GAUGE_COLOURS.health },
      { label: 'Armour', value: Gear.armour[viewer], max: SUPPLIES.maxArmour, colour: GAUGE_COLOURS.armour },
      { label: 'Ammo', value: Gear.ammo[viewer], max: SUPPLIES.maxAmmo, colour: GAUGE_COLOURS.ammo },
      {
        label: 'Energy',
        value: Math.floor(Gear.energy[viewer]),
        max: SUPPLIES.maxEnergy,
        colour: GAUGE_COLOURS.energy,
      },
    ],
    slots: WEAPONS.map(({ name }, weapon) => ({
      label: name,
      action: `weapon${weapon}`,
      state: weapon === Gear.weapon[viewer] ? 'active' : carries(Gear, viewer, weapon) ? 'ready' : 'missing',
    })),
    banner: Fighter.alive[viewer] === 1 ? undefined : dead,
    harm: clamp(1 - (world.tick - hitTick[viewer]) / HARM_TICKS, 0, 1),
  };
}

import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { clamp } from '../../../math/scalar.ts';
import { formatMinutes } from '../../../math/wording.ts';
import type { Hud, Standings } from '../../../render/mode-view.ts';
import { teamColour, teamName } from '../../../render/palette.ts';
import { rivalry } from '../comms/remarks.ts';
import { nameOf } from '../explain.ts';
import { carries } from '../gear.ts';
import type { Deathmatch } from '../mode.ts';
import { PERSONALITIES } from '../personalities.ts';
import { SUPPLIES, WEAPONS } from '../tuning.ts';
import { GAUGE_COLOURS } from './draw-fighters.ts';
import { colourOf, type Scene } from './scene.ts';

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

function sideName({ settings, seats }: Deathmatch, team: number): string {
  return settings.freeForAll ? seats[team].name : teamName(team);
}

/** "Bolt (vengeful)", or just the name. */
function titleOf(game: Deathmatch, fighter: number): string {
  const personality = game.seats[fighter - 1]?.personality;
  return nameOf(game, fighter) + (personality ? ` (${personality})` : '');
}

/** The viewer's kills of a bot and its kills of the viewer, over all the matches that it remembers. */
function describeRivalry({ game, viewer }: Scene, bot: number): string {
  const { killedMe, killedByMe } = rivalry(game.minds, bot, viewer);
  return killedMe + killedByMe > 0 ? `${killedMe}–${killedByMe}` : '';
}

/** Teams from the most kills to the fewest. */
function ranking({ state: { teamKills } }: Deathmatch): number[] {
  return [...teamKills.keys()].toSorted((a, b) => teamKills[b] - teamKills[a]);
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
        parts: [named(killer), { text: `${WEAPONS[weapon].name} ›` }, named(victim)],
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

export function describeStandings(scene: Scene): Standings {
  const { game, viewer } = scene;
  const { arena, teamKills, Fighter } = game.state;
  const { freeForAll } = game.settings;
  const order = ranking(game);
  const [first, second] = order;
  const isOwn = viewer !== NOBODY && first === Fighter.team[viewer];
  const verb = game.isOver() ? 'win' : 'lead';
  const leader = isOwn && freeForAll ? `You ${verb}` : `${isOwn ? 'Your team' : sideName(game, first)} ${verb}s`;
  const seats = game.seats.toSorted(
    (a, b) => order.indexOf(a.team) - order.indexOf(b.team) || Fighter.kills[b.entity] - Fighter.kills[a.entity],
  );
  // A page that mirrors a server's match is not told what the bots know.
  const known = game.minds.RoomMemory.count;
  const showsKnown = known.some((count) => count > 0);
  const showsRivalry = showsKnown && viewer !== NOBODY;
  const showsNature = seats.some(({ personality }) => personality);
  return {
    headline: teamKills[first] === teamKills[second] ? (game.isOver() ? 'A draw' : 'Level') : leader,
    detail: `${teamKills[first]} to ${teamKills[second]} in ${arena.title}`,
    table: {
      columns: [
        'Fighter',
        ...(freeForAll ? [] : ['Team']),
        ...(showsNature ? ['Nature'] : []),
        'Kills',
        'Deaths',
        ...(showsKnown ? ['Sectors known'] : []),
        ...(showsRivalry ? ['You v them, ever'] : []),
      ],
      rows: seats.map(({ entity, name, team, human, personality }) => ({
        key: name,
        colour: teamColour(team),
        marked: entity === viewer,
        cells: [
          name,
          ...(freeForAll ? [] : [sideName(game, team)]),
          ...(showsNature ? [personality ? PERSONALITIES[personality].label : ''] : []),
          Fighter.kills[entity],
          Fighter.deaths[entity],
          ...(showsKnown ? [human ? '' : known[entity]] : []),
          ...(showsRivalry ? [describeRivalry(scene, entity)] : []),
        ],
      })),
    },
  };
}

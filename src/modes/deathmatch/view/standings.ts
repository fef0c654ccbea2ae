import { NOBODY } from '../../../engine/world.ts';
import type { Standings } from '../../../render/mode-view.ts';
import { teamColour, teamName } from '../../../render/palette.ts';
import { rivalry } from '../comms/remarks.ts';
import type { Deathmatch } from '../mode.ts';
import { PERSONALITIES } from '../personalities.ts';
import type { Scene } from './scene.ts';

export function sideName({ settings, seats }: Deathmatch, team: number): string {
  return settings.freeForAll ? seats[team].name : teamName(team);
}

/** The viewer's kills of a bot and its kills of the viewer, over all the matches that it remembers. */
function describeRivalry({ game, viewer }: Scene, bot: number): string {
  const { killedMe, killedByMe } = rivalry(game.minds, bot, viewer);
  return killedMe + killedByMe > 0 ? `${killedMe}–${killedByMe}` : '';
}

/** Teams from the most kills to the fewest. */
export function ranking({ state: { teamKills } }: Deathmatch): number[] {
  return [...teamKills.keys()].toSorted((a, b) => teamKills[b] - teamKills[a]);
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

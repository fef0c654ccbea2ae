import type { ArenaGame } from '../../ai/kit/arena-mode.ts';
import type { Hud, Standings } from '../mode-view.ts';
import { teamColour, teamName } from '../palette.ts';

export function listScores({ state }: ArenaGame): Hud['scores'] {
  return [0, 1].map((team) => ({ label: teamName(team), value: state.score[team], colour: teamColour(team) }));
}

export function describeStandings(game: ArenaGame): Standings {
  const [first, second] = game.state.score;
  const verb = game.isOver() ? 'wins' : 'leads';
  const rows = listScores(game).map(({ label, value, colour }, team) => {
    const names = game.seats.filter((seat) => seat.team === team).map(({ name }) => name);
    return { key: label, colour, cells: [label, names.join(', '), value] };
  });
  return {
    headline: first === second ? 'All square' : `${teamName(first > second ? 0 : 1)} ${verb}`,
    detail: `${first} to ${second} on ${game.state.arena.title}`,
    table: { columns: ['Team', 'Players', 'Score'], rows },
  };
}

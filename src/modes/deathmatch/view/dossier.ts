import type { Dossier } from '../../../render/dossier.ts';
import { gatherFindings, type Findings, type Grudge } from '../dossier.ts';
import { formatAge, nameOf } from '../explain.ts';
import type { Deathmatch } from '../mode.ts';

const LISTED = 4;

function times(count: number): string {
  const whole = Math.round(count);
  return whole === 1 ? 'once' : whole === 2 ? 'twice' : `${whole} times`;
}

function describeGrudge({ killedMe, killedByMe, worstSector }: Grudge): string {
  const where = worstSector === undefined ? '' : ` (${worstSector})`;
  const suffered = killedMe === 0 ? 'no grudge yet' : `fell to you ${times(killedMe)}${where}`;
  return killedByMe === 0 ? suffered : `${suffered}; killed you ${times(killedByMe)}`;
}

function summarise({ haunts: [haunt], grudges: [grudge] }: Findings): string {
  const lines = [
    haunt && `They have seen most of you in ${haunt.sector}.`,
    grudge?.killedMe > 0 && `${grudge.bot} holds the biggest grudge.`,
  ];
  return lines.filter(Boolean).join(' ') || 'They have not seen enough of you yet.';
}

export function compileDossier(game: Deathmatch, player: number): Dossier {
  const findings = gatherFindings(game.saveMemories(), nameOf(game, player));
  const { haunts, crossings, grudges, scores } = findings;
  const routes = crossings.slice(0, LISTED);
  return {
    summary: summarise(findings),
    sections: [
      {
        title: 'Favourite rooms',
        whenEmpty: 'Nobody remembers seeing you.',
        entries: haunts.slice(0, LISTED).map(({ sector, seconds, camp }) => ({
          label: sector,
          detail: `seen for ${seconds < 1 ? 'a moment' : formatAge(seconds)}${camp ? ', lying in wait' : ''}`,
          weight: seconds,
        })),
      },
      {
        title: 'Routes',
        whenEmpty: 'Nobody has watched you go through a door.',
        entries: routes.map(({ from, to, passes }, rank) => ({
          label: `${rank + 1}. ${from} → ${to}`,
          detail: times(passes),
          weight: passes,
        })),
      },
      {
        title: 'Grudges',
        whenEmpty: 'No blood has been spilt.',
        entries: grudges
          .slice(0, LISTED)
          .map((grudge) => ({ label: grudge.bot, detail: describeGrudge(grudge), weight: grudge.killedMe })),
      },
    ],
    record: {
      terms: ['kills', 'deaths'],
      matches: scores.map(({ match, kills, deaths }) => ({ label: `#${match}`, won: kills, lost: deaths })),
    },
    map: {
      terrain: game.minds.terrain,
      heat: new Map(haunts.map(({ sector, seconds }) => [sector, seconds / haunts[0].seconds])),
      marks: [
        ...routes.map(({ door }, rank) => ({ ...door, symbol: String(rank + 1) })),
        ...haunts.flatMap(({ camp }) => (camp ? [{ ...camp, symbol: '×' }] : [])),
      ],
      caption: 'Brighter where they saw more of you. Numbers are your doors; × is where you wait.',
    },
  };
}

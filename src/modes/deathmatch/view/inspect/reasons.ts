import { listOptions, LOYALTY, type ScoredOption } from '../../../../ai/goals.ts';
import { restoreSnapshot, takeSnapshot } from '../../../../engine/world.ts';
import { formatPercent } from '../../../../math/wording.ts';
import { findRecord, NONE } from '../../../../memory/records.ts';
import { scoreTrip } from '../../../../memory/scoring.ts';
import type { PlaceReport, WeighedOption } from '../../../../render/inspection.ts';
import { proposeAll } from '../../bots/decide.ts';
import { explainOption } from '../../explain.ts';
import type { Deathmatch } from '../../mode.ts';

const SHOWN_IN_PLACE = 2;

function plainScore({ gain, chance, danger, travelSeconds, waitSeconds }: ScoredOption): number {
  return scoreTrip(gain, chance, danger, travelSeconds + waitSeconds);
}

function weigh(game: Deathmatch, bot: number, option: ScoredOption, rank: number): WeighedOption {
  const { action, reason } = explainOption(game, bot, option);
  const { score, gain, chance, danger, travelSeconds, waitSeconds } = option;
  return {
    label: action,
    reason: score > plainScore(option) ? `${reason}; scores ×${LOYALTY} as the goal it already had` : reason,
    score,
    rank,
    terms: [
      { label: 'Gain', value: gain, text: gain.toFixed(2), isCost: false },
      { label: 'Chance', value: chance, text: formatPercent(chance), isCost: false },
      { label: 'Danger', value: danger, text: danger.toFixed(2), isCost: true },
      { label: 'Travel', value: travelSeconds, text: `${travelSeconds.toFixed(1)} s`, isCost: true },
      { label: 'Wait', value: waitSeconds, text: `${waitSeconds.toFixed(1)} s`, isCost: true },
    ],
  };
}

/** The options behind a bot's last decision. */
export function weighDecision(game: Deathmatch, bot: number): WeighedOption[] {
  return listOptions(game.minds.Goal, bot).map((option, index) => weigh(game, bot, option, index + 1));
}

/** All that a bot would consider if it decided now, best first. The match is left exactly as it was. */
function reconsider({ world, minds }: Deathmatch, bot: number): ScoredOption[] {
  const options: ScoredOption[] = [];
  const before = takeSnapshot(world);
  minds.Goal.listener = (option, score) => void options.push({ ...option, score });
  try {
    proposeAll(minds, bot);
  } finally {
    minds.Goal.listener = undefined;
    restoreSnapshot(world, before);
  }
  return options.toSorted((a, b) => b.score - a.score);
}

/** The term that would help an option most if it were as good as the winner's. */
function mainDrawback(option: ScoredOption, best: ScoredOption): string {
  const drawbacks = [
    ['gain', 'there is less to gain'],
    ['chance', 'it is less likely to pay off'],
    ['danger', 'it is more dangerous'],
    ['travelSeconds', 'it is further away'],
    ['waitSeconds', 'there would be a longer wait'],
  ] as const;
  if (plainScore(option) >= plainScore(best)) return 'it is not enough better to be worth a change of mind';
  const repaired = drawbacks.map(([term]) => plainScore({ ...option, [term]: best[term] }));
  return drawbacks[repaired.indexOf(Math.max(...repaired))][1];
}

function explainAbsence({ minds }: Deathmatch, bot: number, sector: number): string {
  if (minds.Senses.sector[bot] === sector) return 'It is there now, and knows of nothing more to do there.';
  if (!minds.travel.isNearby(sector)) {
    return 'Not considered: it knows of nothing there that it wants, and explores and patrols only nearer sectors.';
  }
  return findRecord(minds.RoomMemory, bot, sector) === NONE
    ? 'Not considered: it knows nothing of the place.'
    : 'Not considered: it remembers nothing there that it wants.';
}

function explainRank(option: ScoredOption, all: readonly ScoredOption[]): string {
  if (option === all[0]) return `Its best option of ${all.length} is here.`;
  const rank = `Its best option here ranks ${all.indexOf(option) + 1} of ${all.length}`;
  return `${rank}, mainly because ${mainDrawback(option, all[0])}.`;
}

export function askWhyNot(game: Deathmatch, bot: number, sector: number): Omit<PlaceReport, 'facts'> {
  if (game.minds.Senses.alive[bot] === 0) return { verdict: 'It is waiting to respawn.', options: [] };
  const all = reconsider(game, bot);
  const here = all.filter(({ cell }) => game.minds.terrain.sectorOf[cell] === sector).slice(0, SHOWN_IN_PLACE);
  const options = [...new Set([...all.slice(0, 1), ...here])].map((option) =>
    weigh(game, bot, option, all.indexOf(option) + 1),
  );
  const { kind, subject } = game.minds.Goal;
  const isSettled = all.length === 0 || (all[0].kind === kind[bot] && all[0].subject === subject[bot]);
  const caveat = isSettled ? '' : ' (Weighed as of now; it has yet to review its goal.)';
  return {
    verdict: (here.length === 0 ? explainAbsence(game, bot, sector) : explainRank(here[0], all)) + caveat,
    options,
  };
}

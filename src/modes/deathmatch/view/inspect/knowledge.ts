import { centreX, centreY } from '../../../../level/grid.ts';
import { countOf } from '../../../../math/wording.ts';
import { ageOf, findRecord, NONE, recordsOf, valueOf, type RecordTable } from '../../../../memory/records.ts';
import type { Knowledge } from '../../../../render/inspection.ts';
import { opponentAt, spotAt } from '../../bots/opponent-places.ts';
import { expectedCell } from '../../bots/remember-foes.ts';
import { describeSource, formatAge, nameOf } from '../../explain.ts';
import type { Deathmatch } from '../../mode.ts';
import { describeCrossing } from './probe.ts';
import { sectorOf } from './truth.ts';

const MOST_HABITS = 3;

function addressOf(game: Deathmatch, fighter: number): string {
  const name = nameOf(game, fighter);
  return name === 'You' ? 'you' : name;
}

export function opponentsOf({ seats }: Deathmatch, fighter: number): number[] {
  return seats.filter(({ team, human }) => !human && team !== seats[fighter - 1].team).map(({ entity }) => entity);
}

/** By sector, how long the best informed opponent knows a fighter to have been there; NaN if none does. */
export function secondsWatched(game: Deathmatch, fighter: number): number[] {
  const { terrain, HauntMemory } = game.minds;
  const seconds = terrain.sectorNames.map(() => NaN);
  for (const record of opponentsOf(game, fighter).flatMap((bot) => recordsOf(HauntMemory, bot))) {
    const place = HauntMemory.place[record];
    if (opponentAt(place) !== fighter) continue;
    const watched = valueOf(HauntMemory, record, HauntMemory.column.seconds) || 0;
    seconds[spotAt(place)] = Math.max(seconds[spotAt(place)] || 0, watched);
  }
  return seconds;
}

/** The cell where a bot would look for a fighter, or NONE. */
function guessOf({ minds }: Deathmatch, bot: number, fighter: number): number {
  const record = findRecord(minds.FoeMemory, bot, fighter);
  return record === NONE ? NONE : expectedCell(minds, record);
}

function describeSighting(game: Deathmatch, bot: number, fighter: number): string[] {
  const { terrain, FoeMemory } = game.minds;
  const record = findRecord(FoeMemory, bot, fighter);
  if (record === NONE) return [];
  const source = `${describeSource(game, FoeMemory, record)}, ${formatAge(ageOf(FoeMemory, record))} ago`;
  const cell = guessOf(game, bot, fighter);
  if (cell === NONE) return [`Has lost the trail (${source})`];
  const { x, y } = game.state.Position;
  const off = Math.hypot(centreX(terrain.grid, cell) - x[fighter], centreY(terrain.grid, cell) - y[fighter]);
  const sector = terrain.sectorNames[terrain.sectorOf[cell]];
  const miss = off < 1 ? 'spot on' : `${countOf(Math.round(off), 'cell')} off`;
  return [`Would look in ${sector}, ${miss} (${source})`];
}

/** A line on the spots at which a bot has the highest totals for a fighter, if it has any. */
function describeHabit<Fact extends string>(
  heading: string,
  table: RecordTable<Fact>,
  fact: Fact,
  [bot, fighter]: readonly [number, number],
  describe: (spot: number, total: number) => string,
): string[] {
  const total = (record: number): number => valueOf(table, record, table.column[fact]);
  const spots = recordsOf(table, bot)
    .filter((record) => opponentAt(table.place[record]) === fighter && total(record) > 0)
    .toSorted((a, b) => total(b) - total(a))
    .slice(0, MOST_HABITS)
    .map((record) => describe(spotAt(table.place[record]), total(record)));
  return spots.length === 0 ? [] : [`${heading} ${spots.join(', ')}`];
}

function describeHabits(game: Deathmatch, bot: number, fighter: number): string[] {
  const { terrain, RivalMemory, DeathMemory, HauntMemory, DoorMemory } = game.minds;
  const names = terrain.sectorNames;
  const them = addressOf(game, fighter);
  const pair = [bot, fighter] as const;
  const rival = findRecord(RivalMemory, bot, fighter);
  const tally = (fact: 'killedMe' | 'killedByMe'): number => valueOf(RivalMemory, rival, RivalMemory.column[fact]) || 0;
  return [
    ...(rival === NONE
      ? []
      : [`Grudge: ${countOf(tally('killedMe'), 'death')} to ${them}, against ${countOf(tally('killedByMe'), 'kill')}`]),
    ...describeHabit(
      `Died to ${them} in`,
      DeathMemory,
      'deaths',
      pair,
      (sector, deaths) => `${names[sector]} (${deaths})`,
    ),
    ...describeHabit(
      'Favourite rooms:',
      HauntMemory,
      'seconds',
      pair,
      (sector, time) => `${names[sector]} (${formatAge(time)})`,
    ),
    ...describeHabit(
      'Routes:',
      DoorMemory,
      'passes',
      pair,
      (door, uses) => `${describeCrossing(game, door)} (${uses})`,
    ),
  ];
}

export function gatherKnowledge(game: Deathmatch, fighter: number): Knowledge {
  const { terrain } = game.minds;
  const opponents = opponentsOf(game, fighter);
  const knowers = opponents.map((bot) => ({
    bot,
    lines: [...describeSighting(game, bot, fighter), ...describeHabits(game, bot, fighter)],
  }));
  const informed = knowers.filter(({ lines }) => lines.length > 0).length;
  const sector = sectorOf(game, fighter);
  const right = opponents.filter((bot) => terrain.sectorOf[guessOf(game, bot, fighter)] === sector).length;
  const name = addressOf(game, fighter);
  const verb = informed === 1 ? 'knows' : 'know';
  const known = `${informed} of ${countOf(opponents.length, 'opponent')} ${verb} something about ${name}.`;
  const located = `${right || 'None'} would look in the right sector, ${terrain.sectorNames[sector]}.`;
  return {
    summary: informed > 0 && game.state.Fighter.alive[fighter] === 1 ? `${known} ${located}` : known,
    knowers: knowers.toSorted((a, b) => Math.sign(b.lines.length) - Math.sign(a.lines.length)),
  };
}

import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { formatPercent } from '../../../math/wording.ts';
import type { Hud, Standings } from '../../../render/mode-view.ts';
import { LANES } from '../bots/minds.ts';
import type { Pong } from '../mode.ts';
import { PADDLE } from '../tuning.ts';
import { recallLanes } from './minds-view.ts';
import { colourOf } from './scene.ts';

/** Fewer balls than this say nothing about a lane. */
const TELLING_BALLS = 3;

export function describeHud(game: Pong): Hud {
  const { Tally, Rally, ball } = game.state;
  const hits = Rally.hits[ball];
  return {
    clock: hits > PADDLE.shrinksAfterHits ? `Rally ${hits}` : `First to ${game.settings.points}`,
    scores: game.seats.map(({ entity, name }) => ({
      label: name,
      value: Tally.points[entity],
      colour: colourOf(game, entity),
    })),
  };
}

function describeLessons(game: Pong): string[] {
  return game.seats.flatMap(({ entity, name }) => {
    const lanes = recallLanes(game, entity).filter(({ balls, misses }) => balls >= TELLING_BALLS && misses > 0);
    const weakest = lanes.toSorted((a, b) => b.misses - a.misses).at(0);
    if (!weakest) return [];
    return `${name} has noticed that ${formatPercent(weakest.misses)} of its balls to the ${LANES[weakest.lane]} lane get past.`;
  });
}

export function describeStandings(game: Pong, players: readonly number[]): Standings {
  const { Tally, Rally, ball } = game.state;
  const [first, second] = game.seats.toSorted((a, b) => Tally.points[b.entity] - Tally.points[a.entity]);
  const [high, low] = [Tally.points[first.entity], Tally.points[second.entity]];
  const verb = game.isOver() ? 'win' : 'lead';
  const isYou = first.name === 'You' || (players.length === 1 && players[0] === first.entity);
  const longest = `The longest rally took ${Math.round(Rally.longestTicks[ball] * SECONDS_PER_TICK)} s.`;
  return {
    headline: high === low ? `Level at ${high}` : `${isYou ? `You ${verb}` : `${first.name} ${verb}s`}, ${high}–${low}`,
    detail: [longest, ...describeLessons(game)].join(' '),
    table: {
      columns: ['Player', 'Points', 'Returns'],
      rows: [first, second].map(({ entity, name }) => ({
        key: name,
        cells: [name, Tally.points[entity], Tally.returns[entity]],
        colour: colourOf(game, entity),
        marked: players.includes(entity),
      })),
    },
  };
}

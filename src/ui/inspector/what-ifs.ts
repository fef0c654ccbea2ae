import { plantBelief, setForgetting, wipeMinds } from '../../match/inspect/mind-edits.ts';
import { describePlace, type ProbedStore } from '../../match/inspect/probe.ts';
import { recordsOf } from '../../memory/records.ts';
import type { WhatIf } from '../../render/inspection.ts';
import type { Choices, Field } from '../../render/mode-view.ts';
import type { InspectorState } from './inspector-state.ts';

const PLAY_ON: WhatIf = {
  label: 'Change nothing',
  hint: 'The bots think afresh from here, and a player takes over their own seat.',
  fields: [],
  edit: () => ({ label: 'it were played again from here', apply: () => {} }),
};

function editsOfMinds({ playing, selection, probe }: InspectorState, [first]: readonly ProbedStore[]): WhatIf[] {
  const bots = playing.match.game.seats.filter(({ human }) => !human);
  const { entity: bot, name, team } = bots.find(({ entity }) => entity === selection.value.bot) ?? bots[0];
  const names: Record<string, string> = { bot: name, team: `${name}'s team`, all: 'every bot' };
  const whoField: Field = { key: 'who', label: 'Who', choices: names, initial: 'bot' };
  const chosen = ({ who }: Choices): number[] =>
    bots
      .filter((seat) => who === 'all' || (who === 'team' ? seat.team === team : seat.entity === bot))
      .map(({ entity }) => entity);
  const percent = Math.round(first.table.forgetPerMinute[bot] * 100);
  return [
    {
      label: 'Wipe a mind',
      hint: 'Any teammates who still remember will tell it again.',
      fields: [whoField],
      edit(choices) {
        const wiped = chosen(choices);
        return { label: `${names[choices.who]} forgot everything`, apply: (game) => wipeMinds(probe(game), wiped) };
      },
    },
    {
      label: 'Change the forgetting rate',
      hint: `${name} now forgets ${percent}% a minute of the records that it does not refresh.`,
      fields: [whoField, { key: 'percent', label: 'Percent a minute', min: 0, max: 100, initial: 90 }],
      edit(choices) {
        const changed = chosen(choices);
        return {
          label: `${names[choices.who]} forgot ${choices.percent}% a minute`,
          apply: (game) => setForgetting(probe(game), changed, Number(choices.percent) / 100),
        };
      },
    },
  ];
}

/** For a mode with no false beliefs of its own to offer: changes a number in a record of its first store. */
function falsify({ playing, selection, probe }: InspectorState, [store]: readonly ProbedStore[]): WhatIf[] {
  const { table } = store;
  const { bot } = selection.value;
  const name = playing.match.game.seats.find(({ entity }) => entity === bot)?.name;
  const places = recordsOf(table, bot).map((record) => table.place[record]);
  const facts = Object.keys(table.column).filter((fact) => ['amount', 'total'].includes(table.options.facts[fact]));
  if (places.length === 0 || facts.length === 0) return [];
  const placeChoices = Object.fromEntries(places.map((place) => [place, describePlace(store, place)]));
  const plant: WhatIf = {
    label: 'Plant a false belief',
    hint: `${name} will believe that it has just seen this.`,
    fields: [
      { key: 'place', label: 'Place', choices: placeChoices, initial: String(places[0]) },
      { key: 'fact', label: 'Fact', choices: Object.fromEntries(facts.map((fact) => [fact, fact])), initial: facts[0] },
      { key: 'value', label: 'Value', min: 0, max: 1e6, initial: 10 },
    ],
    edit: ({ place, fact, value }) => ({
      label: `${name} believed that ${fact} was ${value} for ${placeChoices[place]}`,
      apply(game) {
        const { stores, rethink } = probe(game);
        plantBelief(stores![0].table, bot, Number(place), { [fact]: Number(value) });
        rethink?.(bot);
      },
    }),
  };
  return [plant];
}

export function listWhatIfs(state: InspectorState): WhatIf[] {
  const { game } = state.playing.match;
  const stores = (state.minds && state.probe(game).stores) ?? [];
  const own = state.minds && state.inspection?.whatIfs?.(game, state.selection.value);
  return stores.length === 0
    ? [...(own ?? []), PLAY_ON]
    : [...editsOfMinds(state, stores), ...(own ?? falsify(state, stores)), PLAY_ON];
}

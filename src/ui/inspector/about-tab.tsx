import type { JSX } from 'preact';
import { Swatch } from '../data-table.tsx';
import { follow } from '../shell.ts';
import { Picker } from '../chips.tsx';
import type { InspectorProps } from './inspector-state.ts';

const MOST_KNOWERS = 32;

/** What a fighter's opponents know about it; the player's, at first. */
export function AboutTab({ state }: InspectorProps): JSX.Element {
  follow(state.playing);
  const { bots, depth } = state.minds!;
  const { summary, knowers } = depth!.knowledgeOf(state.about.value);
  const fighters = state.playing.match.game.seats.map(({ entity, name }) => [entity, name] as const);
  return (
    <>
      <div class="heading">
        <h3>What the other side knows about</h3>
        <Picker
          label="Fighter"
          options={fighters}
          chosen={state.about.value}
          onChoose={(who) => (state.about.value = who)}
        />
      </div>
      <p class="verdict">{summary}</p>
      <ul class="knowers" aria-label="What each opponent knows" tabIndex={0}>
        {knowers.slice(0, MOST_KNOWERS).map(({ bot, lines }) => {
          const { name, colour } = bots.find(({ entity }) => entity === bot)!;
          return (
            <li key={bot}>
              <strong>
                <Swatch colour={colour} />
                {name}
              </strong>
              <div>
                {lines.length === 0 ? <small>Knows nothing</small> : lines.map((line) => <p key={line}>{line}</p>)}
              </div>
            </li>
          );
        })}
        {knowers.length > MOST_KNOWERS && <li>and {knowers.length - MOST_KNOWERS} more</li>}
      </ul>
    </>
  );
}

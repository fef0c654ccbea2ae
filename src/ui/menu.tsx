import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import type { Choices } from '../render/mode-view.ts';
import { FieldInput } from './field-input.tsx';
import { MemoryPanel } from './memory-panel.tsx';
import { useLevelOpener } from './open-level.tsx';
import type { GameEntry, Shell } from './shell.ts';
import './styles/menu.css';

// The menu is found as it was left when a match ends.
const chosenMode = signal<string>();
const choicesByMode = signal<Record<string, Choices>>({});
const openedLevels = signal<Record<string, Level>>({});

function choose({ mode }: GameEntry, key: string, value: string | number): void {
  choicesByMode.value = { ...choicesByMode.value, [mode.name]: { ...choicesByMode.value[mode.name], [key]: value } };
}

/** Titles by key: the built-in levels that a game can play, then those opened from files. */
function levelChoices({ view }: GameEntry): Record<string, string> {
  if (!view.levelKind) return {};
  const opened = Object.entries(openedLevels.value).filter(([, level]) => level.kind === view.levelKind);
  return Object.fromEntries([
    ...listBuiltInLevels(view.levelKind).map(({ name, title }) => [name, title]),
    ...opened.map(([key, { title }]) => [key, `${title} (file)`]),
  ]);
}

function choicesOf(game: GameEntry): Choices {
  const initial = Object.fromEntries(game.view.fields.map(({ key, initial }) => [key, initial]));
  return { ...initial, level: Object.keys(levelChoices(game))[0] ?? '', ...choicesByMode.value[game.mode.name] };
}

/** Lists a level from a file, and chooses it and the game that plays it. */
export function offerLevel({ games }: Shell, level: Level, fileName: string): GameEntry {
  const game = games.find(({ view }) => view.levelKind === level.kind);
  if (!game) throw new InputError(`${fileName}: no game here plays a level of kind "${level.kind}"`);
  openedLevels.value = { ...openedLevels.value, [`file:${fileName}`]: level };
  chosenMode.value = game.mode.name;
  choose(game, 'level', `file:${fileName}`);
  return game;
}

export function Menu({ shell }: { shell: Shell }): JSX.Element {
  const game = shell.games.find(({ mode }) => mode.name === chosenMode.value) ?? shell.games[0];
  const choices = choicesOf(game);
  const opened: Level | undefined = openedLevels.value[choices.level];
  const level = useMemo(() => opened ?? builtInLevel(String(choices.level)), [opened, choices.level]);
  const form = useRef<HTMLFormElement>(null);
  const start = (spectate: boolean): void => {
    if (form.current!.reportValidity()) void shell.start({ game, level, choices, spectate });
  };
  const levelField = { key: 'level', label: 'Level', choices: levelChoices(game), initial: '' };
  const opener = useLevelOpener(shell.notices, (file, name) => offerLevel(shell, file, name));

  return (
    <div class="menu" {...opener.dropTarget}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          start(false);
        }}
      >
        <h1>Grudge</h1>
        <p class="tagline">The bots remember. They never cheat.</p>
        <div class="start">
          <button type="submit" class="primary" autofocus>
            Play
          </button>
          <button type="button" onClick={() => start(true)}>
            Watch the bots
          </button>
        </div>
        {shell.games.length > 1 && (
          <div class="chips" role="radiogroup" aria-label="Game">
            {shell.games.map(({ mode, view }) => (
              <label key={mode.name}>
                <input
                  type="radio"
                  name="game"
                  checked={mode === game.mode}
                  onChange={() => (chosenMode.value = mode.name)}
                />
                {view.title}
              </label>
            ))}
          </div>
        )}
        <p class="summary">{game.view.summary}</p>
        <div class="fields">
          {[...(game.view.levelKind ? [levelField] : []), ...game.view.fields].map((field) => (
            <FieldInput
              key={field.key}
              field={field}
              value={choices[field.key]}
              onChange={(value) => choose(game, field.key, value)}
            />
          ))}
        </div>
        <div class="row">
          <button
            type="button"
            title="Or drop it here: Grudge, Tiled (with its tilesets), Moving AI or LBreakout2"
            onClick={opener.pick}
          >
            Open a level file…
          </button>
          {shell.tools.map((tool) => (
            <button key={tool.key} type="button" onClick={() => void shell.openTool(tool)}>
              {tool.label}
            </button>
          ))}
        </div>
      </form>
      {opener.panels}
      <MemoryPanel shell={shell} level={level} scope={game.mode.memoryScope(level)} />
    </div>
  );
}

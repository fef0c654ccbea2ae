import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { InputError, messageOf } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import type { Choices } from '../render/mode-view.ts';
import { FieldInput } from './field-input.tsx';
import { MemoryPanel } from './memory-panel.tsx';
import { useLevelOpener } from './open-level.tsx';
import { useOwnLevels, type OwnLevel } from './own-levels.ts';
import type { GameEntry, Shell } from './shell.ts';
import './styles/menu.css';

// The menu is found as it was left when a match ends.
const chosenMode = signal<string>();
const choicesByMode = signal<Record<string, Choices>>({});
const openedLevels = signal<Record<string, Level>>({});

function choose({ mode }: GameEntry, key: string, value: string | number): void {
  choicesByMode.value = { ...choicesByMode.value, [mode.name]: { ...choicesByMode.value[mode.name], [key]: value } };
}

/** Titles by key: the built-in levels that a game can play, those made in the editor, and those opened from files. */
function levelChoices({ view }: GameEntry, own: readonly OwnLevel[]): Record<string, string> {
  if (!view.levelKind) return {};
  const opened = Object.entries(openedLevels.value).filter(([, level]) => level.kind === view.levelKind);
  return Object.fromEntries([
    ...listBuiltInLevels(view.levelKind).map(({ name, title }) => [name, title]),
    ...own.filter(({ kind }) => kind === view.levelKind).map(({ key, title }) => [key, `${title} (yours)`]),
    ...opened.map(([key, { title }]) => [key, `${title} (file)`]),
  ]);
}

function choicesOf(game: GameEntry, levels: readonly string[]): Choices {
  const initial = Object.fromEntries(game.view.fields.map(({ key, initial }) => [key, initial]));
  const chosen: Choices = { ...initial, ...choicesByMode.value[game.mode.name] };
  // The level chosen may since have been deleted in the editor.
  return { ...chosen, level: levels.find((key) => key === chosen.level) ?? levels[0] ?? '' };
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
  const ownLevels = useOwnLevels(shell);
  const levels = levelChoices(game, ownLevels);
  const choices = choicesOf(game, Object.keys(levels));
  const own = ownLevels.find(({ key }) => key === choices.level);
  const opened: Level | undefined = openedLevels.value[choices.level];
  const level = useMemo(
    () => opened ?? own?.read() ?? builtInLevel(String(choices.level)),
    [opened, own, choices.level],
  );
  const form = useRef<HTMLFormElement>(null);
  const start = (spectate: boolean): void => {
    if (!form.current!.reportValidity()) return;
    const play = (): Promise<void> => shell.start({ game, level, choices, spectate });
    void (own ? own.prepare(level!).then(play, (error: unknown) => shell.notices.warn(messageOf(error))) : play());
  };
  const levelField = { key: 'level', label: 'Level', choices: levels, initial: '' };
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

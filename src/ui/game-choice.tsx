import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import type { Choices } from '../render/mode-view.ts';
import { Chips } from './chips.tsx';
import { FieldInput } from './field-input.tsx';
import { useLevelOpener, type LevelOpener } from './open-level.tsx';
import { useOwnLevels, type OwnLevel } from './own-levels.ts';
import type { GameEntry, Shell } from './shell.ts';

// Shared by the menu and the form that hosts a room, and found as they were left when a match ends.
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

export interface GameChoice {
  readonly game: GameEntry;
  readonly level: Level | undefined;
  /** Present if the level was made in the editor. */
  readonly own: OwnLevel | undefined;
  readonly choices: Choices;
  readonly opener: LevelOpener;
  readonly gamePicker: ComponentChildren;
  /** The inputs for the level and the game's options. */
  readonly fields: ComponentChildren;
}

/** Which of `games` is chosen, with its level and options, and the controls that choose them. */
export function useGameChoice(shell: Shell, games: readonly GameEntry[] = shell.games): GameChoice {
  const game = games.find(({ mode }) => mode.name === chosenMode.value) ?? games[0];
  const ownLevels = useOwnLevels(shell);
  const levels = levelChoices(game, ownLevels);
  const choices = choicesOf(game, Object.keys(levels));
  const own = ownLevels.find(({ key }) => key === choices.level);
  const opened: Level | undefined = openedLevels.value[choices.level];
  const level = useMemo(
    () => opened ?? own?.read() ?? builtInLevel(String(choices.level)),
    [opened, own, choices.level],
  );
  const levelField = { key: 'level', label: 'Level', choices: levels, initial: '' };
  const opener = useLevelOpener(shell.notices, (file, name) => offerLevel(shell, file, name));
  const gamePicker = games.length > 1 && (
    <Chips
      label="Game"
      chips={games.map(({ mode, view }) => ({ value: mode.name, label: view.title }))}
      chosen={game.mode.name}
      onChoose={(name) => (chosenMode.value = name)}
    />
  );
  const options = game.view.fields.filter(({ appliesTo }) => appliesTo?.(choices) ?? true);
  const fields = [...(game.view.levelKind ? [levelField] : []), ...options].map((field) => (
    <FieldInput
      key={field.key}
      field={field}
      value={choices[field.key]}
      onChange={(value) => choose(game, field.key, value)}
    />
  ));
  return { game, level, own, choices, opener, gamePicker, fields };
}

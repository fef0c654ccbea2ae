import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import type { Field, ModeView } from '../render/mode-view.ts';
import type { GameEntry, StartRequest } from '../ui/shell.ts';

const SEED: Field = { key: 'seed', label: 'Seed', min: 0, max: 2 ** 32 - 1, initial: 1 };

function refuse(key: string, value: string, expected: string): never {
  throw new InputError(`This link cannot be played: ${key} is "${value.slice(0, 40)}", but must be ${expected}.`);
}

function readField(field: Field, parameters: URLSearchParams): string | number {
  const text = parameters.get(field.key)?.trim().toLowerCase();
  if (text === undefined) return field.initial;
  if ('choices' in field) {
    return Object.hasOwn(field.choices, text)
      ? text
      : refuse(field.key, text, `one of ${Object.keys(field.choices).join(', ')}`);
  }
  const value = Number(text || NaN);
  const fits = Number.isInteger(value) && value >= field.min && value <= field.max;
  return fits ? value : refuse(field.key, text, `a whole number from ${field.min} to ${field.max}`);
}

function readLevelName({ levelKind }: ModeView, parameters: URLSearchParams): Level | undefined {
  if (levelKind === undefined) return undefined;
  const names = listBuiltInLevels(levelKind).map(({ name }) => name);
  const name = parameters.get('level')?.trim().toLowerCase() ?? names[0];
  return names.includes(name) ? builtInLevel(name) : refuse('level', name, `one of ${names.join(', ')}`);
}

/** The game that a page's query string asks for, if any. */
export function readLink(search: string, games: readonly GameEntry[]): StartRequest | undefined {
  const parameters = new URLSearchParams(search);
  if (!['mode', 'level', 'seed', 'spectate', 'paused'].some((key) => parameters.has(key))) return undefined;
  const names = games.map(({ mode }) => mode.name);
  const name = parameters.get('mode')?.trim().toLowerCase() ?? names[0];
  const game = games[names.indexOf(name)] ?? refuse('mode', name, `one of ${names.join(', ')}`);
  return readRequest(parameters, game, readLevelName(game.view, parameters));
}

/** What a query string says beyond the game and the level. */
export function readRequest(parameters: URLSearchParams, game: GameEntry, level: Level | undefined): StartRequest {
  const isSet = (key: string): boolean => parameters.has(key) && !['0', 'false'].includes(parameters.get(key)!);
  return {
    game,
    level,
    choices: Object.fromEntries(game.view.fields.map((field) => [field.key, readField(field, parameters)])),
    seed: parameters.has('seed') ? Number(readField(SEED, parameters)) : undefined,
    spectate: isSet('spectate'),
    paused: isSet('paused'),
  };
}

import { Console } from 'node:console';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../level/input-error.ts';
import type { CustomBrain } from '../modes/deathmatch/custom/interface.ts';
import type { CustomBrains } from '../modes/deathmatch/custom/with-brains.ts';

const LOOKS_LIKE_PATH = /[/\\]|\.[cm]?[jt]s$/i;

/** " (brain.js:12:5)" for an error that a user's module threw. */
function placeIn(path: string, error: unknown): string {
  const url = pathToFileURL(path).href;
  const frame = String((error as Error | undefined)?.stack)
    .split('\n')
    .find((line) => line.includes(`${url}:`));
  const place = frame?.match(/(:\d+)+(?=\)?$)/)?.[0];
  return place === undefined ? '' : ` (${basename(path)}${place})`;
}

function locating<Argument, Result>(path: string, run: (argument: Argument) => Result): (argument: Argument) => Result {
  return (argument) => {
    try {
      return run(argument);
    } catch (error) {
      throw new Error(messageOf(error) + placeIn(path, error), { cause: error });
    }
  };
}

async function loadBrain(path: string): Promise<CustomBrain> {
  if (!existsSync(path)) throw new InputError(`${path}: no such file`);
  const { default: brain } = (await import(/* @vite-ignore */ pathToFileURL(path).href).catch((error: unknown) => {
    // Node keeps the place of a module's syntax error out of the error.
    const place = placeIn(path, error) || (error instanceof SyntaxError ? '; "node --check" on it shows where' : '');
    throw new InputError(`${path}: cannot be loaded as a JavaScript module: ${messageOf(error)}${place}`);
  })) as { default?: CustomBrain };
  if (typeof brain !== 'function')
    throw new InputError(`${path}: its default export must be a brain, which is a function`);
  return (self) => {
    const think = locating(path, brain)(self);
    return typeof think === 'function' ? locating(path, think) : think;
  };
}

/** Imports those of the brains that are paths. From then on, what a brain logs goes to stderr, clear of the result. */
export async function loadBrains(specs: readonly string[]): Promise<CustomBrains> {
  const paths = specs.filter((spec) => LOOKS_LIKE_PATH.test(spec));
  if (paths.length > 0) globalThis.console = new Console(process.stderr);
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await loadBrain(path)] as const)));
}

import { levelFromDocument } from '../level/formats/native.ts';
import { InputError } from '../level/input-error.ts';
import { offerLevel } from '../ui/game-choice.tsx';
import type { Shell, StartRequest } from '../ui/shell.ts';
import { readRequest } from './link.ts';

interface Served {
  readonly name: string;
  readonly document: unknown;
  readonly notes: readonly string[];
}

/** The game on the level that `grudge play FILE` serves, which also joins the menu. */
export async function requestServedLevel(shell: Shell, search: string): Promise<StartRequest> {
  const response = await fetch('served-level.json');
  if (response.status === 422) throw new InputError(await response.text());
  if (!response.ok) throw new InputError('No level file is served here. Run "grudge play FILE" to open one.');
  const { name, document, notes } = (await response.json()) as Served;
  const level = levelFromDocument(document, name);
  if (notes.length > 0) shell.notices.warn(`${name}: ${notes.join(' ')}`);
  return readRequest(new URLSearchParams(search), offerLevel(shell, level, name), level);
}

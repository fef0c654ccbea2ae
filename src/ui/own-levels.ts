import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { OwnLevel } from '../editor/drafts/own-levels.ts';
import { describeStorageFailure } from '../storage/database.ts';
import { DRAFT_PREFIX } from '../storage/draft-prefix.ts';
import type { Shell } from './shell.ts';

export type { OwnLevel };

const listed = signal<readonly OwnLevel[]>([]);

async function refresh(shell: Shell): Promise<void> {
  // Where storage is refused there are no drafts, and the memory panel says why.
  const keys = await shell.shelf.keys(DRAFT_PREFIX).catch(() => []);
  try {
    listed.value = keys.length === 0 ? [] : await (await import('../editor/drafts/own-levels.ts')).listOwnLevels(shell);
  } catch (error) {
    shell.notices.warn(`Your levels cannot be listed: ${describeStorageFailure(error)}.`);
  }
}

/** The levels made in the editor, the latest first. Its code is loaded only if there are any. */
export function useOwnLevels(shell: Shell): readonly OwnLevel[] {
  useEffect(() => void refresh(shell), []);
  return listed.value;
}

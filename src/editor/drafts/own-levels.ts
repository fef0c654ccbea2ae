import type { Level } from '../../level/level.ts';
import type { Shell } from '../../ui/shell.ts';
import { levelOf } from '../kinds/kinds.ts';
import { unpackDrawing } from '../paint/packing.ts';
import { checkPlayable } from '../playable.ts';
import { Drafts } from './drafts.ts';

/** A level made in the editor, as the other screens see it. */
export interface OwnLevel {
  readonly key: string;
  readonly kind: Level['kind'];
  readonly title: string;
  read(): Level;
  /** Call it with the level before a match: it carries the bots' memories over any edits, or says what to fix. */
  prepare(level: Level): Promise<void>;
}

export async function listOwnLevels(shell: Shell): Promise<OwnLevel[]> {
  const drafts = new Drafts(shell);
  return (await drafts.list()).map(({ key, drawing }) => ({
    key,
    kind: drawing.kind,
    title: drawing.title,
    read: () => levelOf(unpackDrawing(drawing)),
    async prepare(level) {
      checkPlayable(level, 'played');
      if (level.kind === 'arena') await drafts.prepareForPlay(key, level);
    },
  }));
}

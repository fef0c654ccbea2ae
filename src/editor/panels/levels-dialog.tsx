import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { builtInLevel, listBuiltInLevels } from '../../level/built-in.ts';
import type { Level } from '../../level/level.ts';
import { countOf } from '../../math/wording.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { ListedDraft } from '../drafts/drafts.ts';
import { KINDS } from '../kinds/kinds.ts';
import type { Studio } from '../studio.ts';
import { Section } from './controls.tsx';

function describe({ drawing: { kind, sheets }, savedAt }: ListedDraft): string {
  const size = kind === 'bricks' ? countOf(sheets.length, 'stage') : `${sheets[0].width} × ${sheets[0].height}`;
  return `${KINDS[kind].noun}, ${size} · ${new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`;
}

export function LevelsDialog({ studio, onClose }: { studio: Studio; onClose: () => void }): JSX.Element {
  const [drafts, setDrafts] = useState<ListedDraft[]>();
  const listAfter = (action: () => Promise<void>): void =>
    void studio.attempt(async () => {
      await action();
      setDrafts(await studio.drafts.list());
    });
  useEffect(() => listAfter(() => studio.workspace.value!.saver.settled()), []);
  const opening = (open: () => void) => (): void => {
    open();
    onClose();
  };
  const remove = (draft: ListedDraft): void =>
    studio.shell.notices.ask('Delete', `"${draft.drawing.title}"`, () => listAfter(() => studio.remove(draft)));
  return (
    <Dialog title="Levels" onClose={onClose}>
      <Section title="Start from nothing, or from a copy">
        {(Object.keys(KINDS) as Level['kind'][]).map((kind) => (
          <div key={kind} class="starts">
            <button onClick={opening(() => studio.openBlank(kind))}>New {KINDS[kind].noun}</button>
            <div>
              {listBuiltInLevels(kind).map(({ name, title }) => (
                <button
                  key={name}
                  class="quiet"
                  aria-label={`Copy ${title}`}
                  onClick={opening(() => studio.openCopyOf(builtInLevel(name)!))}
                >
                  {title}
                </button>
              ))}
            </div>
          </div>
        ))}
      </Section>
      <Section title="Your levels">
        {drafts?.length === 0 && <p class="hint">None yet. A level saves itself from its first stroke.</p>}
        <ul class="drafts">
          {drafts?.map((draft) => (
            <li key={draft.key}>
              <button
                class="open"
                aria-pressed={draft.key === studio.workspace.value?.saver.key}
                onClick={opening(() => studio.openDraft(draft))}
              >
                {draft.drawing.title} <small>{describe(draft)}</small>
              </button>
              <button
                class="quiet"
                aria-label={`Duplicate ${draft.drawing.title}`}
                onClick={opening(() => studio.duplicate(draft))}
              >
                Duplicate
              </button>
              <button class="quiet" aria-label={`Delete ${draft.drawing.title}`} onClick={() => remove(draft)}>
                Delete
              </button>
            </li>
          ))}
        </ul>
      </Section>
    </Dialog>
  );
}

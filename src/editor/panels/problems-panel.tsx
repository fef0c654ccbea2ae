import type { JSX } from 'preact';
import { spotOf } from '../paint/sheet.ts';
import type { Workspace } from '../workspace.ts';
import { Section } from './controls.tsx';

const MOST_LISTED = 30;

export function ProblemsPanel({
  workspace: { problems, editor, viewport, cursor },
}: {
  workspace: Workspace;
}): JSX.Element {
  const list = problems.list.value;
  const show = (cell: number): void => viewport.closeIn((cursor.value = spotOf(editor.sheet.value, cell)));
  return (
    <Section title="Problems">
      <ul class="problems" aria-live="polite">
        {list.length === 0 && <li class="none">None found.</li>}
        {list.slice(0, MOST_LISTED).map(({ severity, message, cells }) => (
          <li key={message}>
            <button class={severity} onClick={() => cells.length > 0 && show(cells[0])}>
              {message.replace(/(?<=\d,) (?=\d)/, '\u00a0')}
            </button>
          </li>
        ))}
        {list.length > MOST_LISTED && <li class="hint">And {list.length - MOST_LISTED} more.</li>}
      </ul>
    </Section>
  );
}

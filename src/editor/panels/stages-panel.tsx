import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FieldInput } from '../../ui/field-input.tsx';
import type { Editor } from '../editor.ts';
import { addStage, moveStage, removeStage, renameStage } from '../edits.ts';
import type { Studio } from '../studio.ts';
import { NameInput, Section } from './controls.tsx';

export function StagesPanel({ studio, editor }: { studio: Studio; editor: Editor }): JSX.Element {
  const { sheets } = editor.drawing.value;
  const index = editor.sheetIndex.value;
  const choices = useMemo(
    () =>
      Object.fromEntries(
        sheets.map((sheet, at) => [
          at,
          `${at + 1}. ${sheet.name}${editor.kind.findProblems(sheet, sheets).length > 0 ? ' ⚠' : ''}`,
        ]),
      ),
    [sheets],
  );
  return (
    <Section title="Stages">
      <FieldInput
        field={{ key: 'stage', label: `Stage ${index + 1} of ${sheets.length}`, choices, initial: '0' }}
        value={String(index)}
        onChange={(value) => editor.turnTo(Number(value))}
      />
      <NameInput
        label="Stage name"
        value={sheets[index].name}
        onName={(text) => void studio.attempt(() => renameStage(editor, text))}
      />
      {sheets[index].author && <p class="hint">By {sheets[index].author}</p>}
      <div class="row">
        <button onClick={() => void studio.attempt(() => addStage(editor, false))}>Add</button>
        <button onClick={() => void studio.attempt(() => addStage(editor, true))}>Copy</button>
        <button disabled={sheets.length === 1} onClick={() => removeStage(editor)}>
          Remove
        </button>
        <button disabled={index === 0} onClick={() => moveStage(editor, index - 1)}>
          Move earlier
        </button>
        <button disabled={index === sheets.length - 1} onClick={() => moveStage(editor, index + 1)}>
          Move later
        </button>
      </div>
    </Section>
  );
}

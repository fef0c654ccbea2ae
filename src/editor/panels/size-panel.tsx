import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Editor } from '../editor.ts';
import { resize } from '../edits.ts';
import type { Studio } from '../studio.ts';
import { FieldInput } from '../../ui/field-input.tsx';
import { Section } from './controls.tsx';

export function SizePanel({ studio, editor }: { studio: Studio; editor: Editor }): JSX.Element {
  const { width, height } = editor.sheet.value;
  const { minWidth, maxWidth, minHeight, maxHeight } = editor.kind.limits;
  const [wanted, setWanted] = useState({ width, height });
  useLayoutEffect(() => setWanted({ width, height }), [width, height]);
  const submit = (event: Event): void => {
    event.preventDefault();
    void studio.attempt(() => resize(editor, wanted.width, wanted.height));
  };
  return (
    <Section title="Size">
      <form class="size" onSubmit={submit}>
        <FieldInput
          field={{ key: 'width', label: 'Width', min: minWidth, max: maxWidth, initial: width }}
          value={wanted.width}
          onChange={(value) => setWanted({ ...wanted, width: Number(value) })}
        />
        <FieldInput
          field={{ key: 'height', label: 'Height', min: minHeight, max: maxHeight, initial: height }}
          value={wanted.height}
          onChange={(value) => setWanted({ ...wanted, height: Number(value) })}
        />
        <button disabled={wanted.width === width && wanted.height === height}>Resize</button>
      </form>
    </Section>
  );
}

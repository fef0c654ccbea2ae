import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cssColour } from '../../render/palette.ts';
import { FieldInput } from '../../ui/field-input.tsx';
import { LOOKS, type Look } from '../canvas/looks.ts';
import { LARGEST_BRUSH, type Editor, type ToolName } from '../editor.ts';
import { TOOL_KEYS } from '../keyboard.ts';
import { SYMMETRIES, type Symmetry } from '../paint/symmetry.ts';
import { Icon, Section } from './controls.tsx';

const TOOLS: Record<ToolName, { label: string; path: string }> = {
  brush: { label: 'Brush', path: 'M3 17l1-4L14 3l3 3L7 16zM12 5l3 3' },
  line: { label: 'Line', path: 'M3 17L17 3' },
  rectangle: { label: 'Rectangle', path: 'M3 5h14v10H3zM3 10l5-5M3 15L13 5M8 15l9-9M13 15l4-4' },
  outline: { label: 'Outline', path: 'M3 5h14v10H3z' },
  fill: { label: 'Fill', path: 'M6 2l8 8-6 6-6-6 6-6M2 10h12M17 13q2 4 0 4t0-4' },
  erase: { label: 'Erase', path: 'M7 17l-4-4 9-9 5 5-8 8zM7 9l5 5M9 17h8' },
  pan: { label: 'Pan', path: 'M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2' },
};

const SAMPLE_HEIGHT = 20;
const SAMPLE_SHARPNESS = 3;

function Sample({ look, value }: { look: Look; value: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [(SAMPLE_HEIGHT * SAMPLE_SHARPNESS) / look.cellShape, SAMPLE_HEIGHT * SAMPLE_SHARPNESS];
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.fillStyle = cssColour(look.colouring([], false)(value));
    context.fillRect(0, 0, width, height);
    look.drawDetail(context, value, width / 2, height / 2, width, height);
  }, [look, value]);
  return (
    <canvas ref={canvas} width={width} height={height} style={{ height: `${SAMPLE_HEIGHT}px` }} aria-hidden="true" />
  );
}

export function Toolbox({ editor }: { editor: Editor }): JSX.Element {
  const { kind, tool, ink, brushSize, symmetry } = editor;
  const look = LOOKS[editor.drawing.peek().kind];
  const symmetries = Object.fromEntries(kind.symmetries.map((key) => [key, SYMMETRIES[key].label]));
  return (
    <aside class="toolbox">
      <div class="tools" role="group" aria-label="Tools">
        {(Object.keys(TOOLS) as ToolName[]).map((name) => (
          <button
            key={name}
            aria-pressed={tool.value === name}
            title={`${TOOLS[name].label} (${TOOL_KEYS[name]})`}
            onClick={() => (tool.value = name)}
          >
            <Icon path={TOOLS[name].path} />
            {TOOLS[name].label}
          </button>
        ))}
      </div>
      {kind.palette.map(({ label, inks, isCompact }) => (
        <Section key={label} title={label}>
          <div class={isCompact ? 'inks compact' : 'inks'}>
            {inks.map((one) => (
              <button
                key={one.label}
                aria-pressed={ink.value === one}
                aria-label={one.label}
                title={one.label}
                onClick={() => editor.chooseInk(one)}
              >
                <Sample look={look} value={one.sample} />
                {!isCompact && one.label}
              </button>
            ))}
          </div>
        </Section>
      ))}
      <label class="field">
        <span>Brush size: {brushSize.value}</span>
        <input
          type="range"
          min={1}
          max={LARGEST_BRUSH}
          value={brushSize.value}
          onInput={({ currentTarget }) => (brushSize.value = currentTarget.valueAsNumber)}
        />
      </label>
      <FieldInput
        field={{ key: 'symmetry', label: 'Symmetry', choices: symmetries, initial: kind.symmetries[0] }}
        value={symmetry.value}
        onChange={(value) => {
          symmetry.value = value as Symmetry;
        }}
      />
    </aside>
  );
}

import type { JSX } from 'preact';
import { LAB_BRAINS } from '../../lab/brains.ts';
import { FieldInput } from '../field-input.tsx';

export interface BrainChoice {
  readonly name: string;
  readonly options: string;
}

const NAMES = Object.fromEntries(LAB_BRAINS.map(({ name }) => [name, name]));

/** As the command line writes it. */
export function specOf({ name, options }: BrainChoice): string {
  return options.trim() === '' ? name : `${name}:${options.replace(/\s/g, '')}`;
}

interface BrainPickerProps {
  label: string;
  choice: BrainChoice;
  onChange: (choice: BrainChoice) => void;
}

export function BrainPicker({ label, choice, onChange }: BrainPickerProps): JSX.Element {
  return (
    <div class="brain">
      <FieldInput
        field={{ key: label, label, choices: NAMES, initial: '' }}
        value={choice.name}
        onChange={(name) => onChange({ name: String(name), options: '' })}
      />
      <label class="field">
        <span>Options</span>
        <input
          type="text"
          aria-label={`Options of the ${label.toLowerCase()}`}
          placeholder={choice.name === 'memory' ? 'share=off,forget=0.3' : ''}
          spellcheck={false}
          value={choice.options}
          onInput={({ currentTarget }) => onChange({ ...choice, options: currentTarget.value })}
        />
      </label>
      <small>{LAB_BRAINS.find(({ name }) => name === choice.name)?.summary}</small>
    </div>
  );
}

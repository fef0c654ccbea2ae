import type { JSX } from 'preact';
import type { Field } from '../render/mode-view.ts';

interface FieldInputProps {
  field: Field;
  value: string | number;
  onChange: (value: string | number) => void;
}

export function FieldInput({ field, value, onChange }: FieldInputProps): JSX.Element {
  if ('choices' in field) {
    return (
      <label class="field">
        <span>{field.label}</span>
        <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {Object.entries(field.choices).map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <label class="field">
      <span>
        {field.label} {field.hint && <small>{field.hint}</small>}
      </span>
      <input
        type="number"
        required
        min={field.min}
        max={field.max}
        value={Number.isNaN(value) ? '' : value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

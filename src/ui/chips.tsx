import type { ComponentChildren, JSX } from 'preact';

export interface Chip<Value> {
  readonly value: Value;
  readonly label: ComponentChildren;
  readonly hint?: string;
  readonly isDisabled?: boolean;
}

interface ChipsProps<Value> {
  label: string;
  kind?: string;
  chips: readonly Chip<Value>[];
  chosen: Value;
  onChoose: (value: Value) => void;
  /** Shown after the last chip. */
  children?: ComponentChildren;
}

/** A group of radio buttons. */
export function Chips<Value>({ label, kind = '', chips, chosen, onChoose, children }: ChipsProps<Value>): JSX.Element {
  return (
    <div class={`chips ${kind}`} role="radiogroup" aria-label={label}>
      {chips.map(({ value, label: text, hint, isDisabled }, index) => (
        <label key={index} title={hint}>
          <input
            type="radio"
            name={label}
            checked={value === chosen}
            disabled={isDisabled}
            onChange={() => onChoose(value)}
          />
          {text}
        </label>
      ))}
      {children}
    </div>
  );
}

interface PickerProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function Picker<Value>({ label, options, chosen, onChoose }: PickerProps<Value>): JSX.Element {
  return (
    <select
      aria-label={label}
      title={label}
      value={options.findIndex(([value]) => value === chosen)}
      onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}
    >
      {options.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

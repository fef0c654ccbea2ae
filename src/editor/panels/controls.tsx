import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LONGEST_NAME } from '../edits.ts';

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A line drawing on a 20 by 20 grid. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface NameInputProps {
  label: string;
  value: string;
  /** If it leaves `value` as it was, the field goes back to that. */
  onName: (text: string) => void;
}

export function NameInput({ label, value, onName }: NameInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Not a controlled value, which any redraw would put back in the middle of typing.
  useLayoutEffect(() => void (input.current!.value = value), [value]);
  const take = (): void => {
    const text = input.current!.value;
    input.current!.value = value;
    if (text !== value) onName(text);
  };
  return (
    <input
      ref={input}
      type="text"
      aria-label={label}
      maxLength={LONGEST_NAME}
      spellcheck={false}
      onChange={take}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}

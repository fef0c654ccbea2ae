import type { ComponentChildren, JSX } from 'preact';

interface LineFormProps {
  label: string;
  placeholder: string;
  initial?: string;
  /** `button` is the value of the one that was pressed. */
  onSubmit: (text: string, button: string | undefined) => void;
  /** The submit buttons. */
  children: ComponentChildren;
}

/** A line of text to type, with its buttons beside it. */
export function LineForm({ label, placeholder, initial = '', onSubmit, children }: LineFormProps): JSX.Element {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value } = (event.currentTarget as HTMLFormElement).querySelector('input')!;
    onSubmit(value, (event.submitter as HTMLButtonElement | null)?.value);
  };
  return (
    <form class="line-form" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          defaultValue={initial}
        />
      </label>
      {children}
    </form>
  );
}

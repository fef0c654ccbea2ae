import type { ComponentChildren, JSX } from 'preact';

interface ToolHeaderProps {
  title: string;
  onLeave: () => void;
  /** A line under the title, on what the screen is for. */
  children?: ComponentChildren;
}

/** The top of a screen that is not a game. */
export function ToolHeader({ title, onLeave, children }: ToolHeaderProps): JSX.Element {
  return (
    <header class="tool-header">
      <h1>{title}</h1>
      <button data-back onClick={onLeave}>
        Menu
      </button>
      {children && <p>{children}</p>}
    </header>
  );
}

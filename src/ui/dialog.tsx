import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './styles/dialog.css';

interface DialogProps {
  title: string;
  kind?: string;
  /** Without it, the heading has a Close button. */
  buttons?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Keys pressed in it do not reach the game behind. */
export function Dialog({ title, kind = '', buttons, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing it, unlike removing it, hands the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`panel ${kind}`}
      aria-label={title}
      // `close` comes a frame after Escape, by when it would dismiss the next question instead.
      onCancel={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2>{title}</h2>
        {!buttons && (
          <button type="button" data-back onClick={onClose}>
            Close
          </button>
        )}
      </header>
      {children}
      {buttons && <div class="row">{buttons}</div>}
    </dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { PLAY_TEST_KEY, TOOL_KEYS } from '../keyboard.ts';

export function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  const [isCopied, setIsCopied] = useState(false);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setIsCopied(true),
      () => setIsCopied(false),
    );
  return (
    <Dialog title="Share a link" onClose={onClose}>
      <p class="hint">The whole level is in the link. Whoever can reach this address gets a copy of their own.</p>
      <div class="row link">
        <input
          type="text"
          readOnly
          autofocus
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {/* A page served over plain http on a LAN has no clipboard. */}
        {isSecureContext && (
          <button class="primary" onClick={() => void copy()}>
            {isCopied ? 'Copied' : 'Copy'}
          </button>
        )}
      </div>
    </Dialog>
  );
}

const KEYS: Record<string, readonly string[]> = {
  'Brush, line, rectangle, outline, fill, erase, pan': Object.values(TOOL_KEYS),
  'Choose a paint, or the previous or next': ['1–9', ',', '.'],
  'Brush size': ['[', ']'],
  'Undo, redo': ['Ctrl Z', 'Ctrl Y'],
  'Move the cursor; with Shift, by five': ['←', '↑', '↓', '→'],
  'Paint (hold it and move), or start and end a shape': ['Space'],
  Erase: ['Delete', 'Right click'],
  'Drop the stroke under way': ['Esc'],
  'Zoom in, out, to fit': ['+', '−', '0', 'Wheel', 'Pinch'],
  Pan: ['Middle button', 'Two fingers'],
  'Play-test, and come back': [PLAY_TEST_KEY],
};

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="editor-keys">
        {Object.entries(KEYS).map(([action, keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

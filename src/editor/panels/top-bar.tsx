import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { retitle } from '../edits.ts';
import { PLAY_TEST_KEY } from '../keyboard.ts';
import type { Studio } from '../studio.ts';
import type { Workspace } from '../workspace.ts';
import { NameInput } from './controls.tsx';
import { KeysDialog, LinkDialog } from './dialogs.tsx';
import { LevelsDialog } from './levels-dialog.tsx';

const SAVE_STATES = { untouched: '', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' };

interface TopBarProps {
  studio: Studio;
  workspace: Workspace;
  onImport: () => void;
}

export function TopBar({ studio, workspace: { editor, saver }, onImport }: TopBarProps): JSX.Element {
  const [dialog, setDialog] = useState<'levels' | 'keys' | { link: string }>();
  const saveState = editor.isSettling.value ? 'saving' : saver.state.value;
  const close = (): void => setDialog(undefined);
  const attempting = (action: () => unknown) => (): void => void studio.attempt(action);
  return (
    <header class="top-bar">
      <button data-back onClick={attempting(() => studio.leave())}>
        Menu
      </button>
      <button onClick={() => setDialog('levels')}>Levels…</button>
      <NameInput
        label="Title"
        value={editor.drawing.value.title}
        onName={(text) => void studio.attempt(() => retitle(editor, text))}
      />
      <span class={`save-state ${saveState}`}>{SAVE_STATES[saveState]}</span>
      <button title="Or drop it here: Grudge, Tiled (with its tilesets), Moving AI or LBreakout2" onClick={onImport}>
        Import…
      </button>
      <button onClick={attempting(() => studio.exportFile())}>Export</button>
      <button onClick={attempting(() => setDialog({ link: studio.link() }))}>Link</button>
      <button class="keys-button" onClick={() => setDialog('keys')}>
        Keys
      </button>
      <button class="primary" onClick={attempting(() => studio.playTest())}>
        Play-test <kbd>{PLAY_TEST_KEY}</kbd>
      </button>
      {dialog === 'levels' && <LevelsDialog studio={studio} onClose={close} />}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
      {typeof dialog === 'object' && <LinkDialog link={dialog.link} onClose={close} />}
    </header>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLevelOpener } from '../ui/open-level.tsx';
import type { Shell } from '../ui/shell.ts';
import { SheetCanvas } from './canvas/sheet-canvas.tsx';
import './editor.css';
import { listenToKeys } from './keyboard.ts';
import { smoothStairs } from './kinds/board.ts';
import { Section } from './panels/controls.tsx';
import { ProblemsPanel } from './panels/problems-panel.tsx';
import { SectorsPanel } from './panels/sectors-panel.tsx';
import { SimulationPanel } from './panels/simulation-panel.tsx';
import { SizePanel } from './panels/size-panel.tsx';
import { StagesPanel } from './panels/stages-panel.tsx';
import { Toolbox } from './panels/toolbox.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { ViewBar } from './panels/view-bar.tsx';
import { haveSameCells } from './paint/sheet.ts';
import { Studio } from './studio.ts';
import type { Workspace } from './workspace.ts';

const studios = new WeakMap<Shell, Studio>();

function studioOf(shell: Shell): Studio {
  if (!studios.has(shell)) studios.set(shell, new Studio(shell));
  return studios.get(shell)!;
}

function DiagonalsPanel({ workspace: { editor } }: { workspace: Workspace }): JSX.Element {
  const smoothed = smoothStairs(editor.sheet.value);
  return (
    <Section title="Diagonals">
      <p class="hint">Draw on either half, and the other mirrors it. The paddles' lanes stay clear.</p>
      <button disabled={haveSameCells(smoothed, editor.sheet.value)} onClick={() => editor.changeSheet(smoothStairs)}>
        Turn stair-steps into diagonals
      </button>
    </Section>
  );
}

function Details({ studio, workspace }: { studio: Studio; workspace: Workspace }): JSX.Element {
  const { editor } = workspace;
  const { kind } = editor.drawing.peek();
  return (
    <aside class="details">
      <ProblemsPanel workspace={workspace} />
      {kind === 'arena' && <SimulationPanel studio={studio} workspace={workspace} />}
      {kind === 'arena' && <SectorsPanel studio={studio} workspace={workspace} />}
      {kind === 'board' && <DiagonalsPanel workspace={workspace} />}
      {kind === 'bricks' && <StagesPanel studio={studio} editor={editor} />}
      <SizePanel studio={studio} editor={editor} />
    </aside>
  );
}

/** A clicked button leaves the keys with the grid. One pressed from the keyboard keeps the focus. */
function refocusGrid({ target, detail, currentTarget }: MouseEvent): void {
  if (detail === 0 || !(target as Element).closest('button')) return;
  (currentTarget as Element).querySelector<HTMLElement>('.sheet')?.focus({ preventScroll: true });
}

/** The browser's question gives the last stroke the time to be stored. */
function holdForSave({ editor, saver }: Workspace, event: BeforeUnloadEvent): void {
  editor.catchUp();
  if (saver.state.value === 'saving') event.preventDefault();
}

export function EditorScreen({ shell }: { shell: Shell }): JSX.Element {
  const studio = studioOf(shell);
  const workspace = studio.workspace.value;
  useLayoutEffect(() => {
    const mounted = new AbortController();
    void studio.enter();
    addEventListener('hashchange', () => void studio.enter(), mounted);
    return () => mounted.abort();
  }, []);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    if (workspace) listenToKeys(workspace, () => void studio.attempt(() => studio.playTest()), mounted.signal);
    if (workspace) addEventListener('beforeunload', (event) => holdForSave(workspace, event), mounted);
    return () => {
      mounted.abort();
      workspace?.editor.cancel();
      workspace?.simulation.stop();
    };
  }, [workspace]);
  const opener = useLevelOpener(shell.notices, (level) => studio.openImported(level));
  if (!workspace) {
    return (
      <div class="starting">
        <p role="status">Opening your levels…</p>
        <button class="quiet" onClick={() => shell.leave()}>
          Back to the menu
        </button>
      </div>
    );
  }
  return (
    <div class="editor" onClick={refocusGrid} {...opener.dropTarget}>
      <TopBar studio={studio} workspace={workspace} onImport={opener.pick} />
      <Toolbox editor={workspace.editor} />
      <div class="easel">
        <SheetCanvas workspace={workspace} />
        <ViewBar workspace={workspace} />
      </div>
      <Details studio={studio} workspace={workspace} />
      {opener.panels}
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Imported } from '../level/formats/imported.ts';
import { WallQuestion, type WallChoice } from '../level/formats/wall-question.ts';
import { messageOf } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { Dialog } from './dialog.tsx';
import type { Notices } from './notices.tsx';
import './styles/open-level.css';

interface Question {
  readonly files: readonly File[];
  readonly reason: string;
  readonly choices: readonly WallChoice[];
  readonly chosen: readonly string[];
}

interface WallDialogProps {
  question: Question;
  onAnswer: (layers: string[]) => void;
  onCancel: () => void;
}

function WallDialog({ question, onAnswer, onCancel }: WallDialogProps): JSX.Element {
  const ticked = useSignal([...question.chosen]);
  const toggle = (name: string, isTicked: boolean): void => {
    ticked.value = isTicked ? [...ticked.value, name] : ticked.value.filter((other) => other !== name);
  };
  const buttons = (
    <>
      <button type="button" class="primary" disabled={ticked.value.length === 0} onClick={() => onAnswer(ticked.value)}>
        Use as walls
      </button>
      <button type="button" data-back onClick={onCancel}>
        Cancel
      </button>
    </>
  );
  return (
    <Dialog title="Which layers are the walls?" kind="wall-question" buttons={buttons} onClose={onCancel}>
      <p>{question.reason}</p>
      <ul>
        {question.choices.map(({ name, holds }) => (
          <li key={name}>
            <label>
              <input
                type="checkbox"
                checked={ticked.value.includes(name)}
                onChange={(event) => toggle(name, event.currentTarget.checked)}
              />
              <b>{name}</b>
              <small>{holds}</small>
            </label>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export interface LevelOpener {
  /** Spread on the element that takes dropped files. */
  readonly dropTarget: { onDragOver(event: DragEvent): void; onDrop(event: DragEvent): void };
  /** Shows the file picker. */
  pick(): void;
  /** Render once, anywhere: it holds the picker, the question about walls and the notes. */
  readonly panels: ComponentChildren;
}

/** Opens files as a level: one level file, with any tilesets and templates that it names. */
export function useLevelOpener(notices: Notices, onOpen: (level: Level, fileName: string) => void): LevelOpener {
  const input = useRef<HTMLInputElement>(null);
  const question = useSignal<Question>();
  const opened = useSignal<Imported & { files: readonly File[]; fileName: string }>();
  const latest = useRef({ request: 0, warning: '' }).current;

  const open = async (files: readonly File[], wallLayers: string[] = []): Promise<void> => {
    if (files.length === 0) return;
    const request = ++latest.request;
    question.value = opened.value = undefined;
    notices.dismiss(latest.warning);
    try {
      const { importFiles } = await import('./import-files.ts');
      const imported = await importFiles(files, wallLayers);
      if (request !== latest.request) return;
      onOpen(imported.level, imported.fileName);
      if (imported.notes.length > 0 || wallLayers.length > 0) opened.value = { ...imported, files };
    } catch (error) {
      if (request !== latest.request) return;
      if (error instanceof WallQuestion)
        question.value = { files, reason: error.reason, choices: error.choices, chosen: [] };
      else notices.warn((latest.warning = messageOf(error)));
    }
  };
  const takePicked = (): void => {
    void open([...input.current!.files!]);
    // Cleared, or choosing the same file again would go unnoticed.
    input.current!.value = '';
  };

  const [asked, report] = [question.value, opened.value];
  const askAgain = (): void => {
    question.value = {
      files: report!.files,
      reason: `These are the layers of ${report!.fileName}.`,
      ...report!.walls!,
    };
  };
  const panels = (
    <>
      <input ref={input} type="file" multiple hidden aria-label="Level files" onChange={takePicked} />
      {asked && (
        <WallDialog
          question={asked}
          onAnswer={(layers) => void open(asked.files, layers)}
          onCancel={() => (question.value = undefined)}
        />
      )}
      {report && (
        <aside class="panel import-notes" aria-label="Import notes">
          <h2>Opened {report.fileName}</h2>
          <ul role="status">
            {report.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <div class="row">
            <button type="button" onClick={() => (opened.value = undefined)}>
              Close
            </button>
            {report.walls && report.walls.choices.length > 1 && (
              <button type="button" onClick={askAgain}>
                Choose other walls…
              </button>
            )}
          </div>
        </aside>
      )}
    </>
  );
  return {
    panels,
    pick: () => input.current!.click(),
    dropTarget: {
      onDragOver: (event) => event.preventDefault(),
      onDrop: (event) => {
        event.preventDefault();
        void open([...(event.dataTransfer?.files ?? [])]);
      },
    },
  };
}

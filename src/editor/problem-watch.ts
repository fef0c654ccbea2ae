import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Problem } from '../level/problems/index.ts';
import type { Editor } from './editor.ts';
import type { Sheet } from './paint/sheet.ts';

const SHORTEST_REST_MS = 80;
/** During a stroke, each search is followed by this many times its length of rest, so that painting stays smooth. */
const REST_PER_WORK = 20;

/** The problems of the sheet in view, kept up to date even while a stroke is under way. */
export class ProblemWatch {
  readonly list: Signal<readonly Problem[]> = signal([]);
  /** By cell: 0 for no problem, 1 for a warning and 2 for an error. */
  readonly cells: ReadonlySignal<Uint8Array>;
  private readonly editor: Editor;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private restMs: number = SHORTEST_REST_MS;

  constructor(editor: Editor) {
    this.editor = editor;
    this.cells = computed(() => {
      const marks = new Uint8Array(editor.sheet.value.cells.length);
      for (const { severity, cells } of this.list.value.toReversed()) {
        for (const cell of cells) marks[cell] = severity === 'error' ? 2 : 1;
      }
      return marks;
    });
    editor.shown.subscribe((sheet) => {
      if (editor.stroke) this.timer ??= setTimeout(() => this.search(editor.shown.value), this.restMs);
      else this.search(sheet);
    });
  }

  private search(sheet: Sheet): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const start = performance.now();
    const found = this.editor.kind.findProblems(sheet, this.editor.drawing.value.sheets);
    this.restMs = Math.max(SHORTEST_REST_MS, REST_PER_WORK * (performance.now() - start));
    if (found.length > 0 || this.list.value.length > 0) this.list.value = found;
  }
}

import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Problem } from '../level/problems/index.ts';
import { analystFor } from './analysis/analyst.ts';
import type { Editor } from './editor.ts';

const SHORTEST_REST_MS = 80;
/** During a stroke, a search on the page's thread is followed by this many times its length of rest, so that painting stays smooth. */
const REST_PER_WORK = 20;

/** The problems of the sheet in view, kept up to date even while a stroke is under way. */
export class ProblemWatch {
  readonly list: Signal<readonly Problem[]> = signal([]);
  /** By cell: 0 for no problem, 1 for a warning and 2 for an error. */
  readonly cells: ReadonlySignal<Uint8Array>;
  private readonly editor: Editor;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSearching: boolean = false;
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
    editor.shown.subscribe(() => this.follow());
  }

  private follow(): void {
    // Each of these ends by coming back here.
    if (this.isSearching || this.editor.isSettling.value) return;
    if (this.editor.stroke) this.timer ??= setTimeout(() => void this.search(), this.restMs);
    else void this.search();
  }

  private async search(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { kind, shown, drawing } = this.editor;
    const sheet = shown.value;
    const start = performance.now();
    const findHere = (): Problem[] => kind.findProblems(sheet, drawing.value.sheets);
    const searching = analystFor(sheet)?.findProblems(sheet).catch(findHere);
    this.isSearching = true;
    const found = searching ? await searching : findHere();
    this.isSearching = false;
    this.restMs = Math.max(SHORTEST_REST_MS, (searching ? 1 : REST_PER_WORK) * (performance.now() - start));
    const isOutdated = shown.value !== sheet;
    // A stroke moves on faster than the worker answers, and a late answer is better than none.
    if ((!isOutdated || this.editor.stroke) && (found.length > 0 || this.list.value.length > 0))
      this.list.value = found;
    if (isOutdated) this.follow();
  }
}

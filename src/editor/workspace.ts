import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Spot } from '../level/arena.ts';
import { analystFor } from './analysis/analyst.ts';
import { LOOKS } from './canvas/looks.ts';
import { Viewport } from './canvas/viewport.ts';
import { DraftSaver, type Origin } from './drafts/draft-saver.ts';
import type { Drafts } from './drafts/drafts.ts';
import type { Editor } from './editor.ts';
import { placeSectors, type SectorPlace } from './kinds/sector-places.ts';
import { ProblemWatch } from './problem-watch.ts';
import { Simulation } from './simulation/simulation.ts';

/** All that belongs to the open level. It outlives the screen, so a play-test comes back to the same view and history. */
export class Workspace {
  readonly editor: Editor;
  readonly saver: DraftSaver;
  readonly viewport: Viewport;
  readonly problems: ProblemWatch;
  readonly simulation: Simulation = new Simulation();
  /** The cell under the pointer, or where the arrow keys have led. */
  readonly cursor: Signal<Spot | undefined> = signal();
  readonly sectorPlaces: ReadonlySignal<readonly SectorPlace[]>;
  /** The heat map to draw. It stays through edits, as a guide, until the grid's size changes. */
  readonly heat: ReadonlySignal<Float32Array | undefined>;

  constructor(editor: Editor, origin: Origin, drafts: Drafts, warn: (message: string) => void) {
    this.editor = editor;
    editor.settleAside = (before, after) => analystFor(after)?.settle(before, after);
    this.saver = new DraftSaver(editor, origin, drafts, warn);
    this.viewport = new Viewport(LOOKS[editor.drawing.value.kind].cellShape);
    this.problems = new ProblemWatch(editor);
    this.sectorPlaces = computed(() => placeSectors(editor.sheet.value));
    this.heat = computed(() => {
      const [findings, { width, height }] = [this.simulation.findings.value, editor.sheet.value];
      const fits = findings?.sheet.width === width && findings.sheet.height === height;
      return fits ? findings.heat[this.simulation.layer.value] : undefined;
    });
  }
}

import { signal, type Signal } from '@preact/signals';
import { describeStorageFailure } from '../../storage/database.ts';
import type { Editor } from '../editor.ts';
import { packDrawing } from '../paint/packing.ts';
import { newDraftKey, type Drafts } from './drafts.ts';
import type { Basis } from './sector-memories.ts';

/** Where an open drawing came from. A new one has no key and has never been saved. */
export interface Origin {
  readonly key?: string;
  readonly savedAt?: number;
  readonly basis?: Basis | undefined;
}

/** Saves an editor's drawing the moment that it changes. Changes made during a save go out together in the next. */
export class DraftSaver {
  readonly state: Signal<'untouched' | 'saving' | 'saved' | 'failed'>;
  key: string;
  private readonly editor: Editor;
  private readonly drafts: Drafts;
  private readonly warn: (message: string) => void;
  private basis: Basis | undefined;
  private savedAt: number | undefined;
  private queue: Promise<void> = Promise.resolve();
  private isWaiting: boolean = false;

  constructor(editor: Editor, origin: Origin, drafts: Drafts, warn: (message: string) => void) {
    this.editor = editor;
    this.drafts = drafts;
    this.warn = warn;
    this.key = origin.key ?? newDraftKey();
    this.savedAt = origin.savedAt;
    this.basis = origin.basis;
    this.state = signal(origin.key ? 'saved' : 'untouched');
    const untouched = editor.drawing.value;
    editor.drawing.subscribe((drawing) => drawing !== untouched && this.save());
  }

  save(): void {
    this.state.value = 'saving';
    if (this.isWaiting) return;
    this.isWaiting = true;
    this.queue = this.queue.then(() => this.write());
  }

  /** Resolves once every change so far is saved, or has failed to be. */
  settled(): Promise<void> {
    this.editor.catchUp();
    return this.queue;
  }

  private async write(): Promise<void> {
    this.isWaiting = false;
    const savedAt = Math.max(Date.now(), (this.savedAt ?? 0) + 1);
    const draft = { drawing: packDrawing(this.editor.drawing.value), symmetry: this.editor.symmetry.value, savedAt };
    try {
      if (!(await this.drafts.save(this.key, { ...draft, basis: this.basis }, this.savedAt))) {
        this.basis = await this.drafts.basisOf(this.key);
        this.key = newDraftKey();
        await this.drafts.save(this.key, { ...draft, basis: this.basis }, undefined);
        this.warn(`"${draft.drawing.title}" was changed in another tab too. Both versions are kept, under Levels.`);
      }
      this.savedAt = savedAt;
      if (!this.isWaiting) this.state.value = 'saved';
    } catch (error) {
      this.state.value = 'failed';
      this.warn(`This level is not being saved: ${describeStorageFailure(error)}. Export it to keep it.`);
    }
  }
}

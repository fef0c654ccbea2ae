import { signal, type Signal } from '@preact/signals';
import { formatLevel } from '../level/formats/native.ts';
import { InputError, messageOf } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { findProblems } from '../level/problems/index.ts';
import { describeStorageFailure } from '../storage/database.ts';
import { download } from '../ui/files.tsx';
import type { Shell } from '../ui/shell.ts';
import type { Origin } from './drafts/draft-saver.ts';
import { Drafts, type ListedDraft } from './drafts/drafts.ts';
import { basisOf } from './drafts/sector-memories.ts';
import { Editor } from './editor.ts';
import { LONGEST_NAME } from './edits.ts';
import { blankDrawing, drawingOf, KINDS, levelOf } from './kinds/kinds.ts';
import { unpackDrawing } from './paint/packing.ts';
import { isPlayTestKey } from './keyboard.ts';
import { fragmentOf, readFragment } from './share-link.ts';
import { Workspace } from './workspace.ts';

export const TOOL_KEY = 'editor';

function copyTitle(title: string): string {
  return `${title.slice(0, LONGEST_NAME - ' copy'.length)} copy`;
}

/** Opens levels in the editor, and sends them on: to a play-test, a simulation, a file or a link. */
export class Studio {
  readonly workspace: Signal<Workspace | undefined> = signal();
  readonly shell: Shell;
  readonly drafts: Drafts;
  private playTestKeys: AbortController | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
    this.drafts = new Drafts(shell);
  }

  /** Runs an action of the user's, and tells them if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.warn(
        error instanceof DOMException ? `Levels cannot be kept: ${describeStorageFailure(error)}.` : messageOf(error),
      );
    }
  }

  /** Opens the level in the page's address, or else the one last worked on. */
  async enter(): Promise<void> {
    this.playTestKeys?.abort();
    const fragment = location.hash;
    // Without its fragment, or each reload would open another copy.
    history.replaceState(null, '', `?${TOOL_KEY}`);
    await this.attempt(() => {
      const linked = readFragment(fragment);
      if (linked) this.openImported(linked);
    });
    if (!this.workspace.value) await this.openLatest();
  }

  openBlank(kind: Level['kind']): void {
    this.open(new Editor(blankDrawing(kind, `My ${KINDS[kind].noun}`)), {});
  }

  /** The bots' memories of the original are copied when the draft is first played, and never changed. */
  openCopyOf(level: Level, title: string = copyTitle(level.title)): void {
    this.open(new Editor({ ...drawingOf(level), title }), {
      basis: level.kind === 'arena' ? basisOf(level, false) : undefined,
    });
  }

  openImported(level: Level): void {
    this.openCopyOf(level, level.title);
    this.workspace.value!.saver.save();
  }

  openDraft(draft: ListedDraft): void {
    if (draft.key !== this.workspace.value?.saver.key)
      this.open(new Editor(unpackDrawing(draft.drawing), draft.symmetry), draft);
  }

  duplicate({ drawing, symmetry, basis }: ListedDraft): void {
    this.open(new Editor({ ...unpackDrawing(drawing), title: copyTitle(drawing.title) }, symmetry), { basis });
    this.workspace.value!.saver.save();
  }

  async remove({ key }: ListedDraft): Promise<void> {
    await this.drafts.remove(key);
    if (key === this.workspace.value?.saver.key) await this.openLatest();
  }

  async playTest(): Promise<void> {
    const { shell } = this;
    const { editor, saver, simulation } = this.workspace.value!;
    const level = this.soundLevel('play-tested');
    const game = shell.games.find(({ view }) => view.levelKind === level.kind);
    if (!game) throw new InputError(`No game here plays a level of kind "${level.kind}".`);
    simulation.stop();
    await saver.settled();
    if (level.kind === 'arena') await this.attempt(() => this.drafts.prepareForPlay(saver.key, level));
    const choices = Object.fromEntries(
      game.view.fields.map(({ key, initial }) => [key, key === 'stage' ? editor.sheetIndex.value + 1 : initial]),
    );
    const returnTo = shell.tools.find(({ key }) => key === TOOL_KEY)!;
    this.playTestKeys?.abort();
    const keys = (this.playTestKeys = new AbortController());
    await shell.start({ game, level, choices, spectate: false, returnTo });
    addEventListener('keydown', (event) => isPlayTestKey(event) && shell.leave(), keys);
  }

  simulate(): void {
    const { editor, simulation } = this.workspace.value!;
    const level = this.soundLevel('simulated');
    if (level.kind === 'arena') simulation.start(level, editor.sheet.value, this.warn);
  }

  exportFile(): void {
    const level = this.soundLevel('exported');
    download(
      `${
        level.title
          .replace(/[^\p{L}\p{N}]+/gu, '-')
          .replace(/^-|-$/g, '')
          .toLowerCase() || 'level'
      }.json`,
      formatLevel(level),
      'application/json',
    );
  }

  link(): string {
    return new URL(`?${TOOL_KEY}${fragmentOf(this.soundLevel('shared'))}`, location.href).href;
  }

  private readonly warn = (message: string): void => this.shell.notices.warn(message);

  /** The open level, unless it has an error. */
  private soundLevel(use: string): Level {
    const level = levelOf(this.workspace.value!.editor.drawing.value);
    const error = findProblems(level).find(({ severity }) => severity === 'error');
    if (error) throw new InputError(`This level cannot be ${use} yet. ${error.message}`);
    return level;
  }

  private async openLatest(): Promise<void> {
    let latest: ListedDraft | undefined;
    await this.attempt(async () => ([latest] = await this.drafts.list()));
    if (latest) this.openDraft(latest);
    else this.openBlank('arena');
  }

  private open(editor: Editor, origin: Origin): void {
    this.workspace.value?.simulation.stop();
    this.workspace.value = new Workspace(editor, origin, this.drafts, this.warn);
  }
}

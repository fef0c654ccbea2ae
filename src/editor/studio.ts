import { signal, type Signal } from '@preact/signals';
import { formatLevel } from '../level/formats/native.ts';
import { InputError, messageOf } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { countOf } from '../math/wording.ts';
import { describeStorageFailure } from '../storage/database.ts';
import { download } from '../ui/files.tsx';
import type { Shell } from '../ui/shell.ts';
import type { Origin } from './drafts/draft-saver.ts';
import { Drafts, type ListedDraft } from './drafts/drafts.ts';
import { basisOf } from './drafts/sector-memories.ts';
import { Editor } from './editor.ts';
import { LONGEST_NAME } from './edits.ts';
import { copyDrawing } from './kinds/copy.ts';
import { blankDrawing, drawingOf, KINDS, levelOf } from './kinds/kinds.ts';
import { unpackDrawing } from './paint/packing.ts';
import type { Drawing } from './paint/sheet.ts';
import { isPlayTestKey, PLAY_TEST_KEY } from './keyboard.ts';
import { checkPlayable } from './playable.ts';
import { fragmentOf, readFragment } from './share-link.ts';
import { Workspace } from './workspace.ts';

const TOOL_KEY = 'editor';
const WAY_BACK = `Press ${PLAY_TEST_KEY} to go back to the editor.`;
/** The notice lies over Breaker's paddle, so it goes before the countdown ends. */
const WAY_BACK_MS = 2000;

function copyOf(drawing: Drawing): Drawing {
  const title = `${drawing.title.slice(0, LONGEST_NAME - ' copy'.length)} copy`;
  return copyDrawing(drawing, title, crypto.getRandomValues(new Uint32Array(1))[0]);
}

function originOf(level: Level): Origin {
  return { basis: level.kind === 'arena' ? basisOf(level, false) : undefined };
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
    this.shell.notices.dismiss(WAY_BACK);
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
  openCopyOf(level: Level): void {
    this.open(new Editor(copyOf(drawingOf(level))), originOf(level));
  }

  openImported(level: Level): void {
    this.open(new Editor(drawingOf(level)), originOf(level));
    this.workspace.value!.saver.save();
    const stacked =
      level.kind === 'arena' ? level.items.length - new Set(level.items.map(({ x, y }) => `${x},${y}`)).size : 0;
    if (stacked > 0)
      this.warn(`A cell holds one item in the editor, so ${countOf(stacked, 'item')} under others had to go.`);
  }

  openDraft(draft: ListedDraft): void {
    if (draft.key !== this.workspace.value?.saver.key)
      this.open(new Editor(unpackDrawing(draft.drawing), draft.symmetry), draft);
  }

  duplicate({ drawing, symmetry, basis }: ListedDraft): void {
    this.open(new Editor(copyOf(unpackDrawing(drawing)), symmetry), { basis });
    this.workspace.value!.saver.save();
  }

  async remove({ key }: ListedDraft): Promise<void> {
    await this.workspace.value?.saver.settled();
    await this.drafts.remove(key);
    if (key === this.workspace.value?.saver.key) await this.openLatest();
  }

  /** The menu shows what the bots remember of each level, so their memories are brought up to date first. */
  async leave(): Promise<void> {
    await this.carryMemories();
    this.shell.leave();
  }

  async playTest(): Promise<void> {
    const { shell } = this;
    const { editor, saver } = this.workspace.value!;
    editor.release();
    editor.catchUp();
    // What the bots learn here needs a draft to belong to.
    if (saver.state.value === 'untouched') saver.save();
    const level = this.playableLevel('play-tested');
    const game = shell.games.find(({ view }) => view.levelKind === level.kind);
    if (!game) throw new InputError(`No game here plays a level of kind "${level.kind}".`);
    await this.carryMemories();
    const choices = Object.fromEntries(
      game.view.fields.map(({ key, initial }) => [key, key === 'stage' ? editor.sheetIndex.value + 1 : initial]),
    );
    const returnTo = shell.tools.find(({ key }) => key === TOOL_KEY)!;
    this.playTestKeys?.abort();
    const keys = (this.playTestKeys = new AbortController());
    await shell.start({ game, level, choices, spectate: false, returnTo });
    if (keys.signal.aborted) return;
    shell.notices.inform(WAY_BACK);
    setTimeout(() => shell.notices.dismiss(WAY_BACK), WAY_BACK_MS);
    addEventListener('keydown', (event) => isPlayTestKey(event) && shell.leave(), keys);
  }

  simulate(): void {
    const { editor, simulation } = this.workspace.value!;
    const level = this.playableLevel('simulated');
    if (level.kind === 'arena') simulation.start(level, editor.sheet.value, this.warn);
  }

  exportFile(): void {
    const level = this.playableLevel('exported');
    const words = level.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['level'];
    download(`${words.join('-')}.json`, formatLevel(level), 'application/json');
  }

  link(): string {
    return new URL(`?${TOOL_KEY}${fragmentOf(this.playableLevel('shared'))}`, location.href).href;
  }

  private readonly warn = (message: string): void => this.shell.notices.warn(message);

  private playableLevel(use: string): Level {
    const { editor } = this.workspace.value!;
    editor.catchUp();
    return checkPlayable(levelOf(editor.drawing.value), use);
  }

  private async carryMemories(): Promise<void> {
    const { editor, saver } = this.workspace.value!;
    await saver.settled();
    const level = levelOf(editor.drawing.value);
    if (level.kind === 'arena') await this.attempt(() => this.drafts.prepareForPlay(saver.key, level));
  }

  private async openLatest(): Promise<void> {
    let latest: ListedDraft | undefined;
    await this.attempt(async () => ([latest] = await this.drafts.list()));
    if (latest) this.openDraft(latest);
    else this.openBlank('arena');
  }

  private open(editor: Editor, origin: Origin): void {
    this.workspace.value?.editor.catchUp();
    this.workspace.value?.simulation.stop();
    this.workspace.value = new Workspace(editor, origin, this.drafts, this.warn);
  }
}

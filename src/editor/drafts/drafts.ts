import type { Arena } from '../../level/arena.ts';
import { builtInLevel, listBuiltInLevels } from '../../level/built-in.ts';
import { deathmatch } from '../../modes/deathmatch/mode.ts';
import { DRAFT_PREFIX } from '../../storage/draft-prefix.ts';
import type { MemoryStore } from '../../storage/memory-store.ts';
import type { Shelf } from '../../storage/shelf.ts';
import { DRAFT, type Draft } from './format.ts';
import { basisOf, carryMemories, type Basis } from './sector-memories.ts';

export interface ListedDraft extends Draft {
  readonly key: string;
}

export function newDraftKey(): string {
  return DRAFT_PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

function isBuiltIn(scope: string): boolean {
  return listBuiltInLevels('arena').some(({ name }) => deathmatch.memoryScope(builtInLevel(name)) === scope);
}

/** The stored drafts, and the bots' memories of them. Every call rejects if storage fails. */
export class Drafts {
  private readonly shelf: Shelf;
  private readonly memories: MemoryStore;

  constructor({ shelf, memories }: { shelf: Shelf; memories: MemoryStore }) {
    this.shelf = shelf;
    this.memories = memories;
  }

  /** The latest first. */
  async list(): Promise<ListedDraft[]> {
    const keys = await this.shelf.keys(DRAFT_PREFIX);
    const drafts = await Promise.all(keys.map((key) => this.shelf.get(key, DRAFT)));
    return drafts
      .flatMap((draft, index) => (draft ? [{ ...draft, key: keys[index] }] : []))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Saves over the version of `replacesSavedAt`. If another has taken its place, it saves nothing and gives false. */
  async save(key: string, draft: Draft, replacesSavedAt: number | undefined): Promise<boolean> {
    let isSaved = false;
    await this.shelf.update(key, DRAFT, (stored) => {
      isSaved = !stored || stored.savedAt === replacesSavedAt;
      return isSaved ? { ...draft, basis: stored?.basis ?? draft.basis } : stored;
    });
    return isSaved;
  }

  async basisOf(key: string): Promise<Basis | undefined> {
    return (await this.shelf.get(key, DRAFT))?.basis;
  }

  async remove(key: string): Promise<void> {
    const basis = await this.basisOf(key);
    await this.shelf.update(key, DRAFT, () => undefined);
    await this.release(basis);
  }

  /**
   * Brings the bots' memories of a draft up to the arena that it has become. This waits until the arena is to be
   * played, so a stroke that is undone costs them nothing and a draft has one set of memories however it is edited.
   */
  async prepareForPlay(key: string, arena: Arena): Promise<void> {
    const old = await this.basisOf(key);
    const scope = deathmatch.memoryScope(arena);
    if (old?.scope === scope) return;
    const known = await this.memories.load(scope);
    const basis = basisOf(arena, known.length === 0 && !isBuiltIn(scope));
    // In this order, being cut off at any point loses nothing.
    if (old) await this.memories.replace(carryMemories(old, await this.memories.load(old.scope), arena, known));
    await this.shelf.update(key, DRAFT, (stored) => stored && { ...stored, basis });
    await this.release(old);
  }

  /** Wipes memories that only a draft had use for, once none has. */
  private async release(basis: Basis | undefined): Promise<void> {
    if (!basis?.isOwn || (await this.list()).some((draft) => draft.basis?.scope === basis.scope)) return;
    await this.memories.wipe(basis.scope);
  }
}

import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { BotMemory } from '../ai/bot-memory.ts';
import { formatMemoryFile, readMemoryFile } from '../match/memory-file.ts';
import type { Vault } from './vault.ts';

/** The files of one process. One that cannot be read is never written over. */
export class FolderVault implements Vault {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  async read(scope: string): Promise<BotMemory[] | undefined> {
    const path = this.pathOf(scope);
    try {
      return readMemoryFile(await readFile(path), path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  async update(scope: string, change: (stored: BotMemory[]) => BotMemory[]): Promise<void> {
    const changed = change((await this.read(scope)) ?? []);
    await mkdir(this.folder, { recursive: true });
    await writeFileAtomic(this.pathOf(scope), formatMemoryFile(changed));
  }

  async countScopes(): Promise<number> {
    return (await readdir(this.folder)).filter((name) => name.endsWith('.json')).length;
  }

  private pathOf(scope: string): string {
    return join(this.folder, `${scope.replace(/\W/g, '-')}.json`);
  }
}

import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Vault } from './vault.ts';

/** The files of one process. Its check of a revision is not one step with the write, so several need Redis. */
export class FolderVault implements Vault {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  async revisionOf(scope: string): Promise<string | undefined> {
    try {
      const { ino, mtimeMs, size } = await stat(this.pathOf(scope));
      return `${ino} ${mtimeMs} ${size}`;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  async read(scope: string): ReturnType<Vault['read']> {
    const source = this.pathOf(scope);
    return { bytes: await readFile(source), source };
  }

  async write(scope: string, file: string, revision: string | undefined): Promise<string | undefined> {
    if ((await this.revisionOf(scope)) !== revision) return undefined;
    await writeFileAtomic(this.pathOf(scope), file);
    return this.revisionOf(scope);
  }

  async countScopes(): Promise<number> {
    return (await readdir(this.folder)).filter((name) => name.endsWith('.json')).length;
  }

  private pathOf(scope: string): string {
    return join(this.folder, `${scope.replace(/\W/g, '-')}.json`);
  }
}

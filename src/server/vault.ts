import type { BotMemory } from '../ai/bot-memory.ts';

/** Where a server keeps its bots' memories: one memory file for each scope. Every call rejects if storage fails. */
export interface Vault {
  /** Undefined for a scope that has never been written. */
  read(scope: string): Promise<BotMemory[] | undefined>;
  /** Replaces a scope's memories by a function of them, whole or not at all. `change` may be called again. */
  update(scope: string, change: (stored: BotMemory[]) => BotMemory[]): Promise<void>;
  countScopes(): Promise<number>;
}

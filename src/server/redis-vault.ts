import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { BotMemory } from '../ai/bot-memory.ts';
import { formatMemoryFile, readMemoryFile } from '../match/memory-file.ts';
import type { Vault } from './vault.ts';

/** Two hashes by scope: the memory files, and how often each has been written. */
const FILES = 'grudge:memories';
const REVISIONS = 'grudge:revisions';
const WRITE_IF_UNCHANGED = `
  if (redis.call('hget', KEYS[2], ARGV[1]) or '') ~= ARGV[2] then return 0 end
  redis.call('hset', KEYS[1], ARGV[1], ARGV[3])
  return redis.call('hincrby', KEYS[2], ARGV[1], 1)`;
const ATTEMPTS = 8;
const BACK_OFF_MS = 40;

/** Shared by any number of processes. A writer whom another has overtaken reads and merges again. */
export class RedisVault implements Vault {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    this.redis = redis;
  }

  async read(scope: string): Promise<BotMemory[] | undefined> {
    const bytes = await this.redis.hgetBuffer(FILES, scope);
    return bytes ? readMemoryFile(bytes, `${FILES} ${scope}`) : undefined;
  }

  async update(scope: string, change: (stored: BotMemory[]) => BotMemory[]): Promise<void> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      // The revision first: a write between the two reads then fails this one, instead of being lost.
      const revision = (await this.redis.hget(REVISIONS, scope)) ?? '';
      const file = formatMemoryFile(change((await this.read(scope)) ?? []));
      if (await this.redis.eval(WRITE_IF_UNCHANGED, 2, FILES, REVISIONS, scope, revision, file)) return;
      await sleep(Math.random() * BACK_OFF_MS * attempt);
    }
    throw new Error(`other processes kept writing ${scope} first`);
  }

  countScopes(): Promise<number> {
    return this.redis.hlen(FILES);
  }
}

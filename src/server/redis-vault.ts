import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Vault } from './vault.ts';

/** A hash for each scope, with the fields `file` and `revision`; and the set of their names. */
const PREFIX = 'grudge:memories:';
const SCOPES = 'grudge:scopes';
const WRITE_IF_UNCHANGED = `
  if (redis.call('hget', KEYS[1], 'revision') or '') ~= ARGV[1] then return 0 end
  redis.call('hset', KEYS[1], 'revision', ARGV[2], 'file', ARGV[3])
  redis.call('sadd', KEYS[2], KEYS[1])
  return 1`;

/** Shared by any number of processes. */
export class RedisVault implements Vault {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    this.redis = redis;
  }

  async revisionOf(scope: string): Promise<string | undefined> {
    return (await this.redis.hget(PREFIX + scope, 'revision')) ?? undefined;
  }

  async read(scope: string): ReturnType<Vault['read']> {
    const source = PREFIX + scope;
    return { bytes: (await this.redis.hgetBuffer(source, 'file')) ?? new Uint8Array(), source };
  }

  async write(scope: string, file: string, revision: string = ''): Promise<string | undefined> {
    const next = randomUUID();
    return (await this.redis.eval(WRITE_IF_UNCHANGED, 2, PREFIX + scope, SCOPES, revision, next, file))
      ? next
      : undefined;
  }

  countScopes(): Promise<number> {
    return this.redis.scard(SCOPES);
  }
}

import { access, constants, mkdir } from 'node:fs/promises';
import type { matchMaker, Presence } from '@colyseus/core';
import { LocalDriver, LocalPresence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { causeOf } from '../cli/files.ts';
import { InputError, messageOf } from '../level/input-error.ts';
import { FolderVault } from './folder-vault.ts';
import { RedisVault } from './redis-vault.ts';
import type { Vault } from './vault.ts';

/** Where the lobby and the memories live. */
export interface Backing {
  readonly presence: Presence;
  readonly driver: matchMaker.MatchMakerDriver;
  readonly vault: Vault;
  isReachable(): boolean;
}

export async function backByFolder(folder: string): Promise<Backing> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(`${folder}: the bots' memories cannot be kept there: ${causeOf(error)}`);
  }
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    vault: new FolderVault(folder),
    isReachable: () => true,
  };
}

export async function backByRedis(url: string, log: Logger): Promise<Backing> {
  // The message leaves the URL out, because it may hold a password.
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new InputError('--redis: must be a redis:// or rediss:// URL');
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: 2 });
  let failure: unknown;
  redis.on('error', (error) => (failure = error));
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    throw new InputError(`cannot use Redis at ${new URL(url).host}: ${messageOf(failure ?? error)}`);
  });
  let isReachable = true;
  redis.on('close', () => {
    if (isReachable) log.error('Redis is unreachable; matches go on, but none can be joined or saved');
    isReachable = false;
  });
  redis.on('ready', () => {
    if (!isReachable) log.info('Redis is back');
    isReachable = true;
  });
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Without a listener, each of Colyseus's own connections prints every failure outside the log.
  for (const field of [...Object.values(presence), ...Object.values(driver)]) {
    if (field instanceof Redis) field.on('error', () => {});
  }
  return { presence, driver, vault: new RedisVault(redis), isReachable: () => isReachable };
}

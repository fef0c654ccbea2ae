import type * as z from 'zod/mini';
import { builtInLevel } from '../level/built-in.ts';
import { levelFromDocument } from '../level/formats/native.ts';
import { checkInput } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { onlineMode, type createRequest, type OnlineMode, type WATCHING } from '../net/protocol.ts';

/** A request that has passed its schema, and the address that it came from. That of a quick match has only a mode. */
export type RoomRequest = Partial<z.infer<typeof createRequest>> & { mode: string; address: string };

/** What a room plays, and who may come. */
export interface RoomPlan {
  readonly mode: OnlineMode;
  readonly level: Level | undefined;
  readonly settings: unknown;
  readonly isQuick: boolean;
  readonly listed: boolean;
  readonly watching: (typeof WATCHING)[number];
}

export function planRoom({
  mode: name,
  level: document,
  settings,
  listed = true,
  watching = 'match',
}: RoomRequest): RoomPlan {
  const mode = onlineMode(name);
  const level =
    document === undefined ? builtInLevel(mode.netplay.quickLevel) : levelFromDocument(document, 'The level');
  const asked = checkInput(mode.settings, settings ?? {}, `Settings of ${name}`);
  return { mode, level, settings: mode.netplay.admit(asked, level), isQuick: settings === undefined, listed, watching };
}

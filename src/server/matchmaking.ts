import type { IncomingMessage } from 'node:http';
import { ErrorCode, matchMaker } from '@colyseus/core';
import readBody from 'raw-body';
import type { ZodMiniType } from 'zod/mini';
import { checkInput } from '../level/input-error.ts';
import { parseJson } from '../level/parse-json.ts';
import {
  CODE_LENGTH,
  createRequest,
  joinRequest,
  MAX_REQUEST_BYTES,
  onlineMode,
  quickRequest,
  reconnectRequest,
  VERSION,
  type ListedRoom,
} from '../net/protocol.ts';
import { COST, Refusal, type Gate } from './gate.ts';

// Colyseus makes the matches. Its own HTTP route reads bodies of any size for any origin, so this one stands in.

const METHODS: Record<string, { schema: ZodMiniType<object>; cost: number }> = {
  create: { schema: createRequest, cost: COST.create },
  joinOrCreate: { schema: quickRequest, cost: COST.join },
  joinById: { schema: joinRequest, cost: COST.join },
  reconnect: { schema: reconnectRequest, cost: COST.look },
};
export const MATCHMAKING_PATH = new RegExp(`^/matchmake/(${Object.keys(METHODS).join('|')})/(\\w{1,${CODE_LENGTH}})$`);
/** Reading a large level holds up every room, so it costs its sender more. */
const BYTES_PER_COST = 256;
const MOST_LISTED = 100;
const LISTING_LIFE_MS = 500;

function lengthOf({ headers }: IncomingMessage): number {
  return Number(headers['content-length'] ?? MAX_REQUEST_BYTES);
}

async function readRequest(request: IncomingMessage, schema: ZodMiniType<object>): Promise<object> {
  const length = request.headers['content-length'];
  const text = await readBody(request, { length, limit: MAX_REQUEST_BYTES, encoding: 'utf8' }).catch(() => {
    throw new Refusal(413, `A request, with its level, can be at most ${MAX_REQUEST_BYTES / 1024} kB.`);
  });
  const data = parseJson(text, 'The request');
  const { version } = Object(data) as { version?: unknown };
  if (version !== VERSION) {
    const theirs = typeof version === 'string' ? `version ${version.slice(0, 40)}` : 'another version';
    throw new Refusal(409, `This server runs Grudge ${VERSION}, and your page is of ${theirs}. Reload the page.`);
  }
  return checkInput(schema, data, 'The request');
}

/** Gives Colyseus's seat reservation, or its form of an error. */
export async function matchmake(gate: Gate, request: IncomingMessage, method: string, target: string): Promise<object> {
  const { schema, cost } = METHODS[method];
  gate.checkOrigin(request);
  await gate.charge(request, cost + Math.floor(Math.min(lengthOf(request), MAX_REQUEST_BYTES) / BYTES_PER_COST));
  if (method !== 'reconnect') gate.checkSpaceFor(request);
  const options = { ...(await readRequest(request, schema)), address: gate.addressOf(request) };
  if ('mode' in options) onlineMode(String(options.mode));
  try {
    const { room, sessionId } = await matchMaker.controller.invokeMethod(method, target, options);
    await gate.issuePass(request, sessionId);
    const { name, roomId, processId, publicAddress } = room;
    return { room: { name, roomId, processId, publicAddress }, sessionId };
  } catch (error) {
    const { code, message } = error as { code?: number; message: string };
    const isGone = code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /^process \S+ is not available/.test(message);
    if (!isGone) return { code, error: message };
    return { code: ErrorCode.MATCHMAKE_INVALID_ROOM_ID, error: 'No room has that code. It may have closed.' };
  }
}

/** Gives a function that lists public rooms, those with a free seat first. Requests close together share one query. */
export function createLobby(): () => Promise<ListedRoom[]> {
  let listing: Promise<ListedRoom[]> | undefined;
  const query = async (): Promise<ListedRoom[]> => {
    const rooms = (await matchMaker.query()).flatMap(({ metadata }) =>
      metadata?.host ? [metadata as ListedRoom] : [],
    );
    const rank = ({ players, places }: ListedRoom): number => (players < places ? players : 0);
    return rooms.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_LISTED);
  };
  return () => (listing ??= query().finally(() => setTimeout(() => (listing = undefined), LISTING_LIFE_MS).unref()));
}

import * as z from 'zod/mini';
import { version } from '../../package.json' with { type: 'json' };
import { InputError } from '../level/input-error.ts';
import type { AnyMode } from '../match/match.ts';
import { MODES } from '../match/modes.ts';

// Everything that passes between a page and a server, with its schema.

/** Goes up whenever a message or a mode's columns change. */
const PROTOCOL = 1;

export type OnlineMode = AnyMode & Required<Pick<AnyMode, 'netplay'>>;
export const ONLINE_MODES = MODES.filter((mode): mode is OnlineMode => mode.netplay !== undefined);
/** A page and a server must agree on all of this. */
export const VERSION = `${version}+${[PROTOCOL, ...ONLINE_MODES.map(({ rulesVersion }) => rulesVersion)].join('.')}`;

export function onlineMode(name: string): OnlineMode {
  const mode = ONLINE_MODES.find((candidate) => candidate.name === name);
  if (mode) return mode;
  throw new InputError(`Only these games can be played online: ${ONLINE_MODES.map((one) => one.name).join(', ')}`);
}

export const ROOM_TYPE = 'match';
export const TICKS_PER_FRAME = 3;
export const COMMANDS_PER_MESSAGE = 2;
export const RECONNECT_SECONDS = 30;
export const MAX_NAME_LENGTH = 24;
/** For a request to join or make a room, which may hold a level. */
export const MAX_REQUEST_BYTES = 512 * 1024;

/** Without the letters and digits that are mistaken for each other. Twelve of them are 59 bits. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 12;

/** The codes with which a server closes a socket for good. */
export const CLOSED = { left: 4000, refused: 4400, roomFailed: 4500, shutdown: 4503 } as const;
/** The code of the error with which a room turns away a player for whom it has no seat. */
export const ROOM_FULL = 4409;

/** Who may watch: nobody, spectators who are kept behind, or spectators who see it live with the bots' minds. */
export const WATCHING = ['none', 'match', 'minds'] as const;

const count = z.int().check(z.minimum(0));
const text = z.string().check(z.maxLength(200));

const playerName = z
  .string()
  .check(
    z.trim(),
    z.minLength(1),
    z.maxLength(MAX_NAME_LENGTH),
    z.regex(/^[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$/u, { error: 'must not hold control characters' }),
  );

export const joinRequest = z.object({ name: playerName, spectate: z._default(z.boolean(), false) });
export const quickRequest = z.object({ name: playerName, mode: text });
export const createRequest = z.extend(joinRequest, {
  mode: text,
  /** As in a native level file. */
  level: z.optional(z.unknown()),
  settings: z._default(z.unknown(), {}),
  listed: z._default(z.boolean(), false),
  watching: z._default(z.enum(WATCHING), 'match'),
});
export const reconnectRequest = z.object({ reconnectionToken: z.string().check(z.regex(/^[\w-]{1,32}$/)) });
export type JoinRequest = z.input<typeof joinRequest>;
export type CreateRequest = z.input<typeof createRequest>;

const phase = z.enum(['waiting', 'playing', 'over']);
export type Phase = z.infer<typeof phase>;

/** A public room, as the lobby lists it. */
export const listedRoom = z.object({
  code: text,
  mode: text,
  title: text,
  host: text,
  phase,
  players: count,
  places: count,
  watching: z.enum(WATCHING),
});
export type ListedRoom = z.infer<typeof listedRoom>;
export const lobbyListing = z.object({ version: text, rooms: z.array(listedRoom), inviteOrigin: z.optional(text) });
export type LobbyListing = z.infer<typeof lobbyListing>;

/** The two Colyseus types under which a page sends: commands as bytes, and wishes about the room as JSON. */
export const COMMANDS = 0;
export const WISH = 1;
export const wish = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), seat: count }),
  z.object({ type: z.literal('start') }),
]);
export type Wish = z.infer<typeof wish>;

/** Ticks before its frame, type, actor, subject, and then value, x and y in `EVENT_STEPS`. */
const sentEvent = z.tuple([count, count, z.int(), z.int(), z.int(), z.int(), z.int()]);
export type SentEvent = z.infer<typeof sentEvent>;
export const EVENT_STEPS = 64;

/**
 * The tick; how many of the viewer's commands are used up; how many have lately been waiting, at the least; for
 * each slot that changed since the last frame, how far on it lies and by how much it changed; and the events.
 */
const frame = z.tuple([count, count, count, z.array(z.int()), z.array(sentEvent)]);
export type Frame = z.infer<typeof frame>;

const roomState = z.extend(listedRoom, {
  listed: z.boolean(),
  seats: z.array(z.object({ name: text, team: count, holder: z.enum(['bot', 'player', 'away']) })),
  spectators: count,
  /** The receiver's own; null for a spectator. */
  seat: z.nullable(count),
  isHost: z.boolean(),
  isReady: z.boolean(),
  startsInSeconds: z.nullable(count),
});
export type RoomState = z.infer<typeof roomState>;

/** Frames start afresh after this. Commands carry its epoch, so that those meant for an earlier one are ignored. */
const matchStart = z.object({
  epoch: count,
  mode: text,
  level: z.optional(z.unknown()),
  settings: z.unknown(),
  seat: z.nullable(count),
});
export type MatchStart = z.infer<typeof matchStart>;

/** The whole state, minds and all, as a deflated snapshot. */
const reveal = z.object({ tick: count, bytes: z.instanceof(Uint8Array), isFinal: z.boolean() });
export type Reveal = z.infer<typeof reveal>;

/** A server's messages, by Colyseus type. A beat each second tells a page that its link is alive. */
export const serverMessages = { room: roomState, match: matchStart, frame, reveal, beat: z.literal(true) };
export type ServerMessages = { [Type in keyof typeof serverMessages]: z.infer<(typeof serverMessages)[Type]> };

import { Client, type Room } from 'colyseus.js';
import { checkInput, InputError, messageOf } from '../level/input-error.ts';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  lobbyListing,
  MAX_REQUEST_BYTES,
  ROOM_FULL,
  ROOM_TYPE,
  VERSION,
  type CreateRequest,
  type JoinRequest,
  type LobbyListing,
} from './protocol.ts';
import { Visit } from './visit.ts';

/** Several people can be sent to a room's last seat at once; those who lose it ask again. */
const QUICK_ATTEMPTS = 6;

/** A code as people type or paste it: in any case, with spaces or dashes, or inside an invitation's link. */
export function readCode(text: string): string {
  const code = (/room=([^&#]*)/.exec(text)?.[1] ?? text).replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  if (new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code)) return code;
  throw new InputError(`A room's code is ${CODE_LENGTH} letters and digits, without 0, 1, I, L or O.`);
}

export function formatCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

/** The online page of the server at an address as people type it. A bare host means `grudge serve`'s own port. */
export function serverPage(address: string): string {
  const text = address.trim();
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  const full = hasScheme ? text : `http://${text}`;
  if (!/^https?:/i.test(full) || !URL.canParse(full)) {
    throw new InputError(`"${text.slice(0, 60)}" is not an address. It should look like 192.168.1.20:5870.`);
  }
  const url = new URL(full);
  if (!hasScheme && !/:\d+([/?]|$)/.test(text)) url.port = '5870';
  if (!url.searchParams.has('online')) url.search = 'online';
  return url.href;
}

/** The ways into one server's rooms. Each rejects with an error whose message is meant for the player. */
export class Lobby {
  private readonly url: string;
  private readonly client: Client;

  /** `url` is the folder of the server's page, ending in a slash. Only programs other than browsers can set headers. */
  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.client = new Client(url, { headers });
  }

  /** Undefined if the page came from something that has no rooms, such as `grudge play`. */
  async list(): Promise<LobbyListing | undefined> {
    const response = await fetch(`${this.url}rooms`).catch(() => {
      throw new InputError('The server does not answer.');
    });
    if (response.status === 404 || !response.headers.get('content-type')?.includes('json')) return undefined;
    const body = (await response.json()) as { version?: unknown; error?: unknown };
    if (!response.ok) throw new InputError(String(body.error));
    if (body.version !== VERSION) {
      throw new InputError(
        `This server runs Grudge ${String(body.version)}, and your page is of version ${VERSION}. Reload the page.`,
      );
    }
    return checkInput(lobbyListing, body, 'The list of rooms');
  }

  async create(request: CreateRequest): Promise<Visit> {
    const options = { ...request, version: VERSION };
    if (new Blob([JSON.stringify(options)]).size > MAX_REQUEST_BYTES) {
      throw new InputError(`This level is too large to play online: the limit is ${MAX_REQUEST_BYTES / 1024} kB.`);
    }
    return this.enter(this.client.create(ROOM_TYPE, options));
  }

  async join(code: string, request: JoinRequest): Promise<Visit> {
    return this.enter(this.client.joinById(readCode(code), { ...request, version: VERSION }));
  }

  async quickMatch(mode: string, name: string): Promise<Visit> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.enter(this.client.joinOrCreate(ROOM_TYPE, { mode, name, version: VERSION }));
      } catch (error) {
        const { code } = Object((error as Error).cause) as { code?: number };
        if (code !== ROOM_FULL || attempt === QUICK_ATTEMPTS) throw error;
      }
    }
  }

  /** Takes back a seat by the `token` of an earlier visit, as after a reload. */
  resume(token: string): Promise<Visit> {
    return this.enter(this.reconnect(token));
  }

  private reconnect(token: string): Promise<Room> {
    const [roomId, reconnectionToken] = token.split(':');
    // The public `reconnect` has no way to send the version.
    return this.client['createMatchMakeRequest']('reconnect', roomId, { reconnectionToken, version: VERSION });
  }

  private async enter(joining: Promise<Room>): Promise<Visit> {
    try {
      return new Visit(await joining, (token) => this.reconnect(token));
    } catch (cause) {
      const isAnswer = typeof (cause as { code?: unknown }).code === 'number' && messageOf(cause) !== '';
      throw new InputError(isAnswer ? messageOf(cause) : 'The server does not answer.', { cause });
    }
  }
}

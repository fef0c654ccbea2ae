import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { InputError } from '../level/input-error.ts';
import { VERSION, type LobbyListing } from '../net/protocol.ts';
import { COST, Refusal, type Gate } from './gate.ts';
import { createLobby, matchmake, MATCHMAKING_PATH } from './matchmaking.ts';
import { servePageFiles } from './page-files.ts';

export interface Health {
  readonly status: 'ok' | 'starting' | 'stopping' | 'redis unreachable';
  readonly rooms: number;
  readonly players: number;
  readonly ticks: number;
  readonly lostTicks: number;
}

export interface Site {
  readonly pageFolder: string;
  readonly gate: Gate;
  readonly log: Logger;
  health(): Health;
  /** Where other machines reach this one, for the invitations of a host who came by loopback. */
  inviteOrigin(): string | undefined;
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

export function createRoutes({ pageFolder, gate, log, health, inviteOrigin }: Site): RequestListener {
  const page = servePageFiles(pageFolder);
  const listRooms = createLobby();

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = request.url!.split('?');
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const matchmaking = request.method === 'POST' ? MATCHMAKING_PATH.exec(path) : null;
    if (isRead && path === '/healthz') {
      const report = health();
      return answer(response, report.status === 'ok' ? 200 : 503, { ...report, version: VERSION });
    }
    if (isRead && path !== '/rooms') return page(request, response);
    if (!isRead && !matchmaking) throw new Refusal(404, 'There is nothing here.');
    if (health().status !== 'ok') throw new Refusal(503, 'This server is taking no players just now.');
    if (matchmaking) return answer(response, 200, await matchmake(gate, request, matchmaking[1], matchmaking[2]));
    await gate.charge(request, COST.look);
    const listing: LobbyListing = { version: VERSION, rooms: await listRooms(), inviteOrigin: inviteOrigin() };
    answer(response, 200, listing);
  }

  return (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    route(request, response).catch((error: unknown) => {
      if (error instanceof Refusal || error instanceof InputError) {
        const status = error instanceof Refusal ? error.status : 400;
        // The rest of a refused body is not worth reading.
        if (!request.complete) response.setHeader('connection', 'close');
        return answer(response, status, { error: error.message });
      }
      log.error({ err: error }, 'request failed');
      if (!response.headersSent) answer(response, 500, { error: 'The server failed. Its log says why.' });
    });
  };
}

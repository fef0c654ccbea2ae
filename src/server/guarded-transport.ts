import type { IncomingMessage, Server } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Refusal, type Gate } from './gate.ts';
import { GuardedSocket, MAX_MESSAGE_BYTES } from './guarded-socket.ts';

/** A socket that leaves two pings unanswered is dropped when the third is due. */
const PING_MS = 2000;
const UNANSWERED_PINGS = 2;

/** Colyseus's WebSockets on a server that is already listening, behind the gate. */
export class GuardedTransport extends WebSocketTransport {
  constructor(server: Server, gate: Gate) {
    super({
      server,
      WebSocket: GuardedSocket as never,
      maxPayload: MAX_MESSAGE_BYTES,
      verifyClient: ({ req }, decide) =>
        void gate.admitSocket(req).then(
          () => decide(true),
          (error: unknown) => decide(false, error instanceof Refusal ? error.status : 500),
        ),
    });
    this.autoTerminateUnresponsiveClients(PING_MS, UNANSWERED_PINGS);
  }

  protected override onConnection(
    socket: GuardedSocket & { pingCount: number },
    request: IncomingMessage,
  ): Promise<void> {
    socket.expectHandshake();
    return super.onConnection(socket, request);
  }
}

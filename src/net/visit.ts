import { signal, type Signal } from '@preact/signals';
import { ErrorCode, type Room } from 'colyseus.js';
import type { ZodMiniType } from 'zod/mini';
import { checkInput, messageOf } from '../level/input-error.ts';
import { encodeCommands } from './command-bytes.ts';
import { Mirror } from './mirror.ts';
import {
  CLOSED,
  COMMANDS,
  RECONNECT_SECONDS,
  serverMessages,
  WISH,
  type RoomState,
  type ServerMessages,
  type Wish,
} from './protocol.ts';

/** The server beats each second. Counting checks rather than time keeps a stalled page from taking itself for cut off. */
const SILENT_CHECKS = 5;
const CHECK_MS = 1000;
/** The server's wait starts only when it notices the drop, which can take it this much longer. */
const NOTICE_SECONDS = 6;

const FAREWELLS: Record<number, string> = {
  [CLOSED.shutdown]: 'The server has been shut down.',
  [CLOSED.roomFailed]: 'The room closed because of a fault on the server.',
  [CLOSED.refused]: 'The server closed the connection',
};

export type VisitStatus =
  | { readonly kind: 'connected' }
  | { readonly kind: 'returning'; readonly secondsLeft: number }
  /** Without a reason, the player left. */
  | { readonly kind: 'ended'; readonly reason?: string };

/** A page's stay in one room, through any number of matches and dropped connections. */
export class Visit {
  readonly status: Signal<VisitStatus> = signal({ kind: 'connected' });
  readonly room: Signal<RoomState | undefined> = signal();
  /** A new one for each match, and after each return. */
  readonly mirror: Signal<Mirror | undefined> = signal();
  /** What `Lobby.resume` needs. It changes with each connection. */
  readonly token: Signal<string> = signal('');
  private readonly reconnect: (token: string) => Promise<Room>;
  private readonly watchdog: ReturnType<typeof setInterval>;
  private socket: Room | undefined;
  private silentChecks: number = 0;
  private isReconnecting: boolean = false;

  constructor(socket: Room, reconnect: (token: string) => Promise<Room>) {
    this.reconnect = reconnect;
    this.watchdog = setInterval(() => this.check(), CHECK_MS);
    this.use(socket);
  }

  send(wish: Wish): void {
    if (this.socket?.connection.isOpen) this.socket.sendBytes(WISH, new TextEncoder().encode(JSON.stringify(wish)));
  }

  leave(reason?: string): void {
    if (this.status.value.kind === 'ended') return;
    clearInterval(this.watchdog);
    if (this.socket?.connection.isOpen) void this.socket.leave();
    this.socket = undefined;
    this.status.value = reason === undefined ? { kind: 'ended' } : { kind: 'ended', reason };
  }

  private use(socket: Room): void {
    this.socket = socket;
    this.silentChecks = 0;
    this.token.value = socket.reconnectionToken;
    this.status.value = { kind: 'connected' };
    const on = <Type extends keyof ServerMessages>(type: Type, take: (message: ServerMessages[Type]) => void): void =>
      void socket.onMessage(type, (message: unknown) => {
        if (socket !== this.socket) return;
        const schema: ZodMiniType = serverMessages[type];
        this.silentChecks = 0;
        try {
          take(checkInput(schema, message, "The server's message") as ServerMessages[Type]);
        } catch (error) {
          this.leave(messageOf(error));
        }
      });
    on('beat', () => {});
    on('frame', (frame) => this.mirror.value?.receive(frame));
    on('reveal', (reveal) => this.mirror.value?.reveal(reveal));
    on('room', (room) => {
      // The results keep the names of those who played.
      if (room.phase === 'playing' && !this.mirror.value?.isOver) this.mirror.value?.nameSeats(room.seats);
      this.room.value = room;
    });
    on('match', (start) => {
      const mirror = new Mirror(start, (batch) => {
        if (socket.connection.isOpen) socket.sendBytes(COMMANDS, encodeCommands(batch));
      });
      mirror.nameSeats(this.room.value!.seats);
      this.mirror.value = mirror;
    });
    socket.onLeave((code, reason) => {
      if (socket !== this.socket) return;
      if (code in FAREWELLS) this.leave(reason ? `${FAREWELLS[code]}: ${reason}.` : FAREWELLS[code]);
      else this.drop();
    });
  }

  private drop(): void {
    const { socket } = this;
    this.socket = undefined;
    socket?.connection.close();
    this.status.value = { kind: 'returning', secondsLeft: RECONNECT_SECONDS };
    void this.tryToReturn();
  }

  private check(): void {
    const status = this.status.value;
    if (status.kind === 'connected' && ++this.silentChecks >= SILENT_CHECKS) this.drop();
    if (status.kind !== 'returning') return;
    if (status.secondsLeft <= -NOTICE_SECONDS) {
      return this.leave(
        'The connection to the server was lost, and did not come back in time. The server may have stopped.',
      );
    }
    this.status.value = { kind: 'returning', secondsLeft: status.secondsLeft - 1 };
    void this.tryToReturn();
  }

  private async tryToReturn(): Promise<void> {
    if (this.isReconnecting) return;
    this.isReconnecting = true;
    // An attempt that hangs must not hold up the next.
    const patience = setTimeout(() => (this.isReconnecting = false), SILENT_CHECKS * CHECK_MS);
    try {
      const socket = await this.reconnect(this.token.value);
      if (this.status.value.kind === 'returning') this.use(socket);
      else void socket.leave();
    } catch (error) {
      if ((error as { code?: number }).code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) {
        this.leave('The room is gone: it has closed, or the server that ran it has stopped.');
      }
    } finally {
      clearTimeout(patience);
      this.isReconnecting = false;
    }
  }
}

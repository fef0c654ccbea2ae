import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { CLOSED, COMMANDS, WISH } from '../net/protocol.ts';

export const MAX_MESSAGE_BYTES = 1024;
/** A page sends 30 a second. The window is long enough for what piles up in a stall. */
const MOST_MESSAGES = 600;
const WINDOW_MS = 5000;
/** Room for the largest level and snapshot. A reader further behind is dropped, and may come back. */
export const MOST_UNREAD_BYTES = 2 * 1024 * 1024;
const HANDSHAKE_MS = 15_000;
const PARTING_MS = 1000;

type SendOptions = Parameters<WebSocket['send']>[1];

/**
 * Stands between the network and Colyseus, which has no limits of its own. It lets through only the kinds of
 * message that a page sends, so that Colyseus decodes nothing of a client's choosing.
 */
export class GuardedSocket extends WebSocket {
  /** Why it was closed for good, if it was. */
  refusal: string | undefined;
  private hasJoined: boolean = false;
  private windowEndMs: number = 0;
  private received: number = 0;

  /** Until a client answers the handshake, Colyseus holds back all that is sent to it. */
  expectHandshake(): void {
    const timer = setTimeout(() => this.hasJoined || this.refuse('the handshake was not answered'), HANDSHAKE_MS);
    this.once('close', () => clearTimeout(timer));
  }

  refuse(reason: string): void {
    if (this.refusal) return;
    this.refusal = reason;
    // A close frame holds 123 bytes of reason.
    this.close(CLOSED.refused, reason.replace(/[^ -~]/g, '?').slice(0, 120));
    setTimeout(() => this.terminate(), PARTING_MS).unref();
  }

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event === 'error') this.refusal ??= (details[0] as Error).message;
    if (event === 'message' || event === 'ping' || event === 'pong') this.count();
    if (event === 'message' && !this.refusal) this.inspect(details[0] as Buffer);
    return event === 'error' || (this.refusal && event === 'message') ? false : super.emit(event, ...details);
  }

  override send(data: Buffer, options?: SendOptions | (() => void), callback?: () => void): void {
    if (this.bufferedAmount > MOST_UNREAD_BYTES) this.terminate();
    else super.send(data, options as SendOptions, callback);
  }

  private count(): void {
    const nowMs = performance.now();
    if (nowMs > this.windowEndMs) {
      this.windowEndMs = nowMs + WINDOW_MS;
      this.received = 0;
    }
    if (++this.received <= MOST_MESSAGES) return;
    this.refuse('too many messages');
    // Reading on would let a flood cost time until the socket closes.
    this.pause();
  }

  private inspect([code, type]: Buffer): void {
    const isExpected = this.hasJoined
      ? code === Protocol.LEAVE_ROOM || (code === Protocol.ROOM_DATA_BYTES && (type === COMMANDS || type === WISH))
      : code === Protocol.JOIN_ROOM;
    if (isExpected) this.hasJoined = true;
    else this.refuse('not a Grudge message');
  }
}

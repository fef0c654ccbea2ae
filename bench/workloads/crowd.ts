import type { Socket } from 'node:net';
import { Client, type Room } from 'colyseus.js';
import { TICKS_PER_SECOND } from '../../src/engine/world.ts';
import { encodeCommands, type SentCommand } from '../../src/net/command-bytes.ts';
import {
  COMMANDS,
  COMMANDS_PER_MESSAGE,
  ROOM_TYPE,
  VERSION,
  WISH,
  type Frame,
  type MatchStart,
  type RoomState,
} from '../../src/net/protocol.ts';
import { wanderer } from './scripted-fighter.ts';

export interface CrowdTotals {
  bytesDown: number;
  bytesUp: number;
  /** Match ticks that frames have covered, summed over the players. */
  ticksSeen: number;
  dropped: number;
}

/** Scripted players over real sockets. They send what pages send, but draw and predict nothing. */
export class Crowd {
  private readonly players: { socket: Socket; play(): void }[] = [];
  private readonly hosts: (() => void)[] = [];
  private ticksSeen: number = 0;
  private dropped: number = 0;

  /** Starts every room's match. */
  play(): void {
    for (const start of this.hosts) start();
    const startMs = performance.now();
    let turns = 0;
    // In six groups, as pages do not all send at the same instant.
    setInterval(() => {
      const due = Math.floor((((performance.now() - startMs) / 1000) * 6 * TICKS_PER_SECOND) / COMMANDS_PER_MESSAGE);
      for (turns = Math.max(turns, due - 60); turns < due; turns++) {
        for (let index = turns % 6; index < this.players.length; index += 6) this.players[index].play();
      }
    }, 5);
  }

  /** Opens a 4 v 4 room from an address of its own, and seats `people` in it. */
  async fillRoom(url: string, address: string, people: number, minutes: number): Promise<void> {
    const client = new Client(url, { headers: { 'x-forwarded-for': address } });
    const options = { version: VERSION, name: 'Player', mode: 'deathmatch', settings: { minutes } };
    const host = await client.create(ROOM_TYPE, options);
    this.hosts.push(this.seat(host));
    for (let seated = 1; seated < people; seated++) this.seat(await client.joinById(host.roomId, options));
  }

  totals(): CrowdTotals {
    const sum = (field: 'bytesRead' | 'bytesWritten'): number =>
      this.players.reduce((total, { socket }) => total + socket[field], 0);
    return {
      bytesDown: sum('bytesRead'),
      bytesUp: sum('bytesWritten'),
      ticksSeen: this.ticksSeen,
      dropped: this.dropped,
    };
  }

  /** Gives the function by which the player asks for a match. */
  private seat(room: Room): () => void {
    const askToStart = (): void => room.sendBytes(WISH, Buffer.from(JSON.stringify({ type: 'start' })));
    const wander = wanderer(this.players.length);
    let [epoch, tick] = [0, 0];
    room.onMessage('match', (start: MatchStart) => void ([epoch, tick] = [start.epoch, 0]));
    room.onMessage('frame', ([frameTick]: Frame) => {
      this.ticksSeen += frameTick - tick;
      tick = frameTick;
    });
    room.onMessage('room', ({ phase, isReady }: RoomState) => phase === 'over' && !isReady && askToStart());
    room.onMessage('*', () => {});
    room.onLeave(() => this.dropped++);
    const next = (): SentCommand => {
      const { moveX, moveY, aim, buttons } = wander();
      return [moveX, moveY, aim, buttons, Math.max(0, tick - 6)];
    };
    this.players.push({
      socket: (room.connection.transport as unknown as { ws: { _socket: Socket } }).ws._socket,
      play: () =>
        room.sendBytes(COMMANDS, encodeCommands({ epoch, list: Array.from({ length: COMMANDS_PER_MESSAGE }, next) })),
    });
    return askToStart;
  }
}

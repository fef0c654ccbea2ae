import type { Logger } from 'pino';
import { InputError } from '../level/input-error.ts';
import { CLOSED } from '../net/protocol.ts';
import type { MemoryKeeper } from './memory-keeper.ts';

export interface RoomLimits {
  readonly maxRooms: number;
  readonly maxRoomsPerAddress: number;
}

/** The rooms of this process, and what they share. */
export class Rooms {
  readonly open: Set<{ readonly owner: string; tick(): void; disconnect(code: number): Promise<unknown> }> = new Set();
  readonly keeper: MemoryKeeper;
  readonly log: Logger;
  private readonly limits: RoomLimits;

  constructor(limits: RoomLimits, keeper: MemoryKeeper, log: Logger) {
    this.limits = limits;
    this.keeper = keeper;
    this.log = log;
  }

  checkSpaceFor(address: string): void {
    const { maxRooms, maxRoomsPerAddress } = this.limits;
    if (this.open.size >= maxRooms)
      throw new InputError('This server has all the rooms that it can run. Join one, or try later.');
    if ([...this.open].filter(({ owner }) => owner === address).length >= maxRoomsPerAddress) {
      throw new InputError(`Your address already has ${maxRoomsPerAddress} rooms open on this server.`);
    }
  }

  /** Resolves once every room has saved. */
  async closeAll(): Promise<void> {
    await Promise.all([...this.open].map((room) => room.disconnect(CLOSED.shutdown)));
    await this.keeper.settled();
  }

  tick(): void {
    for (const room of this.open) room.tick();
  }
}

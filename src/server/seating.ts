import type { Client } from '@colyseus/core';
import type { Seat } from '../engine/mode.ts';
import { MAX_NAME_LENGTH, type RoomState } from '../net/protocol.ts';

export interface Member {
  readonly name: string;
  /** An index into the game's seats; null for a spectator. */
  seat: number | null;
  /** Undefined while the member has dropped and may yet return. */
  client: Client | undefined;
  /** Has asked for the next match. */
  isReady: boolean;
}

/** Who is in a room, and in which bot's seat. */
export class Seating {
  /** In the order in which they came. */
  readonly members: Member[] = [];
  readonly places: number;
  private readonly seats: readonly Seat[];

  constructor(seats: readonly Seat[], maxPlayers: number) {
    this.seats = seats;
    this.places = Math.min(maxPlayers, seats.length);
  }

  get players(): Member[] {
    return this.members.filter(({ seat }) => seat !== null);
  }

  get isFull(): boolean {
    return this.players.length >= this.places;
  }

  /** The player who has been here longest or, with only spectators present, the spectator. */
  get host(): Member | undefined {
    return [...this.players, ...this.members].find(({ client }) => client !== undefined);
  }

  /** A player gets a seat on the team with the fewest people. There must be one free. */
  add(name: string, client: Client, spectate: boolean): Member {
    const peopleOn = (seat: number): number =>
      this.players.filter((player) => this.seats[player.seat!].team === this.seats[seat].team).length;
    const free = [...this.seats.keys()].filter((seat) => !this.holderOf(seat));
    const seat = spectate ? null : free.toSorted((a, b) => peopleOn(a) - peopleOn(b))[0];
    const member = { name: this.uniqueName(name), seat, client, isReady: false };
    this.members.push(member);
    return member;
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
  }

  /** Does nothing if the seat is taken, as it may have been a moment before. */
  move(member: Member, seat: number): void {
    if (seat < this.seats.length && !this.holderOf(seat) && (member.seat !== null || !this.isFull)) member.seat = seat;
  }

  describe(): RoomState['seats'] {
    return this.seats.map(({ name, team }, seat) => {
      const holder = this.holderOf(seat);
      return holder
        ? { name: holder.name, team, holder: holder.client ? 'player' : 'away' }
        : { name, team, holder: 'bot' };
    });
  }

  private holderOf(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  private uniqueName(wanted: string): string {
    const taken = new Set([...this.members, ...this.seats].map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted.slice(0, MAX_NAME_LENGTH - 3)} ${copy}`;
    return name;
  }
}

import { randomInt } from 'node:crypto';
import { Room, ServerError, type Client } from '@colyseus/core';
import type { Logger } from 'pino';
import type * as z from 'zod/mini';
import { TICKS_PER_SECOND } from '../engine/world.ts';
import { checkInput, InputError } from '../level/input-error.ts';
import { parseJson } from '../level/parse-json.ts';
import { Match } from '../match/match.ts';
import { decodeCommands } from '../net/command-bytes.ts';
import {
  CLOSED,
  CODE_ALPHABET,
  CODE_LENGTH,
  COMMANDS,
  RECONNECT_SECONDS,
  ROOM_FULL,
  TICKS_PER_FRAME,
  wish,
  WISH,
  type joinRequest,
  type ListedRoom,
  type Phase,
  type Wish,
} from '../net/protocol.ts';
import type { GuardedSocket } from './guarded-socket.ts';
import { planRoom, type RoomPlan, type RoomRequest } from './room-plan.ts';
import type { Rooms } from './rooms.ts';
import { RoundMemory } from './round-memory.ts';
import { Round, tell } from './round.ts';
import { Seating, type Member } from './seating.ts';

const MOST_SPECTATORS = 32;
/** How long a quick match waits for company, and a rematch for those who have not asked for it. */
const COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND;
/** A match can be over at once, and setting up the next holds up every room. No room gets more of the time than this. */
const SET_UP_SHARE = 0.01;
/** Changes to the seating are announced together, at most this often. */
const ANNOUNCE_TICKS = 6;

type RoomClient = Client<Member>;

function readWish(bytes: Buffer): Wish {
  return checkInput(wish, parseJson(bytes.toString(), 'message'), 'message');
}

/** A room: it gathers people, seats them, and plays match after match until the last has left. */
export class GameRoom extends Room<object, ListedRoom, Member> {
  override patchRate: number = 0;
  /** The address that made the room, against whose limit it counts. */
  owner: string = '';
  private rooms: Rooms | undefined;
  private plan!: RoomPlan;
  private seating!: Seating;
  private log!: Logger;
  private round: Round | undefined;
  private ticks: number = 0;
  private startTick: number | undefined;
  private earliestStartTick: number = 0;
  private isStarting: boolean = false;
  private hasNews: boolean = false;

  private get phase(): Phase {
    return this.round ? (this.round.isOver ? 'over' : 'playing') : 'waiting';
  }

  override async onCreate({ rooms, ...request }: RoomRequest & { rooms: Rooms }): Promise<void> {
    try {
      this.setUp(rooms, request);
    } catch (error) {
      // Colyseus logs any other kind of error as a fault of the server.
      throw error instanceof InputError ? new ServerError(CLOSED.refused, error.message) : error;
    }
    await this.advertise();
  }

  private setUp(rooms: Rooms, request: RoomRequest): void {
    rooms.checkSpaceFor(request.address);
    this.roomId = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
    this.plan = planRoom(request);
    const { mode, level, settings, isQuick } = this.plan;
    this.seating = new Seating(new Match(mode, { level, settings }).game.seats, mode.netplay.maxPlayers);
    this.owner = request.address;
    this.rooms = rooms;
    // The whole code would let whoever reads the log into a private room.
    this.log = rooms.log.child({ room: this.roomId.slice(0, 4) });
    this.log.info({ mode: mode.name, title: level?.title, address: this.owner }, 'room opened');
    if (isQuick) this.startTick = COUNTDOWN_TICKS;
    this.listen(COMMANDS, decodeCommands, (client, batch) => this.round?.receive(client, batch));
    this.listen(WISH, readWish, (client, message) => this.grant(client.userData!, message));
    rooms.open.add(this);
  }

  override onJoin(client: RoomClient, { name, spectate = false }: z.infer<typeof joinRequest>): void {
    const { seating, plan } = this;
    if (!spectate && seating.isFull) throw new ServerError(ROOM_FULL, 'Every seat in this room is taken.');
    if (spectate && plan.watching === 'none') throw new ServerError(CLOSED.refused, 'This room allows no spectators.');
    if (spectate && seating.members.length - seating.players.length >= MOST_SPECTATORS) {
      throw new ServerError(CLOSED.refused, 'This room has all the spectators that it can take.');
    }
    const member = (client.userData = seating.add(name, client, spectate));
    this.log.info({ player: member.name, seat: member.seat }, 'joined');
    if (plan.isQuick && seating.isFull && this.phase === 'waiting') this.startTick = this.ticks;
    this.greet(member, client);
  }

  override async onLeave(client: RoomClient, consented: boolean): Promise<void> {
    const member = client.userData;
    if (!member) return;
    const { refusal } = client.ref as GuardedSocket;
    this.round?.dismiss(client);
    member.client = undefined;
    this.hasNews = true;
    if (!consented && !refusal) {
      this.log.info({ player: member.name }, 'dropped');
      const returned = await this.allowReconnection(client, RECONNECT_SECONDS).catch(() => undefined);
      if (returned) {
        this.log.info({ player: member.name }, 'returned');
        return this.greet(member, returned);
      }
    }
    this.log.info({ player: member.name, refusal }, 'left');
    this.seating.remove(member);
    this.hasNews = true;
  }

  override onBeforeShutdown(): void {
    void this.disconnect(CLOSED.shutdown);
  }

  override async onDispose(): Promise<void> {
    if (!this.rooms?.open.delete(this)) return;
    await this.round?.memory.save();
    this.log.info('room closed');
  }

  tick(): void {
    try {
      this.ticks++;
      if (this.phase === 'playing') this.play(this.round!);
      else if (!this.isStarting && this.ticks >= Math.max(this.startTick ?? Infinity, this.earliestStartTick)) {
        this.start().catch((error: unknown) => this.fail(error));
      }
      if (this.ticks % TICKS_PER_SECOND === 0) {
        for (const client of this.clients) tell(client, 'beat', true);
        this.hasNews ||= this.startTick !== undefined;
      }
      if (this.hasNews && this.ticks % ANNOUNCE_TICKS === 0) this.announce();
    } catch (error) {
      this.fail(error);
    }
  }

  private play(round: Round): void {
    // A frame's ticks run together. Nothing is sent sooner otherwise, and the room's state is fetched from memory once.
    if (this.ticks % TICKS_PER_FRAME !== 0) return;
    for (let tick = 0; tick < TICKS_PER_FRAME && !round.isOver; tick++) round.step();
    if (!round.isOver) return;
    this.log.info({ ticks: round.match.tick }, 'match over');
    this.hasNews = true;
  }

  /** A fault in one room closes that room alone. */
  private fail(error: unknown): void {
    this.log.error({ err: error }, 'room failed');
    this.round = this.startTick = undefined;
    void this.disconnect(CLOSED.roomFailed);
  }

  private greet(member: Member, client: Client): void {
    member.client = client;
    this.announce();
    this.round?.admit(client, member.seat);
  }

  /** A client whose message fails its schema is closed for good. */
  private listen<Message>(
    type: number,
    read: (bytes: Buffer) => Message,
    take: (client: RoomClient, message: Message) => void,
  ): void {
    this.onMessage(type, (client: RoomClient, bytes: Buffer) => {
      try {
        take(client, read(bytes));
      } catch (error) {
        if (error instanceof InputError) (client.ref as GuardedSocket).refuse(error.message);
        else this.fail(error);
      }
    });
  }

  private grant(member: Member, message: Wish): void {
    if (this.phase === 'playing' || this.isStarting) return;
    if (message.type === 'sit') this.seating.move(member, message.seat);
    else this.askToStart(member);
    this.hasNews = true;
  }

  /** The first match waits for the host. A rematch waits for every player, but not for long. */
  private askToStart(member: Member): void {
    const { host, players } = this.seating;
    if (member !== host && (member.seat === null || this.phase === 'waiting')) return;
    member.isReady = true;
    if (this.phase === 'waiting' || players.every(({ isReady, client }) => isReady || !client))
      this.startTick = this.ticks;
    else this.startTick ??= this.ticks + COUNTDOWN_TICKS;
  }

  private async start(): Promise<void> {
    const { mode, level, watching } = this.plan;
    const { keeper, open } = this.rooms!;
    this.isStarting = true;
    const memories = await keeper.recall(mode.memoryScope(level)).catch((error: unknown) => {
      this.log.error({ err: error }, 'memories not loaded');
      return [];
    });
    if (!open.has(this)) return;
    if (!memories) this.log.warn('the store is full; what the bots learn of this level will not be kept');
    const startMs = performance.now();
    const people = this.seating.describe().map(({ name, holder }) => (holder === 'bot' ? null : name));
    const settings = mode.netplay.introduce?.(this.plan.settings, people) ?? this.plan.settings;
    const match = new Match(mode, { seed: randomInt(2 ** 32), level, settings, memories });
    const memory = new RoundMemory(match, memories ?? [], memories && keeper, this.log);
    const options = { showsMinds: watching === 'minds', memory, epoch: this.ticks };
    for (const client of this.clients) this.round?.dismiss(client);
    this.round = new Round(match, options);
    this.isStarting = false;
    this.startTick = undefined;
    this.earliestStartTick = this.ticks + (((performance.now() - startMs) / 1000) * TICKS_PER_SECOND) / SET_UP_SHARE;
    for (const member of this.seating.members) member.isReady = false;
    this.announce();
    for (const { client, seat } of this.seating.members) if (client) this.round.admit(client, seat);
    this.log.info({ players: this.seating.players.length }, 'match started');
  }

  private describe(): ListedRoom {
    const { plan, seating, roomId: code, phase } = this;
    const { mode, level, watching } = plan;
    const people = { host: seating.host?.name ?? '', players: seating.players.length, places: seating.places };
    return { code, mode: mode.name, title: level?.title ?? '', phase, watching, ...people };
  }

  private announce(): void {
    const { seating, startTick } = this;
    const { members, players, host } = seating;
    const shared = {
      ...this.describe(),
      listed: this.plan.listed,
      seats: seating.describe(),
      spectators: members.length - players.length,
      startsInSeconds:
        startTick === undefined ? null : Math.max(0, Math.round((startTick - this.ticks) / TICKS_PER_SECOND)),
    };
    this.hasNews = false;
    if (this.phase === 'playing') this.round!.memory.nameSeats(shared.seats.map(({ name }) => name));
    for (const member of members) {
      const { client, seat, isReady } = member;
      if (client) tell(client, 'room', { ...shared, seat, isReady, isHost: member === host });
    }
    this.advertise().catch((error: unknown) => this.log.error({ err: error }, 'lobby not updated'));
  }

  /** Colyseus offers a room to quick match unless it is private. A full one stays in the lobby for spectators. */
  private async advertise(): Promise<void> {
    const { listed } = this.plan;
    await Promise.all([this.setPrivate(!listed || this.seating.isFull), listed && this.setMetadata(this.describe())]);
  }
}

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker } from '@colyseus/core';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { InputError, messageOf } from '../level/input-error.ts';

export interface GateOptions {
  readonly maxPlayersPerAddress: number;
  /** The addresses or ranges of reverse proxies, whose X-Forwarded-For is believed. */
  readonly trustProxy: readonly string[];
}

/** A request turned away, with its HTTP status. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** What each request costs of an address's allowance, which is this much a minute for each player that it may have. */
const ALLOWANCE_PER_PLAYER = 40;
export const COST = { look: 1, join: 8, create: 64 } as const;
/** A browser keeps up to six connections for files, beside its socket. */
const CONNECTIONS_PER_PLAYER = 8;
const PASS_SECONDS = 60;

/** An IPv6 subscriber has a whole /64 to choose from. */
function groupOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return `${parsed.toNormalizedString().split(':').slice(0, 4).join(':')}::/64`;
}

/** Counts a socket against an address for as long as it is open. False if the address has too many. */
function hold(counts: Map<string, number>, address: string, socket: Socket, most: number): boolean {
  const held = counts.get(address) ?? 0;
  if (held >= most || socket.destroyed) return false;
  counts.set(address, held + 1);
  socket.once('close', () => {
    const left = counts.get(address)! - 1;
    if (left > 0) counts.set(address, left);
    else counts.delete(address);
  });
  return true;
}

/** Browsers always name the page that makes a request. Other programs, which could name any, need not. */
function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
}

/** Decides who gets in: limits for each address, and the check of origins. */
export class Gate {
  /** Those open to rooms. */
  sockets: number = 0;
  private readonly maxPlayers: number;
  private readonly isProxy: (address: string, hop: number) => boolean;
  private readonly allowance: RateLimiterMemory;
  private readonly connectionsOf: Map<string, number> = new Map();
  private readonly socketsOf: Map<string, number> = new Map();

  constructor({ maxPlayersPerAddress, trustProxy }: GateOptions) {
    this.maxPlayers = maxPlayersPerAddress;
    this.allowance = new RateLimiterMemory({
      points: Math.max(16, maxPlayersPerAddress) * ALLOWANCE_PER_PLAYER,
      duration: 60,
    });
    try {
      this.isProxy = proxyAddr.compile([...trustProxy]);
    } catch (error) {
      throw new InputError(`--trust-proxy: ${messageOf(error)}`);
    }
  }

  addressOf(request: IncomingMessage): string {
    return groupOf(proxyAddr(request, this.isProxy) ?? '');
  }

  admitConnection(socket: Socket): void {
    const address = socket.remoteAddress ?? '';
    if (this.isProxy(address, 0)) return;
    if (!hold(this.connectionsOf, groupOf(address), socket, this.maxPlayers * CONNECTIONS_PER_PLAYER)) socket.destroy();
  }

  async charge(request: IncomingMessage, cost: number): Promise<void> {
    await this.allowance.consume(this.addressOf(request), cost).catch(() => {
      throw new Refusal(429, 'Too many requests have come from your address. Try again in a minute.');
    });
  }

  checkOrigin(request: IncomingMessage): void {
    if (!isFromOwnPage(request)) throw new Refusal(403, "Only this server's own page may use it.");
  }

  checkSpaceFor(request: IncomingMessage): void {
    if ((this.socketsOf.get(this.addressOf(request)) ?? 0) < this.maxPlayers) return;
    throw new Refusal(429, `Your address already has ${this.maxPlayers} players on this server.`);
  }

  /** Lets the page that reserved a seat here open its socket on whichever process has the room. */
  async issuePass({ headers: { origin } }: IncomingMessage, sessionId: string): Promise<void> {
    if (origin) await matchMaker.presence.setex(`grudge:pass:${sessionId}`, origin, PASS_SECONDS);
  }

  async admitSocket(request: IncomingMessage): Promise<void> {
    await this.charge(request, COST.look);
    const sessionId = new URL(request.url!, 'ws://server').searchParams.get('sessionId');
    if (
      !isFromOwnPage(request) &&
      request.headers.origin !== (await matchMaker.presence.get(`grudge:pass:${sessionId}`))
    ) {
      throw new Refusal(403, "Only this server's own page may use it.");
    }
    if (!hold(this.socketsOf, this.addressOf(request), request.socket, this.maxPlayers)) {
      throw new Refusal(429, 'Too many sockets are open from your address.');
    }
    this.sockets++;
    request.socket.once('close', () => this.sockets--);
  }
}

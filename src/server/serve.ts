import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { matchMaker, Server } from '@colyseus/core';
import type { Logger } from 'pino';
import { ROOM_TYPE } from '../net/protocol.ts';
import { listen, reachableAt } from './addresses.ts';
import { backByFolder, backByRedis } from './backing.ts';
import { GameRoom } from './game-room.ts';
import { Gate, type GateOptions } from './gate.ts';
import { GuardedTransport } from './guarded-transport.ts';
import { MemoryKeeper } from './memory-keeper.ts';
import { Rooms, type RoomLimits } from './rooms.ts';
import { createRoutes, type Health } from './routes.ts';
import { Ticker } from './ticker.ts';

export interface ServeOptions extends GateOptions, RoomLimits {
  readonly host: string;
  readonly port: number;
  readonly pageFolder: string;
  /** The folder of the bots' memories, unless they are in Redis. */
  readonly data: string;
  readonly redis?: string | undefined;
  /** The `host[:port][/path]` at which browsers reach this very process, when it is one of several. */
  readonly publicAddress?: string | undefined;
  readonly log: Logger;
}

export interface RunningServer {
  readonly urls: readonly string[];
  health(): Health;
  /** Tells the players, and saves the bots' memories. The process should then exit. */
  close(): Promise<void>;
}

const REQUEST_MS = 20_000;
/** How often the rooms of processes that have died are cleared from the lobby. */
const SWEEP_MS = 3000;
const FAREWELL_MS = 1000;
const NEARLY_LEAST_ROOMS = 2;

/** Counts of other processes' rooms are a second old, so always taking the least would send a whole burst to one. */
async function chooseProcess(): Promise<string> {
  const processes = await matchMaker.stats.fetchAll();
  const least = Math.min(...processes.map(({ roomCount }) => roomCount));
  const quiet = processes.filter(({ roomCount }) => roomCount <= least + NEARLY_LEAST_ROOMS);
  return quiet[Math.floor(Math.random() * quiet.length)]?.processId ?? matchMaker.processId;
}

/** Colyseus would put its own routes in front of ours. */
class RoutelessServer extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

/** Hosts the page and its rooms. Colyseus keeps its state in its modules, so a process can call this only once. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host, port, pageFolder, redis, log } = options;
  const gate = new Gate(options);
  const backing = await (redis === undefined ? backByFolder(options.data) : backByRedis(redis, log));
  const rooms = new Rooms(options, new MemoryKeeper(backing.vault), log);
  const ticker = new Ticker(() => rooms.tick());
  let stage: Health['status'] = 'starting';
  let addresses: string[] = [];
  const health = (): Health => ({
    status: stage === 'ok' && !backing.isReachable() ? 'redis unreachable' : stage,
    rooms: rooms.open.size,
    players: gate.sockets,
    ticks: ticker.ticks,
    lostTicks: ticker.lostTicks,
  });
  const inviteOrigin = (): string | undefined => (addresses.length > 1 ? `http://${addresses[0]}` : undefined);

  const http = createServer(
    { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS / 4 },
    createRoutes({ pageFolder, gate, log, health, inviteOrigin }),
  ).on('connection', (socket) => gate.admitConnection(socket));
  addresses = reachableAt(await listen(http, host, port));

  const colyseus = new RoutelessServer({
    transport: new GuardedTransport(http, gate),
    presence: backing.presence,
    driver: backing.driver,
    // Alone, a process is reached wherever its page was.
    publicAddress: options.publicAddress ?? (redis === undefined ? undefined : addresses[0]),
    selectProcessIdToCreateRoom: chooseProcess,
    logger: log,
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_TYPE, GameRoom, { rooms } as never).filterBy(['mode']);
  await matchMaker.accept();
  const sweeper = setInterval(() => {
    if (redis === undefined || !backing.isReachable()) return;
    matchMaker.healthCheckAllProcesses().catch((error: unknown) => log.error({ err: error }, 'lobby not swept'));
  }, SWEEP_MS);
  stage = 'ok';

  return {
    urls: addresses.map((address) => `http://${address}/`),
    health,
    async close() {
      stage = 'stopping';
      clearInterval(sweeper);
      ticker.stop();
      // The rooms first: Colyseus does not wait for every room's last save, and does wait for Redis.
      await rooms.closeAll();
      if (backing.isReachable()) await matchMaker.gracefullyShutdown();
      await Promise.race([promisify(http.close).call(http), sleep(FAREWELL_MS)]);
    },
  };
}

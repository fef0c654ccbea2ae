import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { causeOf } from '../cli/files.ts';
import { InputError } from '../level/input-error.ts';

export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new InputError(`cannot listen on ${host}, port ${port}: ${causeOf(error)}`);
  });
  return server.address() as AddressInfo;
}

/** Each `host:port` at which a listening server can be reached, those for other machines first. */
export function reachableAt({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [`${address.includes(':') ? `[${address}]` : address}:${port}`];
  const outward = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    // Home networks mostly use 192.168, where containers and tunnels use 172 and 10.
    .toSorted((a, b) => Number(b.address.startsWith('192.168.')) - Number(a.address.startsWith('192.168.')));
  return [...outward.map((one) => one.address), '127.0.0.1'].map((host) => `${host}:${port}`);
}

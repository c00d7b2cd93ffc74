import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

function isEveryAddress(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

function originOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

/** Where a browser on this machine finds the server. */
export function ownOrigin({ address, port }: AddressInfo): string {
  return originOf(isEveryAddress(address) ? '127.0.0.1' : address, port);
}

/** Where other devices find it. Home networks come first, ahead of those of containers and tunnels. */
export function networkOrigins({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (!isEveryAddress(address)) return isLoopback(address) ? [] : [originOf(address, port)];
  const rank = (each: string): number => (each.startsWith('192.168.') ? 0 : each.startsWith('10.') ? 1 : 2);
  return Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address)
    .sort((a, b) => rank(a) - rank(b))
    .map((each) => originOf(each, port));
}

import type { AddressInfo } from 'node:net';
import type { networkInterfaces } from 'node:os';

export const EVERY_INTERFACE = '0.0.0.0';

/** Bridges and tunnels, which other devices cannot reach. They are listed only if there is nothing else. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale|vEthernet)/;

/** What to tell whoever started a server that listens here. */
export function describeAddresses(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces: ReturnType<typeof networkInterfaces>,
): string {
  const urlOf = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (/^(127\.|::1$)/.test(address)) {
    return `Stampede is at ${urlOf(address)} on this machine only. Add --host to serve a room.\n`;
  }
  const outward = Object.entries(interfaces).flatMap(([name, all = []]) =>
    all
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((each) => ({ name, url: urlOf(each.address) })),
  );
  const real = outward.filter(({ name }) => !VIRTUAL.test(name));
  const isEverywhere = address === EVERY_INTERFACE || address === '::';
  const found = isEverywhere
    ? real.length > 0
      ? real
      : outward
    : [{ name: '', url: urlOf(address) }];
  if (found.length === 0) {
    return `Stampede is at ${urlOf('127.0.0.1')}, but this machine is on no network that a room could join.\n`;
  }
  const lines = found.map(({ name, url }) => `  ${url}${found.length > 1 ? `  (${name})` : ''}`);
  return [
    found.length > 1 ? 'Give the room the address on its network:' : 'Give the room this address:',
    ...lines,
    'Open it yourself too, so that your links and QR codes use it.\n',
  ].join('\n');
}

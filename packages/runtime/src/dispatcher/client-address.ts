import { isIPv6, SocketAddress } from 'node:net';

/**
 * The address that limits count a client by, in one spelling. Some proxies add the port, which is another
 * for each connection. With IPv6 a client has a whole /64 network to choose from.
 */
export function clientAddress(ip: string): string {
  const host = /^\[(.*)\](?::\d+)?$/.exec(ip)?.[1] ?? ip.replace(/^(.*\.\d+):\d+$/, '$1');
  if (!isIPv6(host)) return host;
  const { address } = new SocketAddress({ address: host.replace(/%.*/, ''), family: 'ipv6' });
  if (address.includes('.')) return address.replace(/.*:/, '');
  const [head = [], tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

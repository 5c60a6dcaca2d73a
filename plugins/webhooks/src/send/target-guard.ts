import type { LookupAddress } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const HOW_TO_ALLOW = 'set the option allowPrivateTargets to send there';

function subnets(family: 'ipv4' | 'ipv6', ranges: readonly string[]): BlockList {
  const list = new BlockList();
  for (const [network = '', bits] of ranges.map((range) => range.split('/')))
    list.addSubnet(network, Number(bits), family);
  return list;
}

const reservedV4 = subnets('ipv4', [
  ...['0.0.0.0/8', '127.0.0.0/8', '169.254.0.0/16'], // This host, and its link.
  ...['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10'], // Private and shared.
  ...['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '198.18.0.0/15'], // Documentation and tests.
  ...['192.0.0.0/24', '192.88.99.0/24', '224.0.0.0/3'], // Protocols, multicast and unassigned.
]);
// Outside of global unicast lie loopback, link-local, unique-local and the forms that wrap an IPv4 address.
const globalV6 = subnets('ipv6', ['2000::/3']);
const reservedV6 = subnets('ipv6', ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20']);

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !reservedV4.check(address, 'ipv4');
  return isIP(address) === 6 && globalV6.check(address, 'ipv6') && !reservedV6.check(address, 'ipv6');
}

/** Why a URL is refused, as far as that can be told without resolving its name. */
export function refusalOf({ hostname }: URL): string | undefined {
  const host = hostname.replace(/^\[|\]$/g, '');
  const isPrivate = isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host);
  return isPrivate ? `${host} is a private, loopback or reserved address; ${HOW_TO_ALLOW}` : undefined;
}

/** A socket's `lookup`. The addresses that it checks are the ones connected to, so a name cannot switch. */
export function guardedLookup(resolve: Resolver, allowPrivate: boolean): LookupFunction {
  // Lookups share a few threads, which one slow name must not fill.
  const underWay = new Map<string, Promise<LookupAddress[]>>();
  return (hostname, { all }, answer) => {
    const lookup = underWay.get(hostname) ?? resolve(hostname).finally(() => underWay.delete(hostname));
    underWay.set(hostname, lookup);
    lookup.then(
      (addresses) => {
        const [first] = addresses;
        if (!first) return answer(new Error(`${hostname} has no address`), []);
        if (!allowPrivate && !addresses.every(({ address }) => isPublicAddress(address))) {
          const reason = `${hostname} resolves to a private, loopback or reserved address; ${HOW_TO_ALLOW}`;
          return answer(new Error(reason), []);
        }
        return all ? answer(null, addresses) : answer(null, first.address, first.family);
      },
      (error: Error) => answer(error, []),
    );
  };
}

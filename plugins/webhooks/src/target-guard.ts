import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const HOW_TO_ALLOW = 'set the option allowPrivateTargets to send there';

// Outside of global unicast lie loopback, link-local, unique-local and the forms that wrap an IPv4 address.
const globalV6 = ipaddr.IPv6.parseCIDR('2000::/3');
// Benchmarking, protocol and documentation ranges that ipaddr.js takes for unicast.
const reservedV4 = ipaddr.IPv4.parseCIDR('198.18.0.0/15');
const reservedV6 = ['2001::/23', '3fff::/20'].map((range) => ipaddr.IPv6.parseCIDR(range));

export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.range() !== 'unicast') return false;
  if (address instanceof ipaddr.IPv4) return !address.match(reservedV4);
  return address.match(globalV6) && !reservedV6.some((range) => address.match(range));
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
  const inFlight = new Map<string, Promise<LookupAddress[]>>();
  return (hostname, { all }, answer) => {
    const lookup = inFlight.get(hostname) ?? resolve(hostname).finally(() => inFlight.delete(hostname));
    inFlight.set(hostname, lookup);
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

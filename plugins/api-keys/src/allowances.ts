import { isIPv6 } from 'node:net';
import type { RequestContext, Route } from '@starwake/core';
import type { Options } from './options.js';
import type { ApiKey } from './tables.js';

export interface Allowance {
  readonly bucket: string;
  readonly limit: number;
  /** What is counted, for the refusal. */
  readonly what: string;
}

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
export function networkOf(ip: string): string {
  if (!isIPv6(ip)) return ip.slice(0, 64);
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

function isBulk({ url }: RequestContext, { options: route }: Route, { bulkAbove }: Options): boolean {
  if (route.cost === 'bulk') return true;
  const pageSize = route.query?.limit;
  if (!pageSize) return false;
  const asked = ['limit', ...(pageSize.aliases ?? [])].flatMap((name) => url.searchParams.getAll(name));
  return asked.some((size) => Math.min(Number(size), Number(pageSize.maximum ?? Infinity)) > bulkAbove);
}

/** The limits that a request counts against, the general one first. */
export function allowancesOf(
  request: RequestContext,
  route: Route,
  key: ApiKey | undefined,
  options: Options,
): Allowance[] {
  if (key && key.rate_limit_per_min <= 0) return [];
  const caller = key ? `key:${key.key_hash.slice(0, 24)}` : `ip:${networkOf(request.caller.ip)}`;
  const all: Allowance[] = [
    { bucket: caller, limit: key?.rate_limit_per_min ?? options.anonymousLimit, what: 'requests' },
  ];
  if (route.options.cost === 'rpc')
    all.push({ bucket: `rpc:${caller}`, limit: options.rpcLimit, what: 'requests that call the RPC' });
  if (isBulk(request, route, options)) {
    const what = `bulk queries (exports, and pages of over ${options.bulkAbove} rows)`;
    all.push({ bucket: `bulk:${caller}`, limit: options.bulkLimit, what });
  }
  return all.filter(({ limit }) => limit > 0);
}

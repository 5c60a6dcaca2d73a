import { isIPv6 } from 'node:net';
import { HttpError, type Middleware, type RequestContext, type Route } from '@starwake/core';
import ipaddr from 'ipaddr.js';
import type { Counter } from './counter.js';
import type { ApiKey, KeyCache } from './keys.js';
import type { Options } from './options.js';

function presentedKey({ headers }: RequestContext): string | undefined {
  const bearer = /^bearer\s(.*)$/i.exec(String(headers.authorization ?? ''))?.[1];
  return String(headers['x-api-key'] ?? '').trim() || bearer?.trim() || undefined;
}

function unauthorized(message: string): HttpError {
  return new HttpError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' });
}

async function enforceLimits(request: RequestContext, limits: Limit[], counter: Counter): Promise<void> {
  let tightest = Infinity;
  for (const { bucket, limit, what } of limits) {
    const { used, resetAt } = await counter.add(bucket);
    const seconds = Math.max(1, Math.ceil((resetAt - Date.now()) / 1000));
    if (limit - used < tightest) {
      tightest = limit - used;
      request.setHeader('X-RateLimit-Limit', String(limit));
      request.setHeader('X-RateLimit-Remaining', String(Math.max(0, tightest)));
    }
    if (used > limit) {
      const message = `over the limit of ${limit} ${what} a minute; try again in ${seconds} s`;
      throw new HttpError(429, 'rate_limited', message, { 'Retry-After': String(seconds) });
    }
  }
}

/** Authenticates the caller and enforces its rate limits. The API host guards the admin routes. */
export function keyMiddleware(options: Options, keyCache: KeyCache, counter: Counter): Middleware {
  return async (request, route) => {
    const { access, cost } = route.options;
    if (access === 'open') return;

    const presented = presentedKey(request);
    const found = presented ? await keyCache.find(presented, { fresh: access === 'admin' }) : undefined;
    const key = found?.revoked ? undefined : found;
    // Before any refusal, so that guesses at a key count against their address.
    await enforceLimits(request, limitsOf(request, route, key, options), counter);

    if (key) {
      request.caller.admin = key.admin;
      keyCache.watch(key, request);
    } else if (presented) throw unauthorized(found ? 'API key revoked' : 'invalid API key');
    else if (options.requireKey || (options.requireKeyForRpc && cost === 'rpc'))
      throw unauthorized('missing API key');
  };
}

interface Limit {
  readonly bucket: string;
  readonly limit: number;
  /** What is counted, for the refusal. */
  readonly what: string;
}

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
function networkOf(ip: string): string {
  if (!isIPv6(ip) || !ipaddr.IPv6.isValid(ip)) return ip.slice(0, 64);
  const { parts } = ipaddr.IPv6.parse(ip);
  return parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':');
}

function isBulk({ url }: RequestContext, { options: route }: Route, { bulkAbove }: Options): boolean {
  if (route.cost === 'bulk' || route.isBulk?.(url)) return true;
  const pageSize = route.query?.limit;
  if (!pageSize) return false;
  const asked = ['limit', ...(pageSize.aliases ?? [])].flatMap((name) => url.searchParams.getAll(name));
  return asked.some((size) => Math.min(Number(size), Number(pageSize.maximum ?? Infinity)) > bulkAbove);
}

/** The limits that a request counts against, the general one first. */
function limitsOf(request: RequestContext, route: Route, key: ApiKey | undefined, options: Options): Limit[] {
  if (key && key.rate_limit_per_min <= 0) return [];
  const caller = key ? `key:${key.key_hash.slice(0, 24)}` : `ip:${networkOf(request.caller.ip)}`;
  const all: Limit[] = [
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

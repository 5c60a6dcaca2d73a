import { HttpError, type Middleware, type RequestContext } from '@starwake/core';
import { type Allowance, allowancesOf } from './allowances.js';
import type { Counter } from './counter.js';
import type { Keyring } from './keyring.js';
import type { Options } from './options.js';

function presentedKey({ headers }: RequestContext): string | undefined {
  const bearer = /^bearer\s(.*)$/i.exec(String(headers.authorization ?? ''))?.[1];
  return String(headers['x-api-key'] ?? '').trim() || bearer?.trim() || undefined;
}

function unauthorized(message: string): HttpError {
  return new HttpError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' });
}

async function spend(request: RequestContext, allowances: Allowance[], counter: Counter): Promise<void> {
  let tightest = Infinity;
  for (const { bucket, limit, what } of allowances) {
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

/** Finds out who is calling, and holds them to their limits. The host itself shuts the admin routes. */
export function gate(options: Options, keyring: Keyring, counter: Counter): Middleware {
  return async (request, route) => {
    const { access, cost } = route.options;
    if (access === 'open') return;

    const presented = presentedKey(request);
    const found = presented ? await keyring.find(presented, { fresh: access === 'admin' }) : undefined;
    const key = found?.revoked ? undefined : found;
    // Before any refusal, so that guesses at a key count against their address.
    await spend(request, allowancesOf(request, route, key, options), counter);

    if (key) request.caller.admin = key.admin;
    else if (presented) throw unauthorized(found ? 'API key revoked' : 'invalid API key');
    else if (options.requireKey || (options.requireKeyForRpc && cost === 'rpc'))
      throw unauthorized('missing API key');
  };
}

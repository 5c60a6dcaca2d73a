import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { StarwakeError } from '@starwake/core';
import { type Indexer, messageOf } from '@starwake/core/internal';
import { ResponseCache } from './cache/response-cache.js';
import { createApp } from './http/app.js';
import type { Host } from './http/exchange.js';
import { routeHandshakes } from './http/handshake.js';
import { ApiRequest, ApiResponse, listenerOf } from './http/messages.js';
import { oneAtATime } from './http/pipelining.js';
import { defaultLimits, OpenStreams, type StreamLimits } from './http/streams.js';
import { ApiMetrics } from './metrics.js';
import { endpointsOf } from './routes/core-routes.js';

export interface Api {
  /** Where it listens, such as `http://127.0.0.1:8080`. */
  readonly url: string;
  /** Serves another indexer at the same address, with no downtime. Open streams are ended. */
  switchTo(indexer: Indexer): Promise<void>;
  /** Ends open streams, gives other requests a moment to finish, and stops listening. */
  close(): Promise<void>;
}

const closingGraceMs = 2000;

/** Serves the built-in routes and those of every plugin, on `config.api`. */
export function startApi(indexer: Indexer): Promise<Api> {
  return serve(indexer, defaultLimits);
}

const PROBES = ['/health', '/livez', '/readyz', '/metrics'];

/** Serves only the probes and the metrics, for a process without the `api` role. */
export async function startProbes(indexer: Indexer, port: number): Promise<Api> {
  const config = { ...indexer.config, redis: undefined, api: { ...indexer.config.api, port } };
  return serve({ ...indexer, config, routes: [] }, defaultLimits, PROBES);
}

async function createHost(
  indexer: Indexer,
  limits: StreamLimits,
  only?: readonly string[],
): Promise<{ host: Host; app: RequestListener }> {
  const metrics = new ApiMetrics(indexer);
  const endpoints = endpointsOf(indexer, metrics).filter(({ route }) => only?.includes(route.path) ?? true);
  const cache = new ResponseCache(indexer, metrics, (await indexer.revision()).revision);
  const streams = new OpenStreams(indexer.config.api.maxStreams, metrics.openStreams);
  const host: Host = { indexer, metrics, cache, limits, streams, open: new Set() };
  try {
    return { host, app: listenerOf(createApp(endpoints, host)) };
  } catch (error) {
    cache.close();
    throw error;
  }
}

export async function serve(indexer: Indexer, limits: StreamLimits, only?: readonly string[]): Promise<Api> {
  let current = await createHost(indexer, limits, only);
  const listener: RequestListener = (request, response) => current.app(request, response);
  const server = createServer(
    { IncomingMessage: ApiRequest, ServerResponse: ApiResponse },
    oneAtATime(listener),
  );
  routeHandshakes(server, listener);
  const url = await listen(server, indexer.config.api).catch((error: unknown) => {
    current.host.cache.close();
    throw error;
  });
  let closing: Promise<void> | undefined;
  return {
    url,
    async switchTo(next) {
      const { host } = current;
      current = await createHost(next, limits, only);
      await drain(host);
    },
    close: () => (closing ??= stop(server, current.host)),
  };
}

/** Waits briefly for requests in progress, since its database is about to close. */
async function drain(host: Host): Promise<void> {
  for (const request of host.open) request.abort();
  const deadline = performance.now() + closingGraceMs;
  while (host.open.size > 0 && performance.now() < deadline) await sleep(20);
  host.cache.close();
}

async function listen(server: Server, { host, port }: Indexer['config']['api']): Promise<string> {
  // Longer than the idle time-out of common load balancers, which would otherwise reuse a closing socket.
  server.keepAliveTimeout = 65_000;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const message =
      (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is in use. Stop what is listening there, or choose another with --port.`
        : `The API cannot listen on ${host}:${port}: ${messageOf(cause)}. Check api.host and api.port.`;
    throw new StarwakeError('cannot_listen', message, { cause });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

async function stop(server: Server, host: Host): Promise<void> {
  const closed = once(server.close(), 'close');
  for (const request of host.open) request.abort();
  // A connection whose request finishes after `close` would stay open, idle, until its keep-alive ends.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), closingGraceMs);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
  host.cache.close();
}
